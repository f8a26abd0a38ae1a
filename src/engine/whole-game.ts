import { Refusal } from "../refusal.ts";
import type { Bots, Inspiration, Solo } from "./bots.ts";
import type { Encounter } from "./encounter.ts";
import type { Game, Part } from "./game.ts";
import type { SheetKind } from "./sheets.ts";

/** A game with whichever optional parts it has. A table's page loads only the `Game`. */
export interface WholeGame<S = unknown, V = unknown, O = unknown> extends Game<S, V, O> {
  bots?: Bots<S, V>;
  /** It needs `bots`. */
  solo?: Solo<V>;
  inspirations?: readonly Inspiration<V>[];
  /** It needs `bots`. */
  encounter?: Encounter<S, V, O>;
  sheets?: readonly SheetKind[];
  /** It needs `solo`. `src/adventure` knows what it holds. */
  adventures?: object;
}

export type GameWith<P extends Part, S = unknown, V = unknown, O = unknown> = WholeGame<S, V, O> &
  Required<Pick<WholeGame<S, V, O>, P>>;

/** What the lab can play. */
export type LabGame<S = unknown, V = unknown> = GameWith<"bots" | "encounter", S, V>;

const PARTS: Readonly<Record<Part, string>> = {
  bots: "bots",
  solo: "solo play",
  inspirations: "ideas for a GM",
  encounter: "encounter for the lab",
  sheets: "character files",
  adventures: "adventures",
};

/** The game, or a refusal that names the part which it lacks. */
export function requireParts<P extends Part>(game: WholeGame, ...parts: P[]): GameWith<P> {
  const lacking = parts.find((part) => game[part] === undefined);
  if (lacking) throw new Refusal(`${game.title} has no ${PARTS[lacking]}.`, "illegal");
  return game as GameWith<P>;
}

export function requireLab(game: WholeGame): LabGame {
  return requireParts(game, "encounter", "bots");
}
