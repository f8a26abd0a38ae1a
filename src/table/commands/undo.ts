import * as z from "zod";
import { applyChanges, valueAt } from "../../engine/changes.ts";
import { describePath } from "../../engine/describe.ts";
import { equal, type Json } from "../../engine/json.ts";
import { ALL, GM, type SeatId } from "../../engine/seat.ts";
import { type OutsideChange, type Progress, ReplayMismatch, resume, type Throw } from "../../engine/tape.ts";
import { listed } from "../../engine/words.ts";
import { Refusal } from "../../refusal.ts";
import { type CommandContext, type CommandEffect, command, notice } from "../command.ts";
import type { Line } from "../entry.ts";
import { isArbiter, isBot, nameOf, type Room } from "../room.ts";
import { isSound, resumeOptions, runHook, tapePart } from "../run-action.ts";
import { pausedAction, type RecordedAction, type UndoUnit } from "../table.ts";
import { lastAnswer, mayUndoUnasked, planUndo, type UndoPlan } from "../undo-plan.ts";
import { checkNames } from "../validate.ts";

/** A request that named something else stays open. */
function afterUndo(room: Room, deeds: readonly number[]): Room {
  const bots = room.seats.some(({ bot, removed }) => bot !== undefined && !removed);
  const undoAsked = room.undoAsked && deeds.includes(room.undoAsked.deed) ? undefined : room.undoAsked;
  return { ...room, undoAsked, botsPaused: bots || undefined };
}

/** Even an action's name can give a secret away, so only its own seat and the GM read it. */
function nameAction(
  { seat, label }: Pick<UndoUnit, "seat" | "label">,
  say: (action: string) => string,
  more?: Partial<Line>,
): Line[] {
  const knowing = [...new Set([seat, GM])];
  return [notice(knowing, say(`“${label}”`), { ...more }), notice({ except: knowing }, say("action"), { ...more })];
}

function whose(room: Room, seat: SeatId, speaker: SeatId): string {
  return seat === speaker ? "their" : `${nameOf(room, seat)}'s`;
}

function askLeave(
  { table: { room }, actor }: CommandContext,
  deed: Pick<UndoUnit, "id" | "seat" | "label">,
  answer?: number,
): CommandEffect {
  const asker = room.undoAsked?.by;
  if (asker === actor.playing) throw new Refusal("You have asked already. Wait, or withdraw that request.", "late");
  if (asker) throw new Refusal(`${nameOf(room, asker)} is asking to undo. Ask once the GM has answered.`, "late");
  const asks = `${nameOf(room, actor.playing)} asks to ${answer ? "step back in" : "undo"}`;
  return {
    room: { ...room, undoAsked: { by: actor.playing, deed: deed.id, answer } },
    lines: nameAction(deed, (action) => `${asks} ${whose(room, deed.seat, actor.playing)} ${action}.`),
  };
}

function clashWarning({ table: { room, state }, actor }: CommandContext, { built, clashes }: UndoPlan): string {
  const knows = actor.seat === GM;
  const values = knows
    ? listed([...new Set(clashes.slice(0, 3).map((path) => describePath(state, path)))])
    : "Some of the same values";
  const others = built.map(({ seat, label }) => `${nameOf(room, seat)}'s ${knows ? `“${label}”` : "action"}`);
  const then = others.length > 0 ? `takes back ${listed(others)} too` : "will overwrite that";
  return `${values} changed again since. Undoing ${then}.`;
}

/** Reverses one whole action, finished or paused. With `force`, later actions that built on it go too. */
export const undo = command({
  from: "seated",
  undoes: true,
  schema: z.object({ deed: z.int(), force: z.boolean().optional() }),
  decide(context, { deed: id, force }) {
    const { game, table, actor } = context;
    const { room, deeds } = table;
    const arbiter = isArbiter(room, actor);
    const deed = deeds.find((one) => one.id === id && (arbiter || one.seat === actor.playing));
    if (!deed)
      throw new Refusal("That cannot be undone: it is not yours, is too far back, or is undone already.", "late");
    // What the bots did in reply makes no sense without it.
    const later = arbiter && !isBot(room, deed.seat) ? deeds.slice(deeds.indexOf(deed) + 1) : [];
    const wanted = [deed, ...later.filter(({ seat }) => isBot(room, seat))];
    const undone = planUndo(table, wanted);
    const { result, built, clashes } = undone;
    const legal = isSound(game, room, result);
    if (!arbiter && (!mayUndoUnasked(table, deed) || clashes.length > 0 || !legal)) return askLeave(context, deed);
    if (!legal) throw new Refusal("Later actions depend on that one. Undo them first.", "illegal");
    checkNames(context, result);
    if (clashes.length > 0 && !force) throw new Refusal(clashWarning(context, undone), "clash");
    const strikes = { deeds: [...wanted, ...built].map((one) => one.id), from: 0 };
    const lines = [deed, ...built].flatMap((one) => {
      const undoes = `${nameOf(room, actor.seat)} undoes ${whose(room, one.seat, actor.seat)}`;
      return nameAction(one, (action) => `${undoes} ${action}${one === deed ? "" : ", which built on it"}.`, {
        strikes,
      });
    });
    // What was kept from meanwhile, such as a player's leaving, can have consequences for what has come back.
    const paused = pausedAction(table);
    const stillPaused = paused !== undefined && !strikes.deeds.includes(paused.deed);
    const settled = runHook(context, result, GM, (play) => game.settle?.(play, stillPaused));
    return {
      state: settled.state,
      undone: strikes.deeds,
      room: afterUndo(room, strikes.deeds),
      lines: [...lines, ...settled.lines],
    };
  },
});

/** The action paused at the end of its shortened tape, with what others changed after that point. */
function reopen(context: CommandContext, taped: RecordedAction, asides: readonly OutsideChange[]): Progress<unknown> {
  const { game, table } = context;
  let progress: Progress<unknown>;
  try {
    progress = resume(game, taped, { ...resumeOptions(context), kept: taped.kept, silent: true });
  } catch (error) {
    if (error instanceof ReplayMismatch)
      throw new Refusal("The rules have changed since. Undo the whole action.", "late");
    throw error;
  }
  // A change holds a whole value, so one made on top of the answer's would keep the answer's effect too.
  const tangled = new Refusal("Later changes build on that answer. Undo the whole action.", "illegal");
  for (const change of asides.flatMap(({ changes }) => changes)) {
    if (!equal(valueAt(progress.state, change.path), change.was)) throw tangled;
    progress.state = applyChanges(progress.state, [change]);
  }
  if (!isSound(game, table.room, progress.state)) throw tangled;
  return progress;
}

/** Reopens the last answered question. Dice that fell since are used again. With `answer`, a late tap misses. */
export const back = command({
  from: "seated",
  schema: z.object({ deed: z.int(), answer: z.int().optional() }),
  decide(context, { deed, answer: meant }) {
    const { table, actor, seq } = context;
    const { room, taped } = table;
    const answer = taped?.deed === deed ? lastAnswer(taped) : undefined;
    const arbiter = isArbiter(room, actor);
    if (!taped || !answer || (!arbiter && answer.seat !== actor.playing)) {
      throw new Refusal("There is no answer of yours to step back from.", "late");
    }
    if (meant !== undefined && meant !== answer.seq) throw new Refusal("That is no longer the last answer.", "late");
    if (!arbiter && !taped.freeBack) return askLeave(context, { ...taped, id: deed }, answer.seq);
    const cut = taped.tape.indexOf(answer);
    const since = taped.tape.slice(cut);
    const asides = since.filter((step) => "changes" in step);
    const kept = [...since.filter((step): step is Throw => "faces" in step), ...taped.kept];
    const progress = reopen(context, { ...taped, tape: taped.tape.slice(0, cut), kept }, asides);
    const strikes = { deeds: [deed], from: answer.seq };
    // Others may still be answering the same question, and their prompts must stay good.
    const stillSealed = taped.waiting.length > 0 && answer.seq > taped.since;
    return {
      state: progress.state as Json,
      room: afterUndo(room, [deed]),
      deed: { id: deed, seat: taped.seat, label: taped.label },
      tape: { ...tapePart(progress, stillSealed ? taped.since : seq), cut, steps: asides },
      lines: [notice(ALL, `${nameOf(room, actor.seat)} steps back one answer. The dice stand.`, { strikes })],
    };
  },
});

/** Its asker may withdraw a request too, since it holds the bots still. */
export const declineUndo = command({
  from: "seated",
  schema: z.object({}),
  decide({ table: { room }, actor }) {
    if (!room.undoAsked) throw new Refusal("Nobody is asking to undo.", "late");
    if (room.undoAsked.by !== actor.playing && !isArbiter(room, actor)) {
      throw new Refusal("Only the GM can do that.", "forbidden");
    }
    return {
      room: { ...room, undoAsked: undefined },
      lines: [notice(ALL, `${nameOf(room, actor.seat)} lets it stand.`)],
    };
  },
});

export const wakeBots = command({
  from: "manager",
  schema: z.object({}),
  decide: ({ table: { room } }) => ({ room: { ...room, botsPaused: undefined } }),
});
