import type { WholeGame } from "../../src/engine/whole-game.ts";
import { type Plan, runStudy } from "../../src/lab/study.ts";
import { playBatch } from "../../src/lab/tally.ts";

/** A study in this thread, with seed 1 unless the plan has one. */
export function studied(game: WholeGame, plan: Plan, progress = {}) {
  return runStudy(game, { seed: 1, ...plan }, { workers: [async (batch) => playBatch(game, batch)] }, progress);
}
