import type { Answers } from "../engine/fields.ts";
import type { Sheet } from "../engine/sheets.ts";
import type { LabGame } from "../engine/whole-game.ts";
import { namesText } from "./phrases.ts";
import { isIdle, lineUpOf, scenarioOf } from "./scenario.ts";

export interface Matchup {
  /** Its foes. */
  name: string;
  /** The table's options. */
  keys: Answers;
  cast: Sheet[];
}

/** The present party against each foe that the GM has, under the table's rules. */
export function matchupsOf(game: LabGame, gmView: { options: Answers }): Matchup[] {
  const keys = Object.fromEntries(Object.entries(gmView.options).filter(([key]) => !isIdle(game, key)));
  return game.encounter.matchups(gmView).map((cast) => {
    return { name: namesText(lineUpOf(game, scenarioOf(game, cast, keys)).foes), keys, cast };
  });
}
