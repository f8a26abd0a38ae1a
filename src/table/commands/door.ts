import * as z from "zod";
import { ALL, GM } from "../../engine/seat.ts";
import { Refusal } from "../../refusal.ts";
import { command, notice } from "../command.ts";
import { hasSat } from "../people.ts";
import { type Knock, mayAdmit, nameOf, ROLES, type Room, type Seat, seatOf, TABLE_LIMITS } from "../room.ts";
import { addSeat, registerPerson, seatNamed, takeSeat } from "../seating.ts";
import { seatName } from "./seats.ts";

const id = z.string().max(80);

/** `person` is who their key proves them to be, if anybody. */
const coming = z.object({ name: seatName, role: z.enum(ROLES), seat: id.optional(), person: id.optional() });

/** The seat that exists which somebody asks for: by its id, as the GM, or by the name on an open one. */
function seatWanted(room: Room, { name, role, seat }: z.infer<typeof coming>): Seat | undefined {
  if (seat !== undefined || role === "gm") return seatOf(room, seat ?? GM);
  const named = seatNamed(room, name);
  return named?.vacant && named.role === role ? named : undefined;
}

/** Takes a new seat or an open one or, with a `pass` to it, one that was reissued. The entry's `by` is that seat. */
export const join = command({
  from: "server",
  schema: coming.extend({ pass: z.boolean().optional(), owner: z.boolean().optional() }),
  decide(context, input) {
    const { name, role, pass, owner } = input;
    const seat = seatWanted(context.table.room, input);
    if (seat && !seat.vacant && !pass) throw new Refusal("That seat is taken.", "late");
    const { room, person } = registerPerson(context.table.room, context.seq, input.person);
    return seat
      ? takeSeat(context, room, seat.id, { person, name, owner })
      : addSeat(context, room, { role, name, person });
  },
});

/** Asks to be let in, to any seat that a person could have. */
export const knock = command({
  from: "server",
  schema: coming,
  decide({ table, seq }, input) {
    const seat = seatWanted(table.room, input);
    if (seat?.bot && !seat.person) throw new Refusal("A bot has that seat.", "illegal");
    const { room, person } = registerPerson(table.room, seq, input.person);
    if (room.knocks.length >= TABLE_LIMITS.knocks)
      throw new Refusal("Too many people are knocking. Try again later.", "limit");
    const knocking = { id: person, name: input.name, role: seat?.role ?? input.role, seat: seat?.id };
    return { room: { ...room, knocks: [...room.knocks, knocking] } };
  },
});

function takeKnock(room: Room, person: string): { room: Room; knocking: Knock } {
  const knocking = room.knocks.find((one) => one.id === person);
  if (!knocking) throw new Refusal("They are no longer knocking.", "late");
  return { knocking, room: { ...room, knocks: room.knocks.filter((one) => one !== knocking) } };
}

/** Gives the seat, and nothing that was private to whoever had it. */
export const admit = command({
  from: "manager",
  schema: z.object({ person: id }),
  decide(context, { person }) {
    const { room, knocking } = takeKnock(context.table.room, person);
    if (!mayAdmit(context.actor, knocking)) throw new Refusal("Only the owner can hand on the GM's seat.", "forbidden");
    const { name, role, seat } = knocking;
    const effect = seat
      ? takeSeat(context, room, seat, { person, name })
      : addSeat(context, room, { role, name, person });
    const line = notice(ALL, `${name} knocks, and ${nameOf(room, context.actor.seat)} lets them in.`);
    return { ...effect, by: undefined, lines: [line, ...(effect.lines ?? [])] };
  },
});

/** Somebody who never sat down is forgotten, so that knocking cannot use the table's people up. */
function withoutKnock(before: Room, person: string): Room {
  const { room } = takeKnock(before, person);
  return hasSat(room, person) ? room : { ...room, people: room.people.filter((one) => one.id !== person) };
}

export const turnAway = command({
  from: "manager",
  schema: z.object({ person: id }),
  decide({ table: { room }, actor }, { person }) {
    const line = `${takeKnock(room, person).knocking.name} knocks, and ${nameOf(room, actor.seat)} does not let them in.`;
    return { room: withoutKnock(room, person), lines: [notice(ALL, line)] };
  },
});

export const stopKnocking = command({
  from: "server",
  schema: z.object({ person: id }),
  decide: ({ table: { room } }, { person }) => ({ room: withoutKnock(room, person) }),
});
