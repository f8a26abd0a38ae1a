import { formOf, type Move, whyBlocked } from "../engine/action.ts";
import { type FilledField, fillForm, readForm } from "../engine/forms.ts";
import { actionOf, type Game } from "../engine/game.ts";
import { isObject, own } from "../engine/json.ts";
import { conflictInWords, merge } from "../engine/merge.ts";
import type { SeatId } from "../engine/seat.ts";
import { Refusal } from "../refusal.ts";
import { notice } from "./command.ts";
import type { Line } from "./entry.ts";
import type { Queued } from "./room.ts";
import { pausedAction, type Table } from "./table.ts";

// A move was chosen by looking at the table, which may have moved on by the time that it arrives.

/** What an editor's move is based on, if it has to wait. */
export function baseOf(game: Game, { state }: Table, seat: SeatId, { action, input }: Move): unknown {
  return actionOf(game, action).edits?.({ view: game.view(state, seat), seat, about: undefined }, input);
}

export function poolOf(game: Game, { state }: Table, seat: SeatId, { action, input }: Move): string | undefined {
  return actionOf(game, action).pool?.({ view: game.view(state, seat), seat, about: undefined }, input);
}

/** Refuses a queued move that would now throw other dice than its sender agreed to. */
export function checkPool(game: Game, table: Table, { id, pool }: Queued, move: Move): void {
  const now = pool && poolOf(game, table, id, move);
  if (now !== pool) throw new Refusal(`It was for ${pool}, and would now roll ${now}.`, "late");
}

/** The move of an editor that opened `base`, with what others have changed since. */
export function rebaseMove(game: Game, { state }: Table, seat: SeatId, sent: Move, base: unknown): Move {
  const action = actionOf(game, sent.action);
  if (!action.edits || !isObject(base)) return sent;
  const seen = { view: game.view(state, seat), seat, about: undefined };
  if (whyBlocked(action, seen)) return sent;
  const input = readForm(formOf(action, seen), sent.input) as object;
  const theirs = { ...input, ...action.edits(seen, input) };
  const { result, conflicts } = merge({ ...input, ...base }, input, theirs);
  if (conflicts.length === 0) return { ...sent, input: result };
  // An editor of one record need not say which.
  const skipped = Object.keys(base).length === 1 ? 1 : 0;
  const clashes = conflicts.slice(0, 3).map((one) => conflictInWords({ ...one, place: one.place.slice(skipped) }));
  throw new Refusal(`Somebody changed that meanwhile. ${clashes.join(" ")}`, "clash");
}

/** Refuses a move that would start something a second time, or whose scene is over. Its sender knew of entry `seen`. */
export function checkFresh(game: Game, table: Table, seat: SeatId, move: Move, seen = table.seq): void {
  const { starts, alone, anyScene, run } = actionOf(game, move.action);
  const paused = pausedAction(table);
  if (starts && !alone?.(move.input)) {
    const unseen = table.deeds.filter(({ id }) => id > seen);
    const begun = [paused?.move, ...table.room.queue.map((queued) => queued.move), ...unseen];
    if (begun.some((other) => game.actions.find(({ id }) => id === other?.action)?.starts === starts)) {
      throw new Refusal(`${starts} has just been started, so yours was not.`, "late");
    }
  }
  if (paused?.seat === seat && paused.move.action === move.action) {
    throw new Refusal("You are doing that already.", "late");
  }
  if (!anyScene && (table.scene ?? 0) > seen && (run || !holdsWriting(game, table, seat, move))) {
    throw new Refusal("The scene changed before your move arrived, so it was not made.", "late");
  }
}

function filledIn(game: Game, { state }: Table, seat: SeatId, { action, input }: Move): FilledField[] {
  const form = formOf(actionOf(game, action), { view: game.view(state, seat), seat, about: undefined });
  return fillForm(form, (_, key) => (isObject(input) ? own(input, key) : undefined)).filled;
}

function holdsWriting(game: Game, table: Table, seat: SeatId, move: Move): boolean {
  const filled = filledIn(game, table, seat, move);
  return filled.some(({ field, value }) => (field.type === "text" || field.type === "data") && value);
}

export function wordsIn(game: Game, table: Table, seat: SeatId, move: Move): string | undefined {
  const typed = filledIn(game, table, seat, move).filter(({ field, value }) => field.type === "text" && value);
  return typed.map(({ value }) => value).join("\n") || undefined;
}

/** Gives back what was typed for a queued action that will not run. */
export function handBack({ by, words }: Queued): Line[] {
  return words ? [notice([by], `Your waiting action did not happen. You had written: “${words}”`)] : [];
}
