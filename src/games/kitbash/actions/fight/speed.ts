import type { Action, OfferContext } from "../../../../engine/action.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { blankPickField, pickField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { best, byId, findById } from "../../../../engine/lists.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import type { Buster, State } from "../../state/schema.ts";
import { fighterById, fighters, speedOf } from "../../view/fighters.ts";
import type { View } from "../../view/view.ts";
import { skillChoices } from "../effort.ts";
import { whyNobody } from "../fields.ts";

const BY_THE_NUMBERS = "numbers";

export const nameFastest: Action<State, View, { who: string }> = {
  id: "fastest",
  label: "Agree who is fastest",
  hint: "They open every round after the first, unless a ghost is faster than the whole crew.",
  by: "gm",
  rule: "agreed",
  blocked: ({ view }) => whyNobody(view),
  form({ view }) {
    const choices = [
      { value: BY_THE_NUMBERS, label: "Go by the numbers", hint: `Now ${best(fighters(view), speedOf)?.name}` },
      ...choicesAmong(fighters(view), (fighter) => ({ hint: `Speed ${speedOf(fighter)}` })),
    ];
    return { who: pickField("Fastest", choices, { initial: view.fight.fastest }) };
  },
  apply(play, { who }) {
    const agreed = fighterById(play.state, who);
    play.state.fight.fastest = agreed?.id ?? "";
    const text = agreed ? `The table agrees that ${agreed.name} is fastest.` : "The numbers decide who is fastest.";
    play.say(ALL, text, { rule: "agreed" });
  },
};

function sheetsInHand({ view, seat }: OfferContext<View>): Buster[] {
  return view.busters.filter((buster) => seat === GM || buster.seat === seat);
}

export const nameSpeedSkill: Action<State, View, { buster: string; skill: string }> = {
  id: "speed-skill",
  label: "Name a skill for speed",
  hint: "Any one that would help adds its dice to Athletics, to see who is fastest.",
  by: "anyone",
  rule: "speed-skill",
  blocked: (seen) => whyNone(sheetsInHand(seen), "There is no buster to do that for."),
  form: (seen) => ({
    buster: blankPickField("Buster", choicesAmong(sheetsInHand(seen))),
    skill(above) {
      const buster = byId(seen.view.busters, above.buster);
      return pickField("Skill", skillChoices(buster), { initial: buster.speedSkill });
    },
  }),
  apply(play, input) {
    const buster = byId(play.state.busters, input.buster);
    const skill = findById(buster.skills, input.skill);
    buster.speedSkill = skill?.id ?? "";
    const source = skill ? `Athletics and ${skill.name}` : "Athletics alone";
    play.say(ALL, `${buster.name}'s speed is ${speedOf(buster)}, from ${source}.`, { rule: "speed-skill" });
  },
};
