import type { Ghost } from "../state/ghost.ts";
import type { Obstacle } from "../state/scenery.ts";
import type { Facts } from "../state/state.ts";
import { ethosFor } from "../state/whereabouts.ts";
import { strongest } from "./push.ts";
import { shortOfCorpus } from "./reach.ts";

/** How far a ghost's strongest Emotion is ahead of a difficulty in the Id. */
export function leadOver(facts: Facts, ghost: Ghost, difficulty: number): number {
  return (strongest(facts, ghost)?.strength ?? 0) - ethosFor(facts) - difficulty;
}

/** A rough measure by which to pick among obstacles, far cheaper than their odds. */
export function leadAt(facts: Facts, ghost: Ghost, { realm, difficulty, effect }: Obstacle): number {
  if (realm === "id") return leadOver(facts, ghost, difficulty);
  const strength = strongest(facts, ghost, "world")?.strength ?? 0;
  return strength - facts.house.effects[effect] - Math.max(0, shortOfCorpus(facts, ghost));
}
