import { requireLab } from "../engine/whole-game.ts";
import { loadGame } from "../games/load.ts";
import { type Batch, playBatch, type Tally } from "../lab/tally.ts";

export default async function play(batch: Batch): Promise<Tally> {
  return playBatch(requireLab(await loadGame(batch.scenario.game)), batch);
}
