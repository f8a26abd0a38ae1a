import type { Cover } from "../../engine/game.ts";
import type { GameUi } from "../ui/game-ui.ts";

/** A game as the first page shows it. Its rules and its board load only when wanted. */
export interface Listing {
  cover: Cover;
  /** The address of its picture, 320 by 180. Without one, a plain ghost stands in. */
  emblem?: string;
  load(): Promise<GameUi>;
}
