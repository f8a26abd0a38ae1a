import { didYouMean, matchName } from "../engine/names.ts";
import type { WholeGame } from "../engine/whole-game.ts";
import { Refusal } from "../refusal.ts";
import { GAMES } from "./index.ts";

/** What a list has for the game that a person named, whatever its letter case, spaces or hyphens. */
export function gameIn<T>(list: Readonly<Record<string, T>>, typed: string): T {
  const ids = Object.keys(list);
  const id = matchName(typed, ids);
  if (!id) throw new Refusal(`There is no game "${typed.slice(0, 60)}". ${didYouMean(typed, ids)}`, "unknown-game");
  return list[id] as T;
}

export async function loadGame(typed: string): Promise<WholeGame> {
  return gameIn(GAMES, typed)();
}
