import type { Change } from "../engine/changes.ts";
import { equal } from "../engine/json.ts";
import type { SeatId } from "../engine/seat.ts";
import type { Entry } from "../table/entry.ts";
import { linesOf } from "../table/log.ts";
import type { Room } from "../table/room.ts";

/** Entries that have just become durable. Most seats are told the same of them, so each text is written once. */
export class Broadcast {
  /** Whether keys may now hold other seats than they did. */
  readonly reseats: boolean;
  private readonly entries: readonly Entry[];
  private readonly room: Room;
  private readonly forAll: boolean;
  private lines?: string;
  private readonly written: { changes: Change[]; text: string }[] = [];

  constructor(entries: readonly Entry[], room: Room) {
    this.entries = entries;
    this.room = room;
    this.reseats = entries.some(({ room, base }) => room ?? base);
    this.forAll = !entries.some(({ lines }) => lines?.some(({ to, except }) => to ?? except));
  }

  /** One seat's `update` message, unless it would say nothing. */
  update(seat: SeatId, changes: Change[], ack: string | undefined): string | undefined {
    const parts = this.changesText(changes) + this.linesText(seat) + (ack ? `,"ack":${JSON.stringify(ack)}` : "");
    return parts ? `{"type":"update","seq":${this.entries.at(-1)?.seq}${parts}}` : undefined;
  }

  private changesText(changes: Change[]): string {
    if (changes.length === 0) return "";
    for (const earlier of this.written) if (equal(earlier.changes, changes)) return earlier.text;
    const text = `,"changes":${JSON.stringify(changes)}`;
    this.written.push({ changes, text });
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
