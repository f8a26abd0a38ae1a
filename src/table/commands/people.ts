import * as z from "zod";
import { ALL } from "../../engine/seat.ts";
import { Refusal } from "../../refusal.ts";
import { type CommandContext, command, notice } from "../command.ts";
import { findPerson, mergePerson, seatFor, withPerson } from "../people.ts";
import { nameAmong, type PersonId } from "../person.ts";
import { nameOf, seatOf, withSeat } from "../room.ts";
import { runHook } from "../run-action.ts";
import { seatNamed } from "../seating.ts";
import { seatName } from "./seats.ts";

const person = z.string().max(80);

/** The person who sends a command from their seat. */
export function senderOf({ table: { room }, actor }: CommandContext): PersonId {
  const sender = seatOf(room, actor.seat).person;
  if (sender === undefined) throw new Refusal("Only a person can do that.", "forbidden");
  return sender;
}

export const rename = command({
  from: "seated",
  schema: z.object({ name: seatName }),
  decide(context, { name }) {
    const { game, table } = context;
    const { room } = table;
    const { id, role, name: was } = seatOf(room, context.actor.seat);
    if (name === was) return {};
    const namesake = seatNamed(room, name);
    if (namesake && namesake.id !== id)
      throw new Refusal(`Somebody here is called ${namesake.name} already. Add an initial.`, "illegal");
    return {
      room: withSeat(room, id, { name }),
      state:
        role === "player" ? runHook(context, table.state, id, (play) => game.rename?.(play, name)).state : undefined,
      lines: [notice(ALL, `${was} is now called ${name}.`)],
    };
  },
});

export const realDice = command({
  from: "playing",
  schema: z.object({ on: z.boolean() }),
  decide: (context, { on }) => ({
    room: withPerson(context.table.room, senderOf(context), { realDice: on || undefined }),
  }),
});

/** Voids a person's keys and recovery words. With `owner`, nobody else owns the table from here on. */
export const signOut = command({
  from: "server",
  schema: z.object({ person, owner: z.boolean() }),
  decide({ table, seq }, { person, owner }) {
    const room = withPerson(table.room, person, { since: seq });
    const lines = [notice(ALL, `${nameAmong(room.seats, person)} signs out their other devices and links.`)];
    if (!owner) return { room, lines };
    const people = room.people.map((one) => ({ ...one, owner: one.id === person || undefined }));
    return { room: { ...room, people, owned: seq }, lines };
  },
});

/** The key that a person was given at entry `returned` has reached them, so their earlier keys and words can go. */
export const retireProofs = command({
  from: "server",
  schema: z.object({ person, returned: z.int() }),
  decide({ table: { room } }, { person, returned }) {
    return { room: withPerson(room, person, { since: Math.max(returned, findPerson(room, person)?.since ?? 0) }) };
  },
});

/** Records who holds the owner's key, so that whatever brings them back brings the ownership too. */
export const own = command({
  from: "server",
  schema: z.object({ person }),
  decide: ({ table: { room } }, { person }) => ({ room: withPerson(room, person, { owner: true }) }),
});

/** Somebody who was let in as a new person has proved who they were before. */
export const reclaim = command({
  from: "server",
  schema: z.object({ person, former: person }),
  decide({ table: { room }, seq }, input) {
    const [seat, former] = [seatFor(room, input.person), findPerson(room, input.former)];
    if (!seat || !former || seatFor(room, former.id)) throw new Refusal("That person has a seat of their own.", "late");
    const knocks = room.knocks.filter(({ id }) => id !== former.id);
    const line = `${nameOf(room, seat.id)} has what was private to ${nameAmong(room.seats, former.id)} again.`;
    return {
      room: mergePerson({ ...room, knocks }, input.person, former, seq),
      lines: [notice([seat.id], line)],
    };
  },
});
