import type { Action } from "../../../../engine/action.ts";
import { choicesAmong, choicesFrom } from "../../../../engine/fields.ts";
import { numberField, pickField } from "../../../../engine/kit/fields.ts";
import { byId, namesOf } from "../../../../engine/lists.ts";
import { forecast, type Outcomes } from "../../../../engine/odds.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { capitalised, listed, plural } from "../../../../engine/words.ts";
import { DEFENCES, type Defence } from "../../catalogue/terms.ts";
import { bestDefence, defenceHand, defenceOutcome } from "../../checks/defence.ts";
import { type GhostHand, ghostRoll, passes } from "../../checks/rolls.ts";
import type { Ability, Buster, State } from "../../state/schema.ts";
import type { SeenGhost, View } from "../../view/view.ts";
import { bump, scare } from "../crew/harm.ts";
import { bustersField } from "../fields.ts";
import { strike } from "../fight/defence.ts";
import { endTurn } from "../fight/rounds.ts";
import { boost, feedOnOnes } from "./pke.ts";
import { beginGhostTurn, ghostTurnOffer, likelyTarget } from "./turn.ts";

export const defenceChoices = choicesFrom(DEFENCES, (value) => ({
  label: value === "either" ? "Athletics or Technology" : capitalised(value),
}));

interface AbilityUse {
  ghost: string;
  ability: string;
  targets: string[];
  boost: number;
  defence: Defence;
}

export function isHarmful({ kind }: Ability): boolean {
  return kind === "attack" || kind === "fright";
}

function stakeOf({ house }: View, { kind }: Ability): string {
  if (kind === "attack") return `A hit costs ${plural(house.harm.bumpsPerSuccess, "Bump")} for each 6 that it wins by.`;
  if (kind === "fright") return `A hit gives ${house.stress.perScare} Stress.`;
  return "It does no harm. The GM says what it does.";
}

function land(play: Play<State>, { name, kind }: Ability, target: Buster, net: number): void {
  if (kind === "attack") bump(play, target, net * play.state.house.harm.bumpsPerSuccess, "bumps");
  else if (kind === "fright") scare(play, [target]);
  else play.say(ALL, () => `${name} works on ${target.name}.`, { rule: "attack" });
}

function abilityOf(view: View, input: Pick<AbilityUse, "ghost" | "ability">): Ability {
  return byId(byId(view.ghosts, input.ghost).abilities, input.ability);
}

function abilityHand(ghost: SeenGhost, ability: Ability, boosted: number, at = ""): GhostHand {
  const modifiers = [{ label: ability.name, value: ability.dice, on: "dice" as const }];
  if (boosted > 0) modifiers.push({ label: "PKE spent", value: boosted, on: "dice" });
  const label = `${ghost.name} uses ${ability.name}${at && ` on ${at}`}`;
  return { label, rule: boosted > 0 ? "boost" : "attack", dice: ability.dice + boosted, modifiers };
}

const LANDS: Outcomes = { safe: { label: "Fails", tone: "poor" }, hit: { label: "Works", tone: "good" } };

const haunting = ghostTurnOffer(({ name, abilities }) =>
  abilities.length === 0 ? `${name} has no abilities.` : undefined,
);

export const haunt: Action<State, View, AbilityUse> = {
  id: "haunt",
  label: "Use an ability",
  hint: "On one buster, several, or the room.",
  by: "gm",
  rule: "attack",
  blocked: haunting.blocked,
  form: ({ view }) => ({
    ghost: haunting.field(view),
    ability({ ghost }) {
      const { abilities } = byId(view.ghosts, ghost);
      const choices = choicesAmong(abilities, ({ name, dice, kind }) => ({
        label: `${name} ${dice}`,
        hint: capitalised(kind),
      }));
      return pickField("Ability", choices);
    },
    targets(above) {
      const likely = likelyTarget(view);
      return bustersField(view, "Against", likely && isHarmful(abilityOf(view, above)) ? [likely] : [], 0);
    },
    boost({ ghost }) {
      const { pke } = byId(view.ghosts, ghost);
      return numberField("PKE to spend", 0, pke, { hint: `It has ${pke}. Each adds a die.`, rule: "boost" });
    },
    defence: (above) =>
      pickField("They defend with", defenceChoices, { initial: abilityOf(view, above).defence, advanced: true }),
  }),
  odds({ view }, input) {
    const hand = abilityHand(byId(view.ghosts, input.ghost), abilityOf(view, input), input.boost);
    function* outcome(id?: string): Rule<string> {
      const thrown = yield* ghostRoll(hand);
      if (!id) return passes(thrown) ? "hit" : "safe";
      const target = byId(view.busters, id);
      return yield* defenceOutcome(thrown.total, defenceHand(view, target, bestDefence(view, target, input.defence)));
    }
    if (input.targets.length === 0) return [forecast(outcome, LANDS)];
    return input.targets.map((id) => forecast(() => outcome(id), LANDS, byId(view.busters, id).name));
  },
  stakes: ({ view }, input) => [
    stakeOf(view, abilityOf(view, input)),
    `It is left with ${byId(view.ghosts, input.ghost).pke - input.boost} PKE to defend with, plus any 1s.`,
  ],
  *run(play, input) {
    const { state } = play;
    const ability = abilityOf(state, input);
    const familiar = ability.known && state.fight.round > 1;
    const ghost = beginGhostTurn(play, input.ghost, familiar ? "" : ability.text);
    const targets = input.targets.map((id) => byId(state.busters, id));
    ability.known = true;
    boost(play, ghost, input.boost);
    const thrown = yield* ghostRoll(abilityHand(ghost, ability, input.boost, listed(namesOf(targets))));
    feedOnOnes(play, ghost, thrown);
    if (targets.length === 0 && passes(thrown)) play.say(ALL, () => `${ability.name} works.`, { rule: "unopposed" });
    const stake = stakeOf(state, ability);
    const threat = { what: ability.name, successes: thrown.total, defence: input.defence, stake };
    yield* strike(play, targets, threat, (target, net) => land(play, ability, target, net));
    endTurn(play, ghost);
  },
};
