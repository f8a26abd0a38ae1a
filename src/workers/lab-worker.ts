import { requireAdventures } from "../adventure/library.ts";
import { type PlaytestBatch, type PlaytestTally, playtestBatch } from "../adventure/playtesting/tally.ts";
import { requireLab } from "../engine/whole-game.ts";
import { loadGame } from "../games/load.ts";
import { type Batch, playBatch, type Tally } from "../lab/tally.ts";

export async function simulate(batch: Batch): Promise<Tally> {
  return playBatch(requireLab(await loadGame(batch.scenario.game)), batch);
}

export async function playtest(batch: PlaytestBatch): Promise<PlaytestTally> {
  return playtestBatch(requireAdventures(await loadGame(batch.game)), batch);
}
