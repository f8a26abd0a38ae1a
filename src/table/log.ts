import { equal } from "../engine/json.ts";
import { mayRead } from "../engine/lines.ts";
import type { SeatId } from "../engine/seat.ts";
import type { Entry, Line } from "./entry.ts";
import { findPerson, sitterIn } from "./people.ts";
import { holderAt, type PersonId } from "./person.ts";
import type { Room, Seat } from "./room.ts";

/** A line as its reader gets it. */
export interface ShownLine extends Omit<Line, "except"> {
  seq: number;
  at: number;
  deed?: number;
  /** A message whose words were deleted. */
  erased?: boolean;
  /** Its readers are whoever had the seats in `to` when it was written, and not whoever has them now. */
  personal?: boolean;
  /** Those outside `to` are told of the same thing, in fewer words. */
  retold?: boolean;
}

/** What these commands tell to chosen seats is told to the people in them. All else that is secret is the seat's. */
const PERSONAL = new Set([
  ...["chat", "erase", "roll", "oracle", "reclaim"],
  ...["addProp", "setProp", "stepProp", "dropProp", "addPin", "setPin", "dropPin", "moveTokens"],
  ...["callRoll", "answerCall", "dropCall"],
  ...["addNote", "writeNote", "setNote", "dropNote", "shelve", "shelveBuiltIn", "unshelve"],
]);

export function isPersonal({ type }: Entry): boolean {
  return PERSONAL.has(type);
}

/** The people who may read a line that is private to them. Nothing for a line that is public, or a seat's. */
export function hearersOf(entry: Entry, { to, kind, erases }: Line, room: Room): PersonId[] | undefined {
  if (!to || !isPersonal(entry)) return undefined;
  const at = erases ?? entry.seq;
  const holders = to.flatMap((seat) => holderAt(room.seats, seat, at)?.person ?? []);
  return kind === "whisper" || erases ? holders.filter((id) => at >= (findPerson(room, id)?.hears ?? 0)) : holders;
}

/** Whether the person in this seat may read a line. `room` is the room as it is now. */
export function reaches(entry: Entry, line: Line, room: Room, seat: SeatId): boolean {
  return hearersOf(entry, line, room)?.some((id) => sitterIn(room, seat).includes(id)) ?? mayRead(line, seat);
}

/** An entry's line as it is shown, which is the same for all its readers. */
export function shownLine(entry: Entry, line: Line, next: Line | undefined): ShownLine {
  const shown = copyWithout(line, "except") as ShownLine;
  shown.seq = entry.seq;
  shown.at = entry.at;
  if (line.to && isPersonal(entry)) shown.personal = true;
  else if (line.to && equal(next?.except, line.to)) shown.retold = true;
  if (line.kind === "chat" || line.kind === "whisper") {
    if (entry.text === undefined) shown.erased = true;
    else shown.text = entry.text;
  } else if (entry.deed && !line.strikes) shown.deed = entry.deed.id;
  return shown;
}

/** Several times quicker than `...rest`. */
function copyWithout(record: object, unwanted: string): object {
  const copy: Record<string, unknown> = {};
  for (const key in record) {
    const value = record[key as keyof object];
    if (value !== undefined && key !== unwanted) copy[key] = value;
  }
  return copy;
}

/** The lines of an entry that the person in this seat may read. */
export function linesOf(entry: Entry, room: Room, seat: SeatId): ShownLine[] {
  const { lines = [] } = entry;
  return lines.flatMap((line, i) => (reaches(entry, line, room, seat) ? shownLine(entry, line, lines[i + 1]) : []));
}

/** Whether every person at the table may read a line, so that there is no call to mark it as private. */
export function isKnownToAll({ to }: Pick<Line, "to">, seats: readonly Omit<Seat, "issued">[]): boolean {
  return !to || seats.every(({ id, bot, vacant, removed }) => bot || vacant || removed || to.includes(id));
}

/** A line with what later lines did to it. */
export interface ReadLine extends ShownLine {
  /** Stays the same as more of the log arrives. */
  key: string;
  struck?: boolean;
}

/** Applies undos and deletions to a run of lines, oldest first. */
export function readLog(lines: readonly ShownLine[]): ReadLine[] {
  const struckFrom = new Map<number, number>();
  const erased = new Set<number>();
  const read: ReadLine[] = [];
  let place = 0;
  for (let i = lines.length - 1; i >= 0; i--) {
    const line = lines[i] as ShownLine;
    place = lines[i + 1]?.seq === line.seq ? place + 1 : 0;
    if (line.erases !== undefined) {
      erased.add(line.erases);
      continue;
    }
    const one: ReadLine = { ...line, key: `${line.seq}.${place}` };
    if (line.deed !== undefined && line.seq >= (struckFrom.get(line.deed) ?? Number.POSITIVE_INFINITY))
      one.struck = true;
    if (erased.has(line.seq)) Object.assign(one, { text: "", erased: true });
    const { deeds = [], from = 0 } = line.strikes ?? {};
    for (const deed of deeds) struckFrom.set(deed, Math.min(from, struckFrom.get(deed) ?? from));
    read.push(one);
  }
  return read.reverse();
}
