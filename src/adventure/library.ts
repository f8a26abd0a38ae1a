import type { Die } from "../dice/die.ts";
import type { Move } from "../engine/action.ts";
import type { BotContext } from "../engine/bots.ts";
import type { Problem } from "../engine/sheets.ts";
import { type GameWith, requireParts, type WholeGame } from "../engine/whole-game.ts";
import type { Adventure, Effect, Kind, Season } from "./format.ts";
import type { StoryGame } from "./game.ts";
import type { StoryState, StoryView } from "./state.ts";

export interface Generated {
  adventure: Adventure;
  /** The keys of the pieces that it was made from, which are not dealt again until the others have been. */
  pieces: string[];
}

/** How the editor and the booklet show a field. */
export interface FieldLabel {
  label: string;
  hint?: string;
  /** What one item of a list is called, where that is not the label's singular. */
  one?: string;
  /** Unset, this flag is not simply false, so it can be set either way or left alone. */
  threeWay?: boolean;
  /** What its listed values are called, where that is not their keys. */
  values?: Readonly<Record<string, string>>;
  /** It holds the name of a part of one of these kinds. A game says so in its dialect's `naming`. */
  names?: readonly Kind[];
  /** Texts to offer as it is typed. */
  offers?: readonly string[];
  /** With `names`, it may hold any other text too. */
  open?: boolean;
}

/** By `key`, or by `owner.key`, such as `clues.tn` or `test.skill`. */
export type FieldLabels = Readonly<Record<string, FieldLabel>>;

/** A game's own stories, and what its bots need to run any other. A player's page never loads it. */
export interface Library<S = StoryState, V = StoryView> {
  /** What Play now begins with. */
  season(): Season | undefined;
  /** A new adventure for the table that the GM sees. */
  generate(die: Die, view: V): Generated;
  /** Gives an adventure what the game's usual course cannot do without. With nothing missing, it is the same object. */
  complete(adventure: Adventure, die: Die, view: V): Adventure;
  /** What is wrong with an adventure by this game's own rules. */
  review(adventure: Adventure): Problem[];
  /** What the game's own course may bring about unasked, such as a tick or a foe's entrance. The checker counts on it. */
  brings?(adventure: Adventure): Effect[];
  /** A player's move that asks for another story, once one has ended. */
  again(seen: BotContext<V>): Move | undefined;
  /** For the fields that the game adds, where their keys do not say enough. */
  labels?: FieldLabels;
  /** What the story has cost the party so far, and in what, such as "hit points". */
  harm: { unit: string; of(state: S): number };
}

export type AdventureGame = StoryGame<StoryState, StoryView> &
  GameWith<"bots" | "solo", StoryState, StoryView> & { adventures: Library };

/** What a file can be checked by. A player's page has the rules alone, and so misses what only the library can tell. */
export type CheckableGame = StoryGame & { adventures?: Pick<Library, "review" | "brings"> };

export function requireAdventures(game: WholeGame): AdventureGame {
  return requireParts(game, "adventures", "bots", "solo") as WholeGame as AdventureGame;
}
