import { didYouMean, matchName } from "../engine/names.ts";
import type { WholeGame } from "../engine/whole-game.ts";
import { Refusal } from "../refusal.ts";
import { GAMES } from "./index.ts";

/** The id of the game that a person named, whatever its letter case, spaces or hyphens. */
export function gameNamed(typed: string): string {
  const ids = Object.keys(GAMES);
  const id = matchName(typed, ids);
  if (!id) throw new Refusal(`There is no game "${typed.slice(0, 60)}". ${didYouMean(typed, ids)}`, "unknown-game");
  return id;
}

export async function loadGame(typed: string): Promise<WholeGame> {
  return (GAMES[gameNamed(typed)] as () => Promise<WholeGame>)();
}
