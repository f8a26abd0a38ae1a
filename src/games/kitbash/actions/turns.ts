import type { Action, OfferContext } from "../../../engine/action.ts";
import { choicesAmong } from "../../../engine/fields.ts";
import { blankPickField } from "../../../engine/kit/fields.ts";
import { whyNone } from "../../../engine/kit/reasons.ts";
import { best, byId, findById } from "../../../engine/lists.ts";
import { ALL, GM } from "../../../engine/seat.ts";
import { NO_SKILL, skillChoices } from "../hand.ts";
import {
  endFight,
  endTurn,
  fighterById,
  fighters,
  inMidTurn,
  seatInCharge,
  speedOf,
  startFight,
  whyNotMyTurn,
} from "../rounds.ts";
import type { Buster, State } from "../state.ts";
import { busterAt, myBuster, type View } from "../view.ts";
import { stepUp, whyNobody, whyNoGhost } from "./aim.ts";

const NO_FIGHT = "There is no fight.";

export const next: Action<State, View, { who: string }> = {
  id: "next",
  instant: true,
  label: "Pick who goes next",
  starts: "A turn",
  by: "anyone",
  rule: "next",
  blocked({ view, seat }) {
    const busy = inMidTurn(view);
    if (busy) return `${busy.name} has not finished.`;
    if (seat === GM) return whyNoGhost(view) ?? whyNobody(view);
    if (!view.fight.on) return NO_FIGHT;
    return view.fight.up || seatInCharge(view) !== seat ? "Whoever acted last picks who goes next." : undefined;
  },
  form: ({ view }) => ({
    who: blankPickField(
      view.fight.on ? "Next" : "Who starts it",
      choicesAmong(fighters(view), ({ name, acted }) => ({
        blocked: view.fight.on && acted ? `${name} has already acted this round.` : undefined,
      })),
    ),
  }),
  apply(play, { who }) {
    const { state } = play;
    const chosen = byId(fighters(state), who);
    if (!state.fight.on) return startFight(play, chosen);
    const picker = (
      state.fight.up || play.seat !== seatInCharge(state) ? undefined : fighterById(state, state.fight.last)
    )?.name;
    state.fight.up = who;
    play.say(ALL, () => `${picker ?? "The GM"} hands over to ${chosen.name}.`, { rule: "next" });
  },
};

const BY_THE_NUMBERS = "numbers";

export const nameFastest: Action<State, View, { who: string }> = {
  id: "fastest",
  label: "Agree who is fastest",
  hint: "They open every round after the first, unless a ghost is faster than the whole crew.",
  by: "gm",
  rule: "agreed",
  blocked: ({ view }) => whyNobody(view),
  form: ({ view }) => ({
    who: {
      ...blankPickField("Fastest", [
        { value: BY_THE_NUMBERS, label: "Go by the numbers", hint: `Now ${best(fighters(view), speedOf)?.name}` },
        ...choicesAmong(fighters(view), (fighter) => ({ hint: `Speed ${speedOf(fighter)}` })),
      ]),
      initial: view.fight.fastest || BY_THE_NUMBERS,
    },
  }),
  apply(play, { who }) {
    const agreed = fighterById(play.state, who);
    play.state.fight.fastest = agreed?.id ?? "";
    play.say(ALL, agreed ? `The table agrees that ${agreed.name} is fastest.` : "The numbers decide who is fastest.", {
      rule: "agreed",
    });
  },
};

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
      return { ...blankPickField("Skill", skillChoices(buster)), initial: buster.speedSkill || NO_SKILL };
    },
  }),
  apply(play, input) {
    const buster = byId(play.state.busters, input.buster);
    const skill = findById(buster.skills, input.skill);
    buster.speedSkill = skill?.id ?? "";
    play.say(
      ALL,
      `${buster.name}'s speed is ${speedOf(buster)}, from Athletics ${skill ? `and ${skill.name}` : "alone"}.`,
      {
        rule: "speed-skill",
      },
    );
  },
};

function sheetsInHand({ view, seat }: OfferContext<View>): Buster[] {
  return view.busters.filter((buster) => seat === GM || buster.seat === seat);
}

export const stopFight: Action<State, View, object> = {
  id: "stop-fight",
  label: "Call off the fight",
  by: "gm",
  blocked: ({ view }) => (view.fight.on ? undefined : NO_FIGHT),
  apply: endFight,
};

export const hold: Action<State, View, object> = {
  id: "hold",
  // It may end the round, and a new one can show a ghost's speed.
  reveals: true,
  label: "Hold steady",
  hint: "Pass your turn, and keep any lasso.",
  by: "player",
  rule: "lasso",
  blocked: (seen) => whyNotMyTurn(seen) ?? (seen.view.fight.on ? undefined : NO_FIGHT),
  apply(play) {
    const buster = stepUp(play, myBuster(play.state, play.seat).lasso?.ghost);
    play.say(ALL, () => `${buster.name} ${buster.lasso ? "digs in and holds the lasso" : "waits for an opening"}.`);
    endTurn(play, buster);
  },
};

export const pickUp: Action<State, View, object> = {
  id: "pick-up",
  reveals: true,
  label: "Pick up your wand",
  hint: "It takes your turn.",
  by: "player",
  rule: "panic-chart",
  blocked: (seen) =>
    whyNotMyTurn(seen) ?? (myBuster(seen.view, seen.seat).wandDropped ? undefined : "You have your wand."),
  apply(play) {
    const buster = stepUp(play);
    buster.wandDropped = false;
    play.say(ALL, () => `${buster.name} reels the wand back in by its cable.`);
    endTurn(play, buster);
  },
};

export function shakeCost({ slime }: Buster): number {
  return Math.ceil(slime / 3);
}

export function whyNoShake(buster: Buster | undefined): string | undefined {
  if (!buster || buster.slime === 0) return "You are not slimed.";
  if (buster.slimedThisRound) return "Slime cannot be shaken off until the next round.";
  return buster.cool < shakeCost(buster)
    ? `That takes ${shakeCost(buster)} Cool, and you have ${buster.cool}.`
    : undefined;
}

export const shakeOff: Action<State, View, object> = {
  id: "shake-off",
  label: "Shake off the slime",
  hint: "It costs Cool, but not your turn.",
  by: "player",
  rule: "shake-off",
  blocked: ({ view, seat }) => whyNoShake(busterAt(view, seat)),
  stakes: ({ view, seat }) => [`It costs ${shakeCost(myBuster(view, seat))} Cool.`],
  apply(play) {
    const buster = myBuster(play.state, play.seat);
    const cost = shakeCost(buster);
    buster.cool -= cost;
    buster.slime = 0;
    play.say(ALL, () => `${buster.name} spends ${cost} Cool and shakes off the slime.`, { rule: "shake-off" });
  },
};
