import { type Change, forEachDifference, type Path, patch } from "../engine/changes.ts";
import { equal, isObject } from "../engine/json.ts";
import type { SeatId } from "../engine/seat.ts";
import type { Entry, Line } from "../table/entry.ts";
import { reaches, shownLine } from "../table/log.ts";
import type { Room } from "../table/room.ts";
import type { Sight } from "../table/sight.ts";

/** What became of one part of a sight. */
interface Told {
  under: Path;
  key: string;
  was: unknown;
  now: unknown;
  changes: Change[];
  /** The changes as JSON, without the brackets. */
  text: string;
}

/** A line, with its JSON once somebody has been sent it. */
interface Said {
  entry: Entry;
  line: Line;
  next?: Line;
  text?: string;
}

const [SIGHT, VIEW]: [Path, Path] = [[], ["view"]];

/** Entries that have just become durable. Seats share most of what they see, so each part is compared and written once. */
export class Broadcast {
  /** Whether keys may now hold other seats than they did. */
  readonly reseats: boolean;
  private readonly seq: number | undefined;
  private readonly room: Room;
  private readonly said: Said[] = [];
  private readonly told: Told[] = [];

  constructor(entries: readonly Entry[], room: Room) {
    this.seq = entries.at(-1)?.seq;
    this.room = room;
    this.reseats = entries.some(({ room, base }) => room ?? base);
    for (const entry of entries) {
      entry.lines?.forEach(
        (line, i, lines) => void this.said.push({ entry, line, next: lines[i + 1], text: undefined }),
      );
    }
  }

  /** One seat's `update` message, unless it would say nothing. */
  update(seat: SeatId, was: Sight, now: Sight, ack: string | undefined): string | undefined {
    const changes = this.changesText(SIGHT, was, now);
    const parts =
      (changes && `,"changes":[${changes}]`) + this.linesText(seat) + (ack ? `,"ack":${JSON.stringify(ack)}` : "");
    return parts ? `{"type":"update","seq":${this.seq}${parts}}` : undefined;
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
    const { told } = this;
    for (const one of told) {
      if (one.was === was && one.now === now && one.key === key && one.under === under) return one.text;
    }
    const changes = patch(was, now, [...under, key]);
    if (changes.length === 0) return "";
    const alike = told.find((one) => one.key === key && equal(one.changes, changes));
    const text = alike?.text ?? JSON.stringify(changes).slice(1, -1);
    told.push({ under, key, was, now, changes, text });
    return text;
  }

  private linesText(seat: SeatId): string {
    let text = "";
    for (const one of this.said) {
      if (!reaches(one.entry, one.line, this.room, seat)) continue;
      one.text ??= JSON.stringify(shownLine(one.entry, one.line, one.next));
      text = text ? `${text},${one.text}` : one.text;
    }
    return text && `,"lines":[${text}]`;
  }
}
