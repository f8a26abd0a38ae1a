import { config } from "zod";
import { requireAdventures } from "../../adventure/library.ts";
import { type PlaytestBatch, playtestBatch } from "../../adventure/playtesting/tally.ts";
import { requireLab } from "../../engine/whole-game.ts";
import { loadGame } from "../../games/load.ts";
import { type Batch, playBatch } from "../../lab/tally.ts";
import { serve } from "../ui/worker-calls.ts";

// The content security policy forbids the code that zod would compile.
config({ jitless: true });

serve(async (batch: Batch | PlaytestBatch) =>
  "scenario" in batch
    ? playBatch(requireLab(await loadGame(batch.scenario.game)), batch)
    : playtestBatch(requireAdventures(await loadGame(batch.game)), batch),
);
