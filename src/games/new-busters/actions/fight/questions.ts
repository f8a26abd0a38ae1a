import type { Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { numberField, pickField, pickOf } from "../../../../engine/kit/fields.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import { findById } from "../../../../engine/lists.ts";
import type { Forecast } from "../../../../engine/odds.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import type { SeatId } from "../../../../engine/seat.ts";
import { adjust, rollSuccesses, secretTest, type Test, testOf } from "../../checks/dice.ts";
import { actionLeft, chanceOf, powerLeft } from "../../checks/tests.ts";
import { effectOn } from "../../state/effects.ts";
import { called, mortalsIn, nameOf } from "../../state/lookup.ts";
import { type Fighter, isBuster, isGhost, type Mortal } from "../../state/people.ts";
import type { State, View } from "../../state/schema.ts";
import { conditionOf, whyUnable } from "../crew/condition.ts";

export interface Threat {
  who: string;
  against: string;
  /** The most dice that they can spend. */
  most: number;
  melee?: boolean;
}

export const defend: Question<View, Threat, { dice: number; how?: "dodge" | "parry" }> = {
  id: "defend",
  rule: "defence",
  title: ({ view, about }) => `${nameOf(view, about.who)}: defend against ${about.against}`,
  form: ({ about }) => ({
    dice: numberField("Action Pool dice", 0, about.most, {
      initial: Math.ceil(about.most / 2),
      hint: "They are gone until the next turn.",
    }),
    how: () => (about.melee ? pickOf("How", { dodge: "Dodge", parry: "Parry" }) : undefined),
  }),
  odds: ({ seat }, { dice }) => oddsToCancel(seat, dice),
};

function oddsToCancel(seat: SeatId, dice: number): Forecast[] {
  return [1, 3].map((needed) =>
    chanceOf(() => rollSuccesses(testOf(seat, "Defence", "defence", dice, 4)), `To cancel ${needed}`, needed),
  );
}

/** Against a power that is opposed, the dice join `will` dice at TN Power. Against any other they are rolled alone. */
export const resist: Question<View, { who: string; most: number; will?: number }, { dice: number }> = {
  id: "resist",
  rule: "warding",
  title: ({ view, about }) => `${nameOf(view, about.who)}: a ghostly power reaches for you. Resist?`,
  form: ({ about }) => ({
    dice: numberField("Power Pool dice", 0, about.most, {
      initial: Math.ceil(about.most / 2),
      hint: "They are gone until the next scene.",
    }),
  }),
  odds({ seat, about: { will } }, { dice }) {
    if (will === undefined) return oddsToCancel(seat, dice);
    return [2, 6, 10].map((power) =>
      chanceOf(
        () => rollSuccesses(testOf(seat, "Will", "opposed", will + dice, power)),
        `To cancel 1, if its Power is ${power}`,
      ),
    );
  },
};

/** Asks for Power Pool dice only of a buster who has some, and is awake to use them. */
export function* powerPoolOf(play: Play<State>, victim: Mortal, will?: number): Rule<number> {
  if (!isBuster(victim) || powerLeft(victim) === 0 || conditionOf(play.state, victim)) return 0;
  const { dice } = yield* ask(resist, seatOf(victim), { who: victim.id, most: powerLeft(victim), will });
  victim.powerUsed += dice;
  return dice;
}

export const FITTINGS = "fittings";

export const collateral: Question<View, { room: string | null; damage: number }, { victim: string }> = {
  id: "collateral",
  rule: "collateral",
  title: ({ about }) => `What takes ${about.damage} collateral damage?`,
  form: ({ view, about }) => ({
    victim: pickField("The stream hits", [
      { value: FITTINGS, label: "Walls and fittings" },
      ...choicesAmong([...view.things.filter(({ room }) => room === about.room), ...mortalsIn(view, about.room)]),
    ]),
  }),
};

/** Asks for a defence only of somebody who has one to make. */
export function* defenceOf(play: Play<State>, one: Fighter, against: string, melee = false): Rule<Test> {
  const { state } = play;
  const pinned = isGhost(one)
    ? (findById(state.sightings, one.id)?.holders.length ?? 0) > 0
    : effectOn(state, one.id, "bound") || whyUnable(state, one);
  const most = pinned ? 0 : actionLeft(one);
  const answer = most > 0 ? yield* ask(defend, seatOf(one), { who: one.id, against, most, melee }) : { dice: 0 };
  if (state.fight) one.actionUsed += answer.dice;
  const label = `${called(state, one)} ${"how" in answer && answer.how === "parry" ? "parries" : "dodges"}`;
  if (isGhost(one)) return secretTest(label, "defence", answer.dice, 4);
  return adjust(testOf(seatOf(one), label, "defence", 0, 4), "Action Pool", "dice", answer.dice);
}
