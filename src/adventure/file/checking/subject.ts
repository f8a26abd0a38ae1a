import { foldName, nearestName } from "../../../engine/names.ts";
import { type Book, bookOf, scriptOf } from "../../book.ts";
import type { Dialect } from "../../dialect.ts";
import type { Adventure, Effect } from "../../format.ts";
import type { CheckableGame } from "../../library.ts";
import { type Item, itemsIn, type Use, usesIn } from "./uses.ts";

/** What the earlier adventures of a season can have left for this one. */
export interface Past {
  /** The names of their people and foes. */
  met: readonly string[];
  facts: readonly string[];
  finished: readonly string[];
  /** The names of this adventure and of those after it. */
  toCome: readonly string[];
}

/** A search for the nearest name is slow, and nobody mends more slips than this at one go. */
const MOST_GUESSES = 40;

/** An adventure that is being checked, with what several checks look up. */
export class Subject {
  readonly dialect: Dialect;
  readonly book: Book;
  readonly items: Item[];
  readonly uses: Use[];
  /** The effects of the game's own course. */
  readonly brought: readonly Effect[];
  /** The folded names that mistyped ones were probably meant to be. */
  readonly meant = new Set<string>();
  private guesses = 0;

  constructor(
    game: CheckableGame,
    readonly adventure: Adventure,
    readonly past: Past | undefined,
  ) {
    this.dialect = game.dialect;
    this.book = bookOf(scriptOf(adventure));
    this.items = itemsIn(adventure);
    this.uses = usesIn(game.dialect, this.items);
    this.brought = game.adventures?.brings?.(adventure) ?? [];
  }

  /** "Did you mean…?", if any known name is close. */
  guess(typed: string, known: () => readonly string[]): string | undefined {
    const nearest = this.guesses++ < MOST_GUESSES ? nearestName(typed, known()) : undefined;
    if (nearest === undefined) return undefined;
    this.meant.add(foldName(nearest));
    return `Did you mean "${nearest}"?`;
  }
}
