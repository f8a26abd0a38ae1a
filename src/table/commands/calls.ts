import * as z from "zod";
import { parse } from "../../dice/parse.ts";
import { actionOf, type Game } from "../../engine/game.ts";
import { findById } from "../../engine/lists.ts";
import { GM } from "../../engine/seat.ts";
import { listed } from "../../engine/words.ts";
import { Refusal } from "../../refusal.ts";
import { command, notice } from "../command.ts";
import { isAuthor } from "../desk/reader.ts";
import { rollTitle } from "../free-roll.ts";
import { withAnswer, withCalls } from "../improv/answers.ts";
import { type Call, PROP_LIMITS } from "../improv/prop.ts";
import { propId } from "../improv/schemas.ts";
import { ROLL_AUDIENCES } from "../roll-audience.ts";
import { findSeat, nameOf, TABLE_LIMITS } from "../room.ts";
import { readerOf } from "./desk.ts";
import { senderOf } from "./people.ts";
import { roll } from "./roll.ts";

const callFor = z.union([
  z.object({ notation: z.string(), audience: z.enum(ROLL_AUDIENCES).default("all") }),
  z.object({ action: propId, label: z.string().trim().max(PROP_LIMITS.label).optional() }),
]);

function readWanted(game: Game, given: z.infer<typeof callFor>): Pick<Call, "title" | "wanted"> {
  if ("notation" in given) return { title: rollTitle(parse(given.notation)), wanted: given };
  const { id, label, askable } = actionOf(game, given.action);
  if (!askable) throw new Refusal(`“${label}” is not a roll that can be asked for.`, "illegal");
  return { title: given.label || label, wanted: { action: id } };
}

/** Asks these players for a roll. Calls that all have answered, and an earlier GM's, make way for it. */
export const callRoll = command({
  from: "gm",
  plays: true,
  schema: z.object({
    wanted: callFor,
    of: z.array(propId).min(1).max(TABLE_LIMITS.players),
  }),
  decide(context, { wanted: given, of }) {
    const { room } = context.table;
    const { title, wanted } = readWanted(context.game, given);
    const seats = [...new Set(of)];
    const isPlayer = (id: string): boolean => {
      const seat = findSeat(room, id);
      return seat?.role === "player" && !!seat.person && !seat.bot;
    };
    if (!seats.every(isPlayer)) throw new Refusal("Only a person who is playing can be asked for a roll.", "late");
    const open = (room.desk.calls ?? []).filter(
      (call) => isAuthor(call, readerOf(context)) && call.asked.some(({ answer }) => !answer),
    );
    if (open.length >= PROP_LIMITS.calls)
      throw new Refusal(`You are waiting for ${PROP_LIMITS.calls} rolls already. Call one off first.`, "limit");
    const asked = seats.map((id) => ({ id }));
    const call = { id: `k${context.seq}`, by: senderOf(context), title, wanted, asked };
    const gm = nameOf(room, GM);
    return {
      room: withCalls(room, [...open, call]),
      lines: [
        notice([GM], `${gm} asks ${listed(seats.map((seat) => nameOf(room, seat)))} for a roll: ${title}.`),
        ...seats.map((seat) => notice([seat], `${gm} asks you for a roll: ${title}.`)),
      ],
    };
  },
});

/** Makes the roll that was asked for, or reads it from the `faces` of real dice, or passes. */
export const answerCall = command({
  from: "playing",
  plays: true,
  schema: z.object({ call: propId, faces: z.array(z.number()).max(10_000).optional(), pass: z.boolean().optional() }),
  decide(context, { call: wanted, faces, pass }) {
    const { room } = context.table;
    const { seat } = context.actor;
    const call = findById(room.desk.calls ?? [], wanted);
    const asked = findById(call?.asked ?? [], seat);
    if (!call || !asked || asked.answer) throw new Refusal("That roll is no longer asked of you.", "late");
    if (pass) return { room: withAnswer(room, call, { id: seat, answer: "passed" }) };
    if ("action" in call.wanted) throw new Refusal("That roll is made by the rules: take its action.", "illegal");
    const { lines } = roll.decide(context, { ...call.wanted, faces });
    return { room: withAnswer(room, call, { id: seat, answer: "rolled", total: lines?.[0]?.freeRoll?.total }), lines };
  },
});

export const dropCall = command({
  from: "playing",
  schema: z.object({ call: propId }),
  decide(context, { call: wanted }) {
    const { room } = context.table;
    const { calls = [] } = room.desk;
    const call = findById(calls, wanted);
    if (!call || !isAuthor(call, readerOf(context))) throw new Refusal("That call is over already.", "late");
    return {
      room: withCalls(
        room,
        calls.filter((one) => one !== call),
      ),
    };
  },
});
