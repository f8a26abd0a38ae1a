import type { Die } from "../dice/die.ts";
import type { Form } from "./fields.ts";
import type { Outcomes } from "./odds.ts";
import type { SeatId } from "./seat.ts";
import type { Sheet, SheetKind } from "./sheets.ts";

/** A game ready for bots to play out: its state, and the temperament in each seat. */
export interface StagedGame<S> {
  state: S;
  seats: readonly { id: SeatId; bot: string }[];
}

/** Who is in a staged game, by name. */
export interface LineUp {
  party: string[];
  foes: string[];
}

/** What the lab plays many times. `K` holds its `key=value` settings; the game's options are keys too. */
export interface Encounter<S = unknown, V = unknown, O = unknown, K = unknown> {
  /**
   * Every key has an initial value, which describes the cast, or with none makes the ready-made scenario.
   * Each of a key's values stages another game.
   */
  keys(cast: readonly Sheet[]): Form<K>;
  /** The options that nothing in the encounter calls on. The lab refuses to change them. */
  idle?: readonly string[];
  /** Lets a cast carry the numbers that a GM has edited. */
  house?: SheetKind;
  outcomes: Outcomes;
  /** The outcomes in which the players win. */
  wins: readonly string[];
  /** The number key that makes the opposition stronger. */
  strength: string;
  /** What `length` and `harm` count, such as "rounds". */
  units: { length: string; harm: string };
  /** Does the work that all runs share, and returns what makes a fresh state for each. */
  stage(keys: K, options: O, cast: readonly Sheet[]): (die: Die) => StagedGame<S>;
  lineUp(staged: S): LineUp;
  /** The word between the party and its foes, such as "against". */
  facing: string;
  outcome(state: S): string | undefined;
  measure(state: S): { length: number; harm: number };
  /** For "How dangerous is this?": a cast of the present party with each foe that the GM has. */
  matchups(gmView: V): Sheet[][];
  /** Tells the GM what a matchup carries over from the table, and what it does not. */
  carried: string;
}
