import { type Change, forEachDifference, type Path, patch } from "../engine/changes.ts";
import { equal, isObject } from "../engine/json.ts";
import type { SeatId } from "../engine/seat.ts";
import type { Entry } from "../table/entry.ts";
import { linesOf } from "../table/log.ts";
import type { Room } from "../table/room.ts";
import type { Sight } from "../table/sight.ts";

/** What became of one part of a sight. */
interface Told {
  key: string;
  was: unknown;
  now: unknown;
  changes: Change[];
  /** The changes as JSON, without the brackets. */
  text: string;
}

const [SIGHT, VIEW]: [Path, Path] = [[], ["view"]];

/** Entries that have just become durable. Seats share most of what they see, so each part is compared and written once. */
export class Broadcast {
  /** Whether keys may now hold other seats than they did. */
  readonly reseats: boolean;
  private readonly entries: readonly Entry[];
  private readonly room: Room;
  private readonly forAll: boolean;
  private lines?: string;
  private readonly told = new Map<Path, Told[]>([
    [SIGHT, []],
    [VIEW, []],
  ]);

  constructor(entries: readonly Entry[], room: Room) {
    this.entries = entries;
    this.room = room;
    this.reseats = entries.some(({ room, base }) => room ?? base);
    this.forAll = !entries.some(({ lines }) => lines?.some(({ to, except }) => to ?? except));
  }

  /** One seat's `update` message, unless it would say nothing. */
  update(seat: SeatId, was: Sight, now: Sight, ack: string | undefined): string | undefined {
    const changes = this.changesText(SIGHT, was, now);
    const parts =
      (changes && `,"changes":[${changes}]`) + this.linesText(seat) + (ack ? `,"ack":${JSON.stringify(ack)}` : "");
    return parts ? `{"type":"update","seq":${this.entries.at(-1)?.seq}${parts}}` : undefined;
  }

  private changesText(under: Path, before: object, after: object): string {
    let text = "";
    forEachDifference(before, after, (key, was, now) => {
      const isView = under === SIGHT && key === "view" && isObject(was) && isObject(now);
      const part = isView ? this.changesText(VIEW, was, now) : this.partText(under, key, was, now);
      if (part) text = text ? `${text},${part}` : part;
    });
    return text;
  }

  private partText(under: Path, key: string, was: unknown, now: unknown): string {
    const told = this.told.get(under) as Told[];
    for (const one of told) if (one.key === key && one.was === was && one.now === now) return one.text;
    const changes = patch(was, now, [...under, key]);
    if (changes.length === 0) return "";
    const alike = told.find((one) => one.key === key && equal(one.changes, changes));
    const text = alike?.text ?? JSON.stringify(changes).slice(1, -1);
    told.push({ key, was, now, changes, text });
    return text;
  }

  private linesText(seat: SeatId): string {
    if (this.lines !== undefined) return this.lines;
    const lines = this.entries.flatMap((entry) => linesOf(entry, this.room, seat));
    const text = lines.length > 0 ? `,"lines":${JSON.stringify(lines)}` : "";
    if (this.forAll) this.lines = text;
    return text;
  }
}
