import type { Question } from "../../../../engine/action.ts";
import { askAll } from "../../../../engine/ask.ts";
import { choicesFrom } from "../../../../engine/fields.ts";
import { pickField } from "../../../../engine/kit/fields.ts";
import { best, byId } from "../../../../engine/lists.ts";
import { forecast, type Outcomes } from "../../../../engine/odds.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { capitalised, plural } from "../../../../engine/words.ts";
import type { Use } from "../../catalogue/skills.ts";
import type { Attribute, Defence } from "../../catalogue/terms.ts";
import { type Effort, effortFields, handOf, handStakes, sizeOf, type Task, usualEffort } from "../../checks/hand.ts";
import { busterRoll, type Hand, netOf, successes, type Thrown } from "../../checks/rolls.ts";
import type { Buster, State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { checkNerve } from "../crew/panic.ts";

export interface Threat {
  what: string;
  successes: number;
  defence: Defence;
  /** What it does if it lands. */
  stake: string;
}

export interface Defending extends Effort {
  attribute: Attribute;
}

const DEFENSIVE_USES: Record<Attribute, Use> = {
  athletics: "dodge",
  technology: "wand",
  contact: "nerve",
  academics: "lore",
};

export function defenceTask(attribute: Attribute): Task {
  return { attribute, use: DEFENSIVE_USES[attribute], rule: "attack", sudden: true };
}

function openTo(buster: Buster, defence: Defence): Attribute[] {
  if (defence !== "either") return [defence];
  return buster.wandDropped ? ["athletics"] : ["athletics", "technology"];
}

export function defenceHand(view: View, buster: Buster, input: Defending): Hand {
  return handOf(view, buster, defenceTask(input.attribute), input, "defends");
}

function usualDefence(buster: Buster, attribute: Attribute): Defending {
  return { attribute, ...usualEffort(buster, defenceTask(attribute)) };
}

export function bestDefence(view: View, buster: Buster, defence: Defence): Defending {
  const ways = openTo(buster, defence).map((attribute) => usualDefence(buster, attribute));
  return best(ways, (way) => sizeOf(defenceHand(view, buster, way))) as Defending;
}

const DEFENDED: Outcomes = { hit: { label: "It lands", tone: "bad" }, safe: { label: "Safe", tone: "good" } };

export function* defenceOutcome(attack: number, hand: Hand): Rule<string> {
  return netOf(attack, (yield* busterRoll(hand)).total) > 0 ? "hit" : "safe";
}

export const defend: Question<View, Threat & { buster: string }, Defending> = {
  id: "defend",
  rule: "attack",
  title: ({ about }) => `${about.what} comes at you with ${successes(about.successes)}. Defend!`,
  form({ view, about }) {
    const buster = byId(view.busters, about.buster);
    const choices = choicesFrom(openTo(buster, about.defence), (way) => ({
      label: `${capitalised(way)}, ${plural(sizeOf(defenceHand(view, buster, usualDefence(buster, way))), "die", "dice")}`,
    }));
    const initial = bestDefence(view, buster, about.defence).attribute;
    return {
      attribute: pickField("Defend with", choices, { initial, advanced: choices.length === 1 }),
      ...effortFields<Defending>(view, buster, ({ attribute }) => defenceTask(attribute)),
    };
  },
  odds: ({ view, about }, input) => [
    forecast(
      () => defenceOutcome(about.successes, defenceHand(view, byId(view.busters, about.buster), input)),
      DEFENDED,
    ),
  ],
  stakes: ({ view, about }, input) => [
    about.stake,
    handStakes(defenceHand(view, byId(view.busters, about.buster), input)),
  ],
};

const UNHARMED: Record<Attribute, string> = {
  athletics: "gets out of the way",
  technology: "fends it off with the wand",
  contact: "is not impressed",
  academics: "has read about this, and is ready for it",
};

/** Each target defends against one roll. `land` is told by how much it beats them. */
export function* strike(
  play: Play<State>,
  targets: readonly Buster[],
  threat: Threat,
  land: (target: Buster, net: number) => void,
): Rule {
  if (threat.successes === 0) {
    play.say(ALL, () => `${threat.what} comes to nothing.`, { rule: "attack" });
    return;
  }
  const asked = targets.map(({ id, seat }) => ({ seat, about: { buster: id, ...threat } }));
  const answers = yield* askAll(defend, asked);
  const defences: { target: Buster; hand: Hand; thrown: Thrown }[] = [];
  for (const [i, target] of targets.entries()) {
    const way = answers[i] as Defending;
    const hand = defenceHand(play.state, target, way);
    const thrown = yield* busterRoll(hand);
    const net = netOf(threat.successes, thrown.total);
    if (net > 0) land(target, net);
    else
      play.say(ALL, () => `${target.name} ${UNHARMED[way.attribute]}.`, {
        rule: thrown.total === threat.successes ? "ties" : undefined,
      });
    defences.push({ target, hand, thrown });
  }
  // Panic can spread Stress, which must not change the dice that another defender has already chosen.
  for (const { target, hand, thrown } of defences) yield* checkNerve(play, target, hand, thrown);
}
