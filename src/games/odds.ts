import { type CheckOdds, checkOdds, checkOf } from "../engine/check-odds.ts";
import type { Answers } from "../engine/fields.ts";
import type { Game } from "../engine/game.ts";
import { CHECKS_ALONE } from "./index.ts";
import { gameIn } from "./load.ts";

export type GameChecks = Pick<Game, "id" | "title" | "checks">;

export async function loadChecks(typed: string): Promise<GameChecks> {
  const [{ cover }, { CHECKS }] = await gameIn(CHECKS_ALONE, typed)();
  return { ...cover, checks: CHECKS };
}

/** The exact odds of a game's check, by the rule that play uses. */
export async function gameOdds(game: string, check: string, keys: Answers = {}): Promise<CheckOdds> {
  return checkOdds(checkOf(await loadChecks(game), check), keys);
}
