import type { Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { numberField, pickOf } from "../../../../engine/kit/fields.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import { dependingOn, type Forecast, forecast, type Outcomes } from "../../../../engine/odds.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import type { SeatId } from "../../../../engine/seat.ts";
import { adjust, passes, rollSuccesses, secretTest, type Test, testOf } from "../../checks/dice.ts";
import { chanceOf, powersToSuppose } from "../../checks/odds.ts";
import { type Fighter, isBuster, isGhost, type Mortal } from "../../state/characters.ts";
import { conditionOf, effectOn, whyUnable } from "../../state/condition.ts";
import { actionLeft, powerLeft } from "../../state/derived.ts";
import { isHeld } from "../../state/ghosts.ts";
import { called, nameOf } from "../../state/names.ts";
import type { State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";

interface Threat {
  who: string;
  against: string;
  /** The most dice that they can spend. */
  most: number;
  melee?: boolean;
}

/** An attacker's odds are given against each of these many dice. */
export const DODGES = { "With no dodge:": 0, "Against a dodge:": 3, "Against a desperate one:": 6 };
/** And a defender's, of cancelling these many successes. */
const ATTACKS = { "Against a weak attack:": 1, "Against a strong one:": 3 };

function oddsToCancel(seat: SeatId, dice: number): Forecast[] {
  return Object.entries(ATTACKS).map(([title, needed]) =>
    chanceOf(() => rollSuccesses(testOf(seat, "Defence", "defence", dice, 4)), title, needed),
  );
}

export const defend: Question<View, Threat, { dice: number; how?: "dodge" | "parry" }> = {
  id: "defend",
  rule: "defence",
  title: ({ view, about }) => `${nameOf(view, about.who)}: defend against ${about.against}`,
  form: ({ about }) => ({
    dice: numberField("Action Pool dice", 0, about.most, {
      initial: Math.ceil(about.most / 2),
      hint: "Each is a chance to get out of the way. They come back next turn.",
    }),
    how: () => (about.melee ? pickOf("How", { dodge: "Dodge", parry: "Parry" }) : undefined),
  }),
  odds: ({ seat }, { dice }) => oddsToCancel(seat, dice),
};

function canDefend(state: State, one: Fighter): boolean {
  return isGhost(one) ? !isHeld(state, one.id) : !effectOn(state, one.id, "bound") && !whyUnable(state, one);
}

/** Asks only somebody who has a defence to make. */
export function* askForDefence(play: Play<State>, one: Fighter, against: string, melee = false): Rule<Test> {
  const { state } = play;
  const most = canDefend(state, one) ? actionLeft(one) : 0;
  const answer = most > 0 ? yield* ask(defend, seatOf(one), { who: one.id, against, most, melee }) : undefined;
  const dice = answer?.dice ?? 0;
  if (state.fight) one.actionUsed += dice;
  const label = `${called(state, one)} ${answer?.how === "parry" ? "parries" : "dodges"}`;
  if (isGhost(one)) return secretTest(label, "defence", dice, 4);
  return adjust(testOf(seatOf(one), label, "defence", 0, 4), "Action Pool", "dice", dice);
}

const BLUNTING: Outcomes<"failure" | "success"> = {
  failure: { label: "Its full force", tone: "bad" },
  success: { label: "You blunt it", tone: "good" },
};

/** Against a power that is opposed, the dice join `will` dice at TN Power. Against any other they are rolled alone. */
export const resist: Question<View, { who: string; most: number; will?: number }, { dice: number }> = {
  id: "resist",
  rule: "warding",
  title: ({ view, about }) => `${nameOf(view, about.who)}: a ghostly power reaches for you. Resist?`,
  form: ({ about }) => ({
    dice: numberField("Power Pool dice", 0, about.most, {
      initial: Math.ceil(about.most / 2),
      hint: "Each is a chance to shut it out. They come back next scene.",
    }),
  }),
  odds({ seat, about: { will } }, { dice }) {
    if (will === undefined) return oddsToCancel(seat, dice);
    const blunt = (power: number) => passes(rollSuccesses(testOf(seat, "Will", "opposed", will + dice, power)));
    return dependingOn(
      "how strong it is",
      powersToSuppose(null).map(([title, power]) => forecast(() => blunt(power), BLUNTING, title)),
    );
  },
};

/** Asks for Power Pool dice only of a buster who has some, and is awake to use them. */
export function* askForPowerPool(play: Play<State>, victim: Mortal, will?: number): Rule<number> {
  if (!isBuster(victim) || powerLeft(victim) === 0 || conditionOf(play.state, victim)) return 0;
  const { dice } = yield* ask(resist, seatOf(victim), { who: victim.id, most: powerLeft(victim), will });
  victim.powerUsed += dice;
  return dice;
}
