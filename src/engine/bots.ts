import type { Die } from "../dice/die.ts";
import { type Action, type Move, type Question, whyBlocked } from "./action.ts";
import { GM, type SeatId } from "./seat.ts";
import { capitalised } from "./words.ts";

/** All that a bot has. It remembers nothing between moves, so it survives a restart; a plot lives in the state. */
export interface BotContext<V> {
  view: V;
  seat: SeatId;
  die: Die;
  /** Whether anybody will read its words. When false, it should skip composing them. */
  narrate: boolean;
  /** The players' seats that have a person in them. A bot leaves the story's decisions to those. */
  people?: readonly SeatId[];
  /** The one of the game's `orders` that those people have given. */
  order?: string;
}

export interface Reply<V> {
  question: string;
  answer(seen: BotContext<V>, about: unknown): unknown;
}

export function reply<V, A, I>(question: Question<V, A, I>, answer: (seen: BotContext<V>, about: A) => I): Reply<V> {
  return { question: question.id, answer };
}

/** A temperament. Its inputs must be legal and complete: simulation trusts them, and the conformance suite checks. */
export interface Bot<V = unknown> {
  id: string;
  label: string;
  hint: string;
  /** Its next move, or nothing while it waits for somebody else. */
  act(seen: BotContext<V>): Move | undefined;
  /** One for every question that its seat can be asked. */
  replies: readonly Reply<V>[];
}

export function temperament<V>(id: string, hint: string, act: Bot<V>["act"], replies: readonly Reply<V>[]): Bot<V> {
  return { id, label: capitalised(id), hint, act, replies };
}

export interface Bots<S = unknown, V = unknown> {
  /** The first of each is the default. */
  gm: readonly Bot<V>[];
  player: readonly Bot<V>[];
  /** The seats worth offering a move now, in order. By default the GM's, then each player's. It saves building views. */
  due?(state: S): readonly SeatId[];
}

/** Whether the bot's seat could take the action now. */
export function mayTake<S, V, I>({ view, seat }: BotContext<V>, action: Action<S, V, I>): boolean {
  return whyBlocked(action, { view, seat, about: undefined }) === undefined;
}

export function botsFor<S, V>(bots: Bots<S, V>, seat: SeatId): readonly Bot<V>[] {
  return seat === GM ? bots.gm : bots.player;
}

export function botAnswer<V>(bot: Bot<V>, seen: BotContext<V>, question: string, about: unknown): unknown {
  for (const one of bot.replies) if (one.question === question) return one.answer(seen, about);
  throw new Error(`The ${bot.id} bot cannot answer "${question}".`);
}

/** Something for a GM to prepare with, from the same tables that the automated GM uses. */
export interface Inspiration<V = unknown> {
  id: string;
  label: string;
  /** The text to read, and the GM's move that would put it on the table. */
  make(die: Die, view: V): { text: string; move?: Move };
}

/** The table that "Play now" makes. The automated GM does the rest of the setting up. */
export interface Solo<V = unknown> {
  gm: string;
  partners: readonly { name: string; bot: string }[];
  /** Each player's first move, such as taking a ready-made character. */
  opening?(seen: BotContext<V>): Move;
  /** How the story ended, once it has. The automated GM then waits. */
  ending(view: V): string | undefined;
}
