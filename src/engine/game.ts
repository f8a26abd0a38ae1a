import type { ZodType } from "zod";
import { Refusal } from "../refusal.ts";
import { type Action, acceptInput, type Move, type Question, whyBlocked } from "./action.ts";
import type { Path } from "./changes.ts";
import type { Form } from "./fields.ts";
import type { Json } from "./json.ts";
import type { Named } from "./names.ts";
import type { Notes } from "./notes.ts";
import type { Check } from "./odds.ts";
import type { Play, Rule } from "./rule.ts";
import type { SeatId } from "./seat.ts";

export type Part = "bots" | "solo" | "inspirations" | "encounter" | "sheets" | "adventures";

/** What the first page shows of a game without loading its rules. */
export interface Cover {
  id: string;
  title: string;
  blurb: string;
  /** What one player plays, such as "ghost". */
  player: string;
  credit: { author: string; url: string; terms: string };
  /** The optional parts that its `WholeGame` has, so that a page can offer them without loading them. */
  parts?: readonly Part[];
}

/** All of a game that a table's page loads at first, beside the actions that its board imports. */
export interface Offers<V = unknown, O = unknown> extends Cover {
  /** Kept in the state, and shown in the GM's view, as `options`. */
  options: Form<O>;
  rules: Notes;
  questions: readonly Question<V>[];
  /** What people can tell the bots who play beside them, by id. The first is to do as they see fit. */
  orders?: Readonly<Record<string, string>>;
  /** The seats whose move it is, while no action is paused. None while anybody may act. */
  awaits?(view: V): readonly SeatId[];
}

/** The rules of a game, over its state `S`, a seat's view `V` and its options `O`. */
export interface Game<S = unknown, V = unknown, O = unknown> extends Offers<V, O> {
  /** The version of `S`. `migrations[n]` turns a state of version n into one of n + 1. */
  version: number;
  migrations: Readonly<Record<number, (state: Json) => Json>>;
  /** Checked after every command. It is what bounds the GM's overrides, and the size of the state. */
  schema: ZodType<S>;
  actions: readonly Action<S, V>[];
  checks: readonly Check[];
  setup(options: O): S;
  /** A player sits down at `play.seat`. */
  join(play: Play<S>, name: string): void;
  leave(play: Play<S>): void;
  /** The player at `play.seat` has another name, or is another person. For a game that keeps the name from `join`. */
  rename?(play: Play<S>, name: string): void;
  /**
   * Draws the consequences of an override, an undo or a cancelled action, such as an ending. `paused` says that an
   * action is under way, and `overridden` is what the GM changed by hand.
   */
  settle?(play: Play<S>, paused: boolean, overridden?: Path): void;
  /** What the log calls a value that the GM overrides, by its key, where the key would mean little to a player. */
  valueNames?: Readonly<Record<string, string>>;
  /** Follows every action that can roll, as part of it. It is asked before the action starts, and may give nothing. */
  after?(play: Play<S>): Rule | undefined;
  /** Whether this change has shown the players a secret, so that a player cannot take it back unasked. */
  reveals?(before: S, after: S): boolean;
  /** Keys of the state whose values a rule may replace but never changes. Copies share them, so their size costs nothing. */
  shared?: readonly string[];
  /** Those who may not share a name. An override or an undo that would make two alike is refused. */
  characters?(state: S): readonly Named[];
  /** Built field by field as its own type. It may share public objects with the state: nothing changes a view. */
  view(state: S, seat: SeatId): V;
}

export function hasPart(cover: Cover, part: Part): boolean {
  return cover.parts?.includes(part) ?? false;
}

export function actionOf<S, V>(game: Game<S, V>, id: string): Action<S, V> {
  for (const action of game.actions) if (action.id === id) return action;
  throw new Refusal(`This game has no action "${id.slice(0, 40)}".`, "illegal");
}

/** The move with its input complete, or a refusal with its reason. */
export function acceptMove<S, V>(game: Game<S, V>, state: S, seat: SeatId, sent: Move): Move {
  const action = actionOf(game, sent.action);
  const seen = { view: game.view(state, seat), seat, about: undefined };
  const blocked = whyBlocked(action, seen);
  if (blocked) throw new Refusal(blocked, "illegal");
  return { action: action.id, input: acceptInput(action, seen, sent.input) };
}

function* inOrder(first: Rule, second: Rule): Rule {
  yield* first;
  yield* second;
}

/** Starts an action. One that never pauses has already finished, and gives nothing. */
export function beginAction<S, V>(game: Game<S, V>, play: Play<S>, { action, input }: Move): Rule | undefined {
  const chosen = actionOf(game, action);
  if (chosen.run) {
    const after = game.after?.(play);
    return after ? inOrder(chosen.run(play, input), after) : chosen.run(play, input);
  }
  chosen.apply(play, input);
  return undefined;
}

/** A state of an earlier version, brought up to date. */
export function migrate(game: Game, state: Json, version: number): Json {
  if (version > game.version) {
    throw new Refusal("This table was saved by a newer Seance. Upgrade to open it.", "newer-version");
  }
  let current = state;
  for (let from = version; from < game.version; from++) {
    const step = game.migrations[from];
    if (!step) throw new Error(`${game.id} has no migration from version ${from}.`);
    current = step(current);
  }
  return current;
}
