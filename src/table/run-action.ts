import { seededDie } from "../dice/die.ts";
import { formOf, type Move } from "../engine/action.ts";
import { type Change, revertChanges } from "../engine/changes.ts";
import { actionOf, type Game } from "../engine/game.ts";
import { isObject, type Json } from "../engine/json.ts";
import { lazyCopy } from "../engine/lazy-copy.ts";
import type { GameLine } from "../engine/lines.ts";
import { byId } from "../engine/lists.ts";
import { createPlay } from "../engine/play.ts";
import { randomInput } from "../engine/random-input.ts";
import type { Play } from "../engine/rule.ts";
import { ALL, GM, NOBODY, type SeatId } from "../engine/seat.ts";
import { type Progress, ReplayMismatch, type ResumeOptions, resume, type Step, type Waiting } from "../engine/tape.ts";
import { type CommandContext, type CommandEffect, notice } from "./command.ts";
import type { Line, TapePart } from "./entry.ts";
import { usesRealDice } from "./people.ts";
import { findSeat, isBot, nameOf, type Room } from "./room.ts";
import { pausedAction, type RecordedAction, type Table } from "./table.ts";

export function resumeOptions({ table, die }: CommandContext): ResumeOptions<unknown> {
  return { die, usesRealDice: (seat) => usesRealDice(table.room, seat) && !isBot(table.room, seat) };
}

export function tapePart({ steps, waiting, kept }: Progress<unknown>, since: number): TapePart {
  return {
    steps,
    pause: waiting.length > 0 ? { since, waiting } : undefined,
    kept: kept.length > 0 ? kept : undefined,
  };
}

function reveals({ game, table }: CommandContext, { state, steps, lines }: Progress<unknown>): boolean {
  if (steps.some((step) => "faces" in step) || lines.some(({ to, except }) => to ?? except)) return true;
  return game.reveals?.(table.state, state) ?? false;
}

function onBehalf({ table, actor }: CommandContext, seat: SeatId, verb: string): Line[] {
  return actor.seat === seat
    ? []
    : [notice(ALL, `${nameOf(table.room, actor.seat)} ${verb} for ${nameOf(table.room, seat)}.`)];
}

/** Runs an accepted move to its first pause or its end. */
export function startAction(context: CommandContext, seat: SeatId, move: Move): CommandEffect {
  const { game, table, seq } = context;
  const action = actionOf(game, move.action);
  const progress = resume(game, { deed: seq, seat, move, start: table.state, tape: [] }, resumeOptions(context));
  const final = action.reveals || reveals(context, progress) || undefined;
  return {
    state: progress.state as Json,
    lines: [...onBehalf(context, seat, "acts"), ...progress.lines],
    deed: { id: seq, seat, label: action.label, action: action.id, final },
    tape: action.run && { move, ...tapePart(progress, seq) },
  };
}

/** Gives the paused action the answer or the dice that it waits for, and runs it on. */
export function continueAction(
  context: CommandContext,
  taped: RecordedAction,
  asked: Waiting,
  step: Step,
): CommandEffect {
  const { game, table, seq } = context;
  let progress: Progress<unknown>;
  try {
    progress = resume(game, taped, { ...resumeOptions(context), kept: taped.kept, next: { step, state: table.state } });
  } catch (error) {
    if (error instanceof ReplayMismatch) return rollBack(game, table, taped, "the rules changed while it was paused");
    // The rule counted on something that has since been edited away, and would fail the same way at every try.
    if (taped.tape.some((one) => "changes" in one)) return rollBack(game, table, taped, "the table changed under it");
    throw error;
  }
  const stillSealed = taped.waiting.length > 1;
  const unsealed = !stillSealed && taped.tape.some((one) => "seq" in one && one.seq > taped.since);
  const final = reveals(context, progress) || unsealed;
  return {
    state: progress.state as Json,
    lines: [...onBehalf(context, asked.seat, "answers"), ...progress.lines],
    deed: {
      id: taped.deed,
      seat: taped.seat,
      label: taped.label,
      final: final || asked.seat !== taped.seat || undefined,
    },
    tape: { ...tapePart(progress, stillSealed ? taped.since : seq), freeBack: !final || undefined },
  };
}

/** Whether a state that no rule made is legal, and can be shown to every seat. One that cannot would lock them out. */
export function isSound(game: Game, { seats }: Room, state: unknown): boolean {
  if (!game.schema.safeParse(state).success) return false;
  try {
    game.view(state, NOBODY);
    for (const { id, role, removed } of seats) if (!removed && role !== "spectator") game.view(state, id);
    return true;
  } catch {
    return false;
  }
}

/** Cancels the paused action, and keeps what others did meanwhile wherever that leaves a legal state. */
export function rollBack(game: Game, table: Table, taped: RecordedAction, reason: string): CommandEffect {
  const { result } = revertChanges(table.state, table.deeds.find(({ id }) => id === taped.deed)?.changes ?? []);
  const whose = taped.seat === GM ? "The GM's action" : `${nameOf(table.room, taped.seat)}'s action`;
  const legal = isSound(game, table.room, result) ? result : taped.start;
  const { state, lines } = runHook({ game, seq: table.seq + 1 }, legal, GM, (play) => game.settle?.(play, false));
  return {
    state,
    undone: [taped.deed],
    lines: [notice(ALL, `${whose} is cancelled: ${reason}.`, { strikes: { deeds: [taped.deed], from: 0 } }), ...lines],
  };
}

/** The paused action, if it waits on a seat that is gone, or an edit has left its question with no subject or legal answer. */
export function stuckAction(game: Game, table: Table): RecordedAction | undefined {
  const paused = pausedAction(table);
  if (!paused) return undefined;
  if (paused.waiting.some(({ seat }) => !findSeat(table.room, seat))) return paused;
  const edited = paused.tape.some((step) => "changes" in step);
  return edited && !paused.waiting.every((waiting) => answerable(game, table, paused, waiting)) ? paused : undefined;
}

function holds(value: unknown, id: string): boolean {
  if (typeof value !== "object" || value === null) return false;
  return ("id" in value && value.id === id) || Object.values(value).some((part) => holds(part, id));
}

/** Whether others have taken out of the game something that a question is about. */
function lostSubject({ state }: Table, { tape }: RecordedAction, about: unknown): boolean {
  const named = isObject(about) ? Object.values(about) : [about];
  const isLost = ({ path, now, at }: Change): boolean => {
    const id = path.at(-1) ?? "";
    return at !== undefined && now === undefined && named.includes(id) && !holds(state, id);
  };
  return tape.some((step) => "changes" in step && step.changes.some(isLost));
}

function answerable(game: Game, table: Table, paused: RecordedAction, waiting: Waiting): boolean {
  if ("throw" in waiting) return true;
  if (lostSubject(table, paused, waiting.about)) return false;
  const seen = { view: game.view(table.state, waiting.seat), seat: waiting.seat, about: waiting.about };
  const die = seededDie(table.seq);
  try {
    const form = formOf(byId(game.questions, waiting.question), seen);
    for (let tries = 0; tries < 100; tries++) if (randomInput(form, die)) return true;
  } catch {
    // A form throws when what it asks about is gone.
  }
  return false;
}

/** Changes a copy of the state outside any action, as when a player sits down. */
export function runHook(
  { game, seq }: Pick<CommandContext, "game" | "seq">,
  from: Json,
  seat: SeatId,
  change: (play: Play<unknown>) => void,
): { state: Json; lines: GameLine[] } {
  const state = lazyCopy(from, game.shared);
  const lines: GameLine[] = [];
  change(createPlay(state, seat, seq, () => lines));
  return { state, lines };
}
