import { namesake } from "../engine/names.ts";
import { ALL, GM, type SeatId } from "../engine/seat.ts";
import { Refusal } from "../refusal.ts";
import { type CommandContext, type CommandEffect, notice } from "./command.ts";
import { withDesk } from "./desk/desk.ts";
import { findPerson, mergePerson, seatFor, withPerson } from "./people.ts";
import { newPersonId, type PersonId } from "./person.ts";
import { type Room, type Seat, seatOf, TABLE_LIMITS, withSeat } from "./room.ts";
import { runHook } from "./run-action.ts";

export function seatNamed({ seats }: Room, name: string): Seat | undefined {
  return namesake(
    name,
    seats.filter(({ removed }) => !removed),
  );
}

/** The name, with a number after it if another seat has it. */
export function freeName(room: Room, wanted: string, seat?: SeatId): string {
  let name = wanted;
  for (let n = 2; (seatNamed(room, name)?.id ?? seat) !== seat; n++)
    name = `${wanted.slice(0, TABLE_LIMITS.name - 4)} ${n}`;
  return name;
}

export function whose({ id, name }: Seat): string {
  return id === GM ? "the GM's" : `${name}'s`;
}

/** The seat with nobody in it from entry `seq` on. */
export function emptySeat(seat: Seat, seq: number): Seat {
  const { person, name, earlier = [] } = seat;
  return { ...seat, issued: seq, person: undefined, earlier: [...earlier, { person, name, until: seq }] };
}

/** A seat's portrait is a person's face, so it is kept under their id while they are away. */
function withPortraitMoved(room: Room, from: string | undefined, to: string | undefined): Room {
  const { portraits } = room.desk;
  if (!to || !portraits.some(({ id }) => id === from)) return room;
  const others = portraits.filter(({ id }) => id !== to);
  return withDesk(room, { portraits: others.map((one) => (one.id === from ? { ...one, id: to } : one)) });
}

/** Takes whoever is there out of a seat. Knocks on it were meant for the seat as it was, and end. */
export function unseat(room: Room, id: SeatId, seq: number, changes: Partial<Seat> = {}): Room {
  const seat = seatOf(room, id);
  if ((seat.earlier?.length ?? 0) >= TABLE_LIMITS.tenures && !changes.removed) {
    throw new Refusal("That seat has changed hands too often. Take a new one.", "limit");
  }
  const moved = withPortraitMoved(room, id, seat.person);
  const knocks = room.knocks.filter((knock) => knock.seat !== id);
  return withSeat({ ...moved, knocks }, id, { ...emptySeat(seat, seq), vacant: undefined, ...changes });
}

/**
 * Somebody who comes to the door: a new person, or one who has proved who they are. Whatever proved that must not
 * open the seat that they are about to be given, or a lost phone would. It goes on proving them until their new key
 * has been used there, since that key may never reach them.
 */
export function registerPerson(room: Room, seq: number, proved?: PersonId): { room: Room; person: PersonId } {
  if (proved !== undefined) {
    if (!findPerson(room, proved) || seatFor(room, proved)) throw new Refusal("You have a seat here already.", "late");
    const knocks = room.knocks.filter(({ id }) => id !== proved);
    return { room: withPerson({ ...room, knocks }, proved, { returned: seq }), person: proved };
  }
  if (room.people.length >= TABLE_LIMITS.peopleEver) {
    throw new Refusal(`This table has had all of its ${TABLE_LIMITS.peopleEver} people.`, "limit");
  }
  const person = newPersonId(seq);
  return { room: { ...room, people: [...room.people, { id: person, since: seq }] }, person };
}

interface Newcomer {
  person: PersonId;
  name: string;
  /** They own the table. */
  owner?: boolean;
}

/** Puts a person in a seat that exists, in place of whoever has it. */
export function takeSeat(
  context: CommandContext,
  before: Room,
  id: SeatId,
  { person, name: wanted, owner }: Newcomer,
): CommandEffect {
  const { game, table, seq } = context;
  const seat = seatOf(before, id);
  const name = freeName(before, wanted, id);
  let room = withPortraitMoved(unseat(before, id, seq, { person, name, bot: undefined }), person, id);
  for (const former of before.people) {
    if (former.bequest?.seat === id && (owner || !former.bequest.owner)) room = mergePerson(room, person, former, seq);
  }
  const renamed =
    seat.role === "player" && game.rename && runHook(context, table.state, id, (play) => game.rename?.(play, name));
  const line = id !== GM && name === seat.name ? `${name} is back.` : `${name} takes ${whose(seat)} seat.`;
  return { by: id, room, state: renamed ? renamed.state : undefined, lines: [notice(ALL, line)] };
}

/** Adds a player's or a spectator's seat. */
export function addSeat(
  context: CommandContext,
  room: Room,
  who: Pick<Seat, "role" | "name" | "bot" | "person">,
): CommandEffect {
  const { game, table, seq } = context;
  const { seats } = room;
  const playing = who.role === "player";
  const peers = seats.filter(({ role }) => role === who.role);
  const most = playing ? TABLE_LIMITS.players : TABLE_LIMITS.spectators;
  if (peers.filter(({ removed }) => !removed).length >= most) {
    throw new Refusal(`This table is full: it seats ${most} ${who.role}s.`, "limit");
  }
  if (seats.length >= TABLE_LIMITS.seatsEver) {
    throw new Refusal(`This table has issued all of its ${TABLE_LIMITS.seatsEver} seats.`, "limit");
  }
  const name = freeName(room, who.name);
  const seat: Seat = { id: `${playing ? "p" : "s"}${peers.length + 1}`, ...who, name, issued: seq };
  const joined = playing ? runHook(context, table.state, seat.id, (play) => game.join(play, name)) : undefined;
  const line = playing ? `${name}${who.bot ? ", a bot," : ""} sits down.` : `${name} comes to watch.`;
  return {
    by: seat.id,
    room: withPortraitMoved({ ...room, seats: [...seats, seat] }, who.person, seat.id),
    state: joined?.state,
    lines: [notice(ALL, line), ...(joined?.lines ?? [])],
  };
}
