import type { JsonObject } from "../../engine/json.ts";
import { errorsIn } from "../../engine/sheets.ts";
import type { AdventureGame } from "../library.ts";
import { type ReadAdventure, readAdventure } from "./read.ts";

export interface CheckedAdventure extends ReadAdventure {
  /** It has no errors, so it can be run. */
  ok: boolean;
}

/** Judges an adventure's fields, without `game` and `kind`, by their shape and by the game's rules. */
export function checkAdventure(game: AdventureGame, fields: JsonObject): CheckedAdventure {
  const { adventure, problems } = readAdventure(game.dialect, fields);
  if (adventure) problems.push(...game.adventures.review(adventure));
  return { adventure, problems, ok: errorsIn(problems).length === 0 };
}
