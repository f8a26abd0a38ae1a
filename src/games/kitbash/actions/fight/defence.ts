import type { Question } from "../../../../engine/action.ts";
import { askAll } from "../../../../engine/ask.ts";
import { choicesFrom } from "../../../../engine/fields.ts";
import { pickField } from "../../../../engine/kit/fields.ts";
import { byId, mapped } from "../../../../engine/lists.ts";
import { forecast, type Outcomes } from "../../../../engine/odds.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { capitalised, plural } from "../../../../engine/words.ts";
import type { Attribute, Defence } from "../../catalogue/terms.ts";
import {
  bestDefence,
  type Defending,
  defenceHand,
  defenceOutcome,
  defenceTask,
  openTo,
  usualDefence,
} from "../../checks/defence.ts";
import { sizeOf } from "../../checks/hand.ts";
import { busterRoll, type Hand, netOf, sixes, type Thrown } from "../../checks/rolls.ts";
import type { Buster, State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { checkNerve } from "../crew/panic.ts";
import { effortFields, handStakes } from "../effort.ts";

export interface Threat {
  what: string;
  successes: number;
  defence: Defence;
  /** What it does if it lands. */
  stake: string;
}

const DEFENDED: Outcomes = { hit: { label: "It lands", tone: "bad" }, safe: { label: "Safe", tone: "good" } };

export const defend: Question<View, Threat & { buster: string }, Defending> = {
  id: "defend",
  rule: "attack",
  title: ({ about }) => `${about.what} comes at you with ${sixes(about.successes)}. Defend!`,
  form({ view, about }) {
    const buster = byId(view.busters, about.buster);
    const choices = choicesFrom(openTo(buster, about.defence), (attribute) => {
      const dice = sizeOf(defenceHand(view, buster, usualDefence(buster, attribute)));
      return { label: `${capitalised(attribute)}, ${plural(dice, "die", "dice")}` };
    });
    const initial = bestDefence(view, buster, about.defence).attribute;
    return {
      attribute: pickField("Defend with", choices, { initial, advanced: choices.length === 1 }),
      ...effortFields<Defending>(view, buster, ({ attribute }) => defenceTask(attribute)),
    };
  },
  odds({ view, about }, input) {
    const hand = defenceHand(view, byId(view.busters, about.buster), input);
    return [forecast(() => defenceOutcome(about.successes, hand), DEFENDED)];
  },
  stakes({ view, about }, input) {
    return [about.stake, handStakes(defenceHand(view, byId(view.busters, about.buster), input))];
  },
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
  const asked = mapped(targets, ({ id, seat }) => ({ seat, about: { buster: id, ...threat } }));
  const answers = yield* askAll(defend, asked);
  const defences: { target: Buster; hand: Hand; thrown: Thrown }[] = [];
  for (const [i, target] of targets.entries()) {
    const way = answers[i] as Defending;
    const hand = defenceHand(play.state, target, way);
    const thrown = yield* busterRoll(hand);
    const net = netOf(threat.successes, thrown.total);
    const tied = thrown.total === threat.successes;
    if (net > 0) land(target, net);
    else play.say(ALL, () => `${target.name} ${UNHARMED[way.attribute]}.`, { rule: tied ? "ties" : undefined });
    defences.push({ target, hand, thrown });
  }
  // Panic can spread Stress, which must not change the dice that another defender has already chosen.
  for (const { target, hand, thrown } of defences) yield* checkNerve(play, target, hand, thrown);
}
