import { didYouMean, matchName } from "../engine/names.ts";
import type { WholeGame } from "../engine/whole-game.ts";
import { Refusal } from "../refusal.ts";
import { GAMES } from "./index.ts";

/** The game that a person named, whatever its letter case, spaces or hyphens. */
export async function loadGame(typed: string): Promise<WholeGame> {
  const ids = Object.keys(GAMES);
  const load = GAMES[matchName(typed, ids) ?? ""];
  if (!load) throw new Refusal(`There is no game "${typed.slice(0, 60)}". ${didYouMean(typed, ids)}`, "unknown-game");
  return load();
}
