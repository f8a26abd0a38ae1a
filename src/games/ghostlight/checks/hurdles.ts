import type { Forecast } from "../../../engine/odds.ts";
import type { Ghost } from "../state/ghost.ts";
import type { Obstacle } from "../state/scenery.ts";
import type { Facts } from "../state/state.ts";
import { ethosFor } from "../state/whereabouts.ts";
import { difficultySide } from "./contest.ts";
import { ethosAgainst } from "./modifiers.ts";
import { type Opposition, type Push, pushOdds } from "./push.ts";

/** A difficulty in the Id: an obstacle, or one with no name that is made up on the spot. */
export type Hurdle = Pick<Obstacle, "name" | "difficulty" | "harmless">;

export function hurdleOpposition(facts: Facts, ghost: Ghost, { difficulty }: Hurdle): Opposition {
  return { theirs: difficultySide("The Id resists", difficulty), rule: "obstacle", extra: ethosAgainst(facts, ghost) };
}

export function hurdleOdds(facts: Facts, ghost: Ghost, push: Push, hurdle: Hurdle): Forecast[] {
  return [pushOdds(facts, ghost, push, hurdleOpposition(facts, ghost, hurdle))];
}

/** The Integrity that a failure costs, by Ethos + difficulty. */
export function failureDamage(danger: number): number {
  if (danger >= 14) return 3 + Math.floor((danger - 14) / 2);
  return Number(danger >= 7) + Number(danger >= 11);
}

export function damageAtStake(facts: Facts, ghost: Ghost, hurdle: Hurdle): number {
  if (ghost.realm === "ego" || hurdle.harmless || facts.scene.gentle) return 0;
  return failureDamage(ethosFor(facts) + hurdle.difficulty);
}
