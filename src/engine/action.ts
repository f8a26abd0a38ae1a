import { Refusal } from "../refusal.ts";
import type { Form } from "./fields.ts";
import { readForm } from "./forms.ts";
import type { RuleId } from "./notes.ts";
import type { Forecast } from "./odds.ts";
import type { Play, Rule } from "./rule.ts";
import { GM, NOBODY, type SeatId } from "./seat.ts";

/** All that offers, odds and refusals may depend on. It holds no secret, so they can leak none. */
export interface OfferContext<V, A = undefined> {
  view: V;
  seat: SeatId;
  about: A;
}

/** Something that a seat fills in: an action or a question. These run in the browser as well as on the server. */
export interface Offer<V, A, I> {
  id: string;
  /** The id of the rule behind it. */
  rule?: RuleId;
  form?(seen: OfferContext<V, A>): Form<I>;
  /** Its picks are shown one at a time, and the tap that completes them sends it. Put any text field first. */
  instant?: boolean;
  /** Why these answers, each legal alone, are not legal together. */
  objection?(seen: OfferContext<V, A>, input: I): string | undefined;
  /** The odds before committing. Several forecasts show a range of secret strengths. */
  odds?(seen: OfferContext<V, A>, input: I): Forecast[];
  /** What is at stake, shown beside the odds. */
  stakes?(seen: OfferContext<V, A>, input: I): string[];
  /** A warning that must be accepted first, for a loss that cannot be won back. */
  confirm?(seen: OfferContext<V, A>, input: I): string | undefined;
}

export interface Question<V, A = unknown, I = unknown> extends Offer<V, A, I> {
  title(seen: OfferContext<V, A>): string;
}

interface ActionOffer<V, I> extends Offer<V, undefined, I> {
  label: string;
  hint?: string;
  by: "gm" | "player" | "anyone";
  /** It shows a secret without a roll, so a player cannot take it back unasked. */
  reveals?: boolean;
  /** A player tries anything with it, so the GM may ask them for it as for a roll. */
  askable?: boolean;
  /**
   * What it starts for the whole table, such as "A round". Two people who press at once mean one round, so it is refused
   * while that is under way or queued, and when that began after its sender last heard from the table.
   */
  starts?: string;
  /** With this input it concerns its sender alone, and so is not refused for what it `starts`. */
  alone?(input: I): boolean;
  /** It means the same in any scene, as taking a character does, so a change of scene does not make it late. */
  anyScene?: boolean;
  /**
   * For an editor of something that others can change too: those parts of the input, as they are at the table now.
   * What is sent is then merged with whatever changed after its sender looked.
   */
  edits?(seen: OfferContext<V>, input: I): Partial<I> | undefined;
  /** The dice that its sender agrees to throw, in words. If they change while it waits in the queue, it is dropped. */
  pool?(seen: OfferContext<V>, input: I): string;
  /** Why it cannot be taken now. */
  blocked?(seen: OfferContext<V>): string | undefined;
}

/** May roll and ask. While another action is paused it waits in the queue. */
export interface RunningAction<S, V, I = unknown> extends ActionOffer<V, I> {
  run(play: Play<S>, input: I): Rule;
  apply?: never;
}

/** Never pauses, and goes on even while another action is paused: for edits, builders and the like. */
export interface ImmediateAction<S, V, I = unknown> extends ActionOffer<V, I> {
  apply(play: Play<S>, input: I): void;
  run?: never;
}

export type Action<S, V, I = unknown> = RunningAction<S, V, I> | ImmediateAction<S, V, I>;

/** An action by name, with its input: what a person sends and a bot returns. */
export interface Move {
  action: string;
  input: unknown;
}

export function move<S, V, I>(action: Action<S, V, I>, input: I): Move {
  return { action: action.id, input };
}

export function isFor(action: Pick<Action<unknown, unknown>, "by">, seat: SeatId): boolean {
  return seat !== NOBODY && (action.by === "anyone" || (action.by === "gm") === (seat === GM));
}

/** Why this seat cannot take the action now. */
export function whyBlocked<S, V, I>(action: Action<S, V, I>, seen: OfferContext<V>): string | undefined {
  if (isFor(action, seen.seat)) return action.blocked?.(seen);
  if (seen.seat === NOBODY) return "Spectators only watch.";
  return action.by === "gm" ? "Only the GM can do that." : "Only a player can do that.";
}

export function formOf<V, A, I>(offer: Offer<V, A, I>, seen: OfferContext<V, A>): Form<I> {
  return offer.form?.(seen) ?? ({} as Form<I>);
}

/** The legal input that `raw` gives, or a refusal with its reason. */
export function acceptInput<V, A, I>(offer: Offer<V, A, I>, seen: OfferContext<V, A>, raw: unknown): I {
  const input = readForm(formOf(offer, seen), raw);
  const objection = offer.objection?.(seen, input);
  if (objection) throw new Refusal(objection, "illegal");
  return input;
}
