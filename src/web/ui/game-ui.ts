import type { ComponentType, JSX } from "preact";
import type { Game, Offers } from "../../engine/game.ts";
import type { SeatId } from "../../engine/seat.ts";

/** What each term of art means, in a plain sentence or two. Text is marked where it has a term, spelt just so, or its plural. */
export type Terms = Readonly<Record<string, string>>;

/** A sheet that can be printed. */
export interface Printable {
  id: string;
  label: string;
  /** To be filled in by hand. */
  blank?: boolean;
  /** Black on white, 180 mm wide and at most 245 mm to a page. The paper and the credit are added around it. */
  page: JSX.Element;
}

/** A small game's `rules` may be all of them. A larger one gives its offers, and loads the `whole` when that is needed. */
type Rules<V> = { rules: Game<unknown, V>; whole?: never } | { rules: Offers<V>; whole(): Promise<Game<unknown, V>> };

/** A game's own part of the page. `src/web/games/ID/ui.tsx` exports one as `ui`, and imports any theme. */
export type GameUi<V = unknown> = Rules<V> & Screens<V>;

/** The rules with every action, and the schemas. */
export async function wholeOf<V>(ui: GameUi<V>): Promise<Game<unknown, V>> {
  return ui.whole ? ui.whole() : ui.rules;
}

/** The same with the ready-made foes, to read an adventure by. */
export function withModelsOf(ui: GameUi): Promise<Game> {
  return ui.withModels?.() ?? wholeOf(ui);
}

interface Screens<V> {
  /** For a game whose ready-made foes are secrets, and so kept out of the rules that a player may load. */
  withModels?(): Promise<Game>;
  /** The centre of the screen. It reads the table with `useTable`, and its headings start at `h2`. */
  Board: ComponentType;
  /** A few paragraphs in our own words, with headings from `h3`. The rules reference and the credit follow it. */
  HowToPlay?: ComponentType;
  /** Loads what this seat can print, the likeliest first. */
  print?(): Promise<{ printables(view: V, seat: SeatId): Printable[] }>;
  /**
   * Loads the builder of a foe, for the editor of adventures. It begins from `start`, a sheet of the dialect's kind, and
   * saves by an action whose input has the `sheet`.
   */
  foeBuilder?(): Promise<ComponentType<{ start: never; onDone(): void }>>;
  /** The ids of the questions that the board asks itself. The dock then has only the way back, and the way to the board. */
  asksOnBoard?: readonly string[];
  /** Loads the game's terms of art. */
  terms?(): Promise<{ terms: Terms }>;
  /** A tip that teaches what this seat can do now. Each is shown until it is dismissed, so keep its words fixed. */
  hint?(view: V, seat: SeatId): string | undefined;
}
