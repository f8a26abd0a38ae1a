import * as z from "zod";
import { acceptInput } from "../../engine/action.ts";
import { acceptMove, actionOf } from "../../engine/game.ts";
import { byId } from "../../engine/lists.ts";
import type { Waiting } from "../../engine/tape.ts";
import { plural } from "../../engine/words.ts";
import { Refusal } from "../../refusal.ts";
import { baseOf, checkFresh, handBack, poolOf, rebaseMove, wordsIn } from "../basis.ts";
import { type CommandContext, type CommandEffect, command } from "../command.ts";
import { isArbiter, isBot } from "../room.ts";
import { continueAction, startAction } from "../run-action.ts";
import { promptId } from "../sight.ts";
import { pausedAction, type RecordedAction } from "../table.ts";

const name = z.string().max(80);

/** Bots hold still after an undo, until a person plays on. */
function withBotsAwake({ table: { room }, actor }: CommandContext, effect: CommandEffect): CommandEffect {
  if (!room.botsPaused || (isBot(room, actor.seat) && !actor.owner)) return effect;
  return { ...effect, room: { ...(effect.room ?? room), botsPaused: undefined } };
}

export const act = command({
  from: "playing",
  plays: true,
  schema: z.object({
    action: name,
    input: z.unknown().optional(),
    /** The last entry that its sender had heard of. */
    seen: z.int().optional(),
    /** What the action `edits`, as its sender saw it. */
    base: z.unknown().optional(),
  }),
  decide(context, { action, input, seen, base }) {
    const { game, table, actor } = context;
    const sent = rebaseMove(game, table, actor.playing, { action, input }, base);
    const move = acceptMove(game, table.state, actor.playing, sent);
    checkFresh(game, table, actor.playing, move, seen);
    if (!pausedAction(table) || !actionOf(game, action).run) {
      return withBotsAwake(context, startAction(context, actor.playing, move));
    }
    if (table.room.queue.some(({ id }) => id === actor.playing)) {
      throw new Refusal("You already have an action waiting its turn.", "illegal");
    }
    const words = wordsIn(game, table, actor.playing, move);
    const pool = poolOf(game, table, actor.playing, move);
    const queue = [
      ...table.room.queue,
      { id: actor.playing, by: actor.seat, move, words, pool, base: baseOf(game, table, actor.playing, move) },
    ];
    return withBotsAwake(context, { room: { ...table.room, queue } });
  },
});

export const unqueue = command({
  from: "playing",
  schema: z.object({ seat: name }),
  decide({ table: { room }, actor }, { seat }) {
    if (seat !== actor.playing && !isArbiter(room, actor)) throw new Refusal("That action is not yours.", "forbidden");
    const queued = room.queue.find(({ id }) => id === seat);
    if (!queued) throw new Refusal("That action is no longer waiting.", "late");
    return { room: { ...room, queue: room.queue.filter((other) => other !== queued) }, lines: handBack(queued) };
  },
});

function findPrompt({ table, actor }: CommandContext, prompt: string): [RecordedAction, Waiting] {
  const taped = pausedAction(table);
  const waiting = taped?.waiting.find((one) => promptId(taped, one) === prompt);
  if (!taped || !waiting) throw new Refusal("That question is no longer open.", "late");
  if (waiting.seat !== actor.playing) throw new Refusal("That question is for somebody else.", "forbidden");
  return [taped, waiting];
}

export const answer = command({
  from: "playing",
  plays: true,
  schema: z.object({ prompt: name, input: z.unknown().optional() }),
  decide(context, sent) {
    const { game, table, seq } = context;
    const [taped, waiting] = findPrompt(context, sent.prompt);
    if ("throw" in waiting) throw new Refusal("That prompt wants dice, not an answer.", "illegal");
    const { seat, index, question, about } = waiting;
    const seen = { view: game.view(table.state, seat), seat, about };
    const input = acceptInput(byId(game.questions, question), seen, sent.input);
    return withBotsAwake(context, continueAction(context, taped, waiting, { question, index, input, seat, seq }));
  },
});

/** Gives the faces of real dice or, with none, lets Seance roll after all. */
export const throwDice = command({
  from: "playing",
  plays: true,
  schema: z.object({ prompt: name, faces: z.array(z.number()).max(1000).optional() }),
  decide(context, { prompt, faces }) {
    const [taped, waiting] = findPrompt(context, prompt);
    if (!("throw" in waiting)) throw new Refusal("That prompt wants an answer, not dice.", "illegal");
    const sides = waiting.throw.dice.map((die) => die.sides);
    if (faces && faces.length !== sides.length) {
      throw new Refusal(`This roll has ${plural(sides.length, "die", "dice")}, not ${faces.length}.`, "illegal");
    }
    faces?.forEach((face, i) => {
      const size = sides[i] as number;
      if (!Number.isInteger(face) || face < 1 || face > size)
        throw new Refusal(`A d${size} cannot show ${face}.`, "illegal");
    });
    const step = faces ? { sides, faces, typed: true } : { sides, faces: sides.map((size) => context.die(size)) };
    return withBotsAwake(context, continueAction(context, taped, waiting, step));
  },
});
