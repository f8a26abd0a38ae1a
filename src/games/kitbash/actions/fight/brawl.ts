import type { Action, OfferContext } from "../../../../engine/action.ts";
import { type Choice, choicesAmong } from "../../../../engine/fields.ts";
import { pickField, textField } from "../../../../engine/kit/fields.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import { type Forecast, forecast, type Outcomes } from "../../../../engine/odds.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { plural } from "../../../../engine/words.ts";
import { type Effort, effortFields, handOf, handStakes, ownDice, type Task, takeHand } from "../../checks/hand.ts";
import { testOdds } from "../../checks/odds.ts";
import { busterRoll, contest, type Hand, passes, resistance } from "../../checks/rolls.ts";
import { MOST } from "../../state/bounds.ts";
import type { Buster, State } from "../../state/schema.ts";
import { isBuster, whyNotMyTurn } from "../../view/fighters.ts";
import { myBuster, present, standing } from "../../view/lookups.ts";
import type { View } from "../../view/view.ts";
import { BEAM_DAMAGE, bump, wreck } from "../crew/harm.ts";
import { checkNerve } from "../crew/panic.ts";
import { busterField, whyNobody } from "../fields.ts";
import { wound } from "../ghosts/pke.ts";
import { exchange, stepUp, whyNoWand } from "./aim.ts";
import { bestDefence, defenceHand, defenceOutcome, strike } from "./defence.ts";
import { endTurn, moveOn } from "./rounds.ts";
import { BLAST } from "./streams.ts";

const PUNCH: Task = { attribute: "athletics", use: "brawl", rule: "punch" };
const BEAM: Task = { ...BLAST, rule: "beam" };

/** The target that stands for anything without a sheet: a door, a chandelier, a bystander. */
const THING = "thing";

interface Blow extends Effort {
  target: string;
  what?: string;
}

function punchDamage(buster: Buster, { skill }: Effort): number {
  return Math.ceil(ownDice(buster, "athletics", skill) / 2);
}

function damageOf(base: number, net: number): number {
  return base + net - 1;
}

function blowForm({ view, seat }: OfferContext<View>, task: Task, ghosts: Choice[]) {
  const others = choicesAmong(standing(view).filter((buster) => buster.seat !== seat));
  const choices = [...ghosts, { value: THING, label: "Something or someone else" }, ...others];
  return {
    target: pickField("Target", choices),
    what: ({ target }: Blow) => (target === THING ? textField("What is it?", MOST.name) : undefined),
    ...effortFields<Blow>(view, myBuster(view, seat), () => task),
  } as const;
}

const LANDED: Outcomes = { safe: { label: "Miss", tone: "poor" }, hit: { label: "Hit", tone: "good" } };

function blowOdds({ view, seat }: OfferContext<View>, task: Task, input: Blow): Forecast[] {
  const hand = handOf(view, myBuster(view, seat), task, input);
  if (input.target === THING) return testOdds(hand.action, hand.stress);
  const target = byId([...view.busters, ...view.ghosts], input.target);
  function* outcome(): Rule<string> {
    if (!isBuster(target)) return (yield* contest(hand, resistance(target))).net > 0 ? "hit" : "safe";
    const { total } = yield* busterRoll(hand);
    return yield* defenceOutcome(total, defenceHand(view, target, bestDefence(view, target, "athletics")));
  }
  return [forecast(outcome, LANDED)];
}

function blowStakes(hand: Hand, base: number): string[] {
  return [handStakes(hand), `${base} damage, and 1 more for each extra success.`];
}

function* hitMatter(play: Play<State>, buster: Buster, task: Task, input: Blow, base: number): Rule {
  const target = findById(play.state.busters, input.target);
  const name = target?.name ?? (input.what || "the scenery");
  const hand = takeHand(play.state, buster, task, input, `${task === BEAM ? "fires at" : "swings at"} ${name}`);
  const thrown = yield* busterRoll(hand);
  if (target) {
    const stake = `A hit costs at least ${plural(base, "Bump")}.`;
    const threat = {
      what: `${buster.name}'s ${task.rule}`,
      successes: thrown.total,
      defence: "athletics",
      stake,
    } as const;
    yield* strike(play, [target], threat, (_, net) => bump(play, target, damageOf(base, net), task.rule));
  } else if (!passes(thrown)) play.say(ALL, "A miss.", { rule: task.rule });
  else if (task === BEAM) wreck(play, name, damageOf(base, thrown.total), task.rule);
  else play.say(ALL, `The punch does ${damageOf(base, thrown.total)} damage to ${name}.`, { rule: task.rule });
  yield* checkNerve(play, buster, hand, thrown);
}

export const punch: Action<State, View, Blow> = {
  id: "punch",
  label: "Punch",
  hint: "Only for things that are solid.",
  by: "player",
  rule: "punch",
  blocked: whyNotMyTurn,
  form: (seen) =>
    blowForm(
      seen,
      PUNCH,
      choicesAmong(present(seen.view), ({ solid }) => ({
        blocked: solid ? undefined : "A fist would go straight through it.",
      })),
    ),
  odds: (seen, input) => blowOdds(seen, PUNCH, input),
  stakes: ({ view, seat }, input) =>
    blowStakes(handOf(view, myBuster(view, seat), PUNCH, input), punchDamage(myBuster(view, seat), input)),
  *run(play, input) {
    const buster = stepUp(play);
    const base = punchDamage(buster, input);
    if (play.state.ghosts.some(({ id }) => id === input.target)) {
      const { ghost, net, hand, mine } = yield* exchange(
        play,
        buster,
        PUNCH,
        { ...input, ghost: input.target },
        "swings at",
      );
      ghost.calm = null;
      if (net > 0) wound(play, ghost, damageOf(base, net), 0, "punch");
      else play.say(ALL, `${ghost.name} does not seem to notice.`, { rule: "punch" });
      yield* checkNerve(play, buster, hand, mine);
    } else yield* hitMatter(play, buster, PUNCH, input, base);
    endTurn(play, buster);
  },
};

export const beam: Action<State, View, Blow> = {
  id: "beam",
  label: "Fire at something else",
  hint: "A wand works on doors too. And on people.",
  by: "player",
  rule: "beam",
  blocked: whyNoWand,
  form: (seen) => blowForm(seen, BEAM, []),
  odds: (seen, input) => blowOdds(seen, BEAM, input),
  stakes: ({ view, seat }, input) => blowStakes(handOf(view, myBuster(view, seat), BEAM, input), BEAM_DAMAGE),
  *run(play, input) {
    const buster = stepUp(play);
    yield* hitMatter(play, buster, BEAM, input, BEAM_DAMAGE);
    endTurn(play, buster);
  },
};

const STRAY = `One success dodges it. Otherwise it costs ${BEAM_DAMAGE} Bumps.`;

export const strayBeam: Action<State, View, { buster: string }> = {
  id: "stray-beam",
  label: "Stray beam",
  hint: "Somebody is standing in the wrong place.",
  by: "gm",
  rule: "stray",
  blocked: ({ view }) => whyNobody(view),
  form: ({ view }) => ({ buster: busterField(view, "Who is in its way") }),
  stakes: () => [STRAY],
  *run(play, input) {
    const target = byId(play.state.busters, input.buster);
    play.say(ALL, `A stray beam whips towards ${target.name}.`, { rule: "stray" });
    yield* strike(play, [target], { what: "A stray beam", successes: 1, defence: "athletics", stake: STRAY }, () =>
      bump(play, target, BEAM_DAMAGE, "beam"),
    );
    moveOn(play);
  },
};
