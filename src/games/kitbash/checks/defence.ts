import { best } from "../../../engine/lists.ts";
import type { Rule } from "../../../engine/rule.ts";
import type { SkillUse } from "../catalogue/skills.ts";
import type { Attribute, Defence } from "../catalogue/terms.ts";
import type { Buster } from "../state/schema.ts";
import type { View } from "../view/view.ts";
import { type Effort, handOf, sizeOf, type Task, usualEffort } from "./hand.ts";
import { busterRoll, type Hand, netOf } from "./rolls.ts";

export interface Defending extends Effort {
  attribute: Attribute;
}

const DEFENSIVE_USES: Record<Attribute, SkillUse> = {
  athletics: "dodge",
  technology: "wand",
  contact: "nerve",
  academics: "lore",
};

export function defenceTask(attribute: Attribute): Task {
  return { attribute, use: DEFENSIVE_USES[attribute], rule: "attack", sudden: true };
}

/** The attributes that a buster may defend with. */
export function openTo(buster: Buster, defence: Defence): Attribute[] {
  if (defence !== "either") return [defence];
  return buster.wandDropped ? ["athletics"] : ["athletics", "technology"];
}

export function defenceHand(view: View, buster: Buster, input: Defending): Hand {
  return handOf(view, buster, defenceTask(input.attribute), input, "defends");
}

export function usualDefence(buster: Buster, attribute: Attribute): Defending {
  return { attribute, ...usualEffort(buster, defenceTask(attribute)) };
}

export function bestDefence(view: View, buster: Buster, defence: Defence): Defending {
  const ways = openTo(buster, defence).map((attribute) => usualDefence(buster, attribute));
  return best(ways, (way) => sizeOf(defenceHand(view, buster, way))) as Defending;
}

export function* defenceOutcome(attack: number, hand: Hand): Rule<string> {
  return netOf(attack, (yield* busterRoll(hand)).total) > 0 ? "hit" : "safe";
}
