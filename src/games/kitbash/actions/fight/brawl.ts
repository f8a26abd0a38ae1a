import type { Action, OfferContext } from "../../../../engine/action.ts";
import { type Choice, choicesAmong, type Form } from "../../../../engine/fields.ts";
import { pickField, textField } from "../../../../engine/kit/fields.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import { type Forecast, forecast, type Outcomes } from "../../../../engine/odds.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { plural } from "../../../../engine/words.ts";
import { bestDefence, defenceHand, defenceOutcome } from "../../checks/defence.ts";
import { type Effort, ownDice, type Task } from "../../checks/hand.ts";
import { passOdds } from "../../checks/odds.ts";
import { busterRoll, contest, type Hand, passes, resistance } from "../../checks/rolls.ts";
import { MOST } from "../../state/bounds.ts";
import type { Buster, State } from "../../state/schema.ts";
import { isBuster, whyNotMyTurn } from "../../view/fighters.ts";
import { myBuster, presentGhosts, standingBusters } from "../../view/lookups.ts";
import type { View } from "../../view/view.ts";
import { BEAM_DAMAGE, bump, wreck } from "../crew/harm.ts";
import { checkNerve } from "../crew/panic.ts";
import { effortFields, handInWords, handStakes, myHand, takeHand } from "../effort.ts";
import { busterField, whyNobody } from "../fields.ts";
import { wound } from "../ghosts/pke.ts";
import { type Aim, beginBusterTurn, rollAtGhost, whyNoWand } from "./aim.ts";
import { strike, type Threat } from "./defence.ts";
import { advanceFight, endTurn } from "./rounds.ts";
import { BLAST } from "./streams.ts";

const PUNCH: Task = { attribute: "athletics", use: "brawl", rule: "punch" };
const BEAM: Task = { ...BLAST, rule: "beam" };
const WEAPONS = { punch: { task: PUNCH, verb: "swings at" }, beam: { task: BEAM, verb: "fires at" } };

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

function blowForm({ view, seat }: OfferContext<View>, task: Task, ghosts: Choice[]): Form<Blow> {
  const others = choicesAmong(standingBusters(view).filter((buster) => buster.seat !== seat));
  return {
    target: pickField("Target", [...ghosts, { value: THING, label: "Something or someone else" }, ...others]),
    what: ({ target }) => (target === THING ? textField("What is it?", MOST.name) : undefined),
    ...effortFields<Blow>(view, myBuster(view, seat), () => task),
  };
}

const LANDED: Outcomes = { safe: { label: "Miss", tone: "poor" }, hit: { label: "Hit", tone: "good" } };

function blowOdds(view: View, hand: Hand, input: Blow): Forecast[] {
  if (input.target === THING) return passOdds(hand.action, hand.stress);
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

/** A blow at another buster, who may dodge, or at a thing, which cannot. */
function* hitMatter(play: Play<State>, buster: Buster, weapon: "punch" | "beam", input: Blow, base: number): Rule {
  const target = findById(play.state.busters, input.target);
  const name = target?.name ?? (input.what || "the scenery");
  const { task, verb } = WEAPONS[weapon];
  const hand = takeHand(play.state, buster, task, input, `${verb} ${name}`);
  const thrown = yield* busterRoll(hand);
  if (target) {
    const stake = `A hit costs at least ${plural(base, "Bump")}.`;
    const threat: Threat = { what: `${buster.name}'s ${weapon}`, successes: thrown.total, defence: "athletics", stake };
    yield* strike(play, [target], threat, (_, net) => bump(play, target, damageOf(base, net), weapon));
  } else if (!passes(thrown)) play.say(ALL, "A miss.", { rule: weapon });
  else if (weapon === "beam") wreck(play, name, damageOf(base, thrown.total), weapon);
  else play.say(ALL, `The punch does ${damageOf(base, thrown.total)} damage to ${name}.`, { rule: weapon });
  yield* checkNerve(play, buster, hand, thrown);
}

function* punchGhost(play: Play<State>, buster: Buster, aim: Aim, base: number): Rule {
  const { ghost, net, hand, mine } = yield* rollAtGhost(play, buster, PUNCH, aim, WEAPONS.punch.verb);
  ghost.calm = null;
  if (net > 0) wound(play, ghost, damageOf(base, net), 0, "punch");
  else play.say(ALL, `${ghost.name} does not seem to notice.`, { rule: "punch" });
  yield* checkNerve(play, buster, hand, mine);
}

export const punch: Action<State, View, Blow> = {
  id: "punch",
  label: "Punch",
  hint: "Only for things that are solid.",
  by: "player",
  rule: "punch",
  blocked: whyNotMyTurn,
  form(seen) {
    const ghosts = choicesAmong(presentGhosts(seen.view), ({ solid }) => ({
      blocked: solid ? undefined : "A fist would go straight through it.",
    }));
    return blowForm(seen, PUNCH, ghosts);
  },
  pool: (seen, input) => handInWords(myHand(seen, PUNCH, input)),
  odds: (seen, input) => blowOdds(seen.view, myHand(seen, PUNCH, input), input),
  stakes: (seen, input) => blowStakes(myHand(seen, PUNCH, input), punchDamage(myBuster(seen.view, seen.seat), input)),
  *run(play, input) {
    const buster = beginBusterTurn(play);
    const base = punchDamage(buster, input);
    const ghost = findById(play.state.ghosts, input.target);
    if (ghost) yield* punchGhost(play, buster, { ...input, ghost: ghost.id }, base);
    else yield* hitMatter(play, buster, "punch", input, base);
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
  pool: (seen, input) => handInWords(myHand(seen, BEAM, input)),
  odds: (seen, input) => blowOdds(seen.view, myHand(seen, BEAM, input), input),
  stakes: (seen, input) => blowStakes(myHand(seen, BEAM, input), BEAM_DAMAGE),
  *run(play, input) {
    const buster = beginBusterTurn(play);
    yield* hitMatter(play, buster, "beam", input, BEAM_DAMAGE);
    endTurn(play, buster);
  },
};

const STRAY = `One 6 dodges it. Otherwise it costs ${BEAM_DAMAGE} Bumps.`;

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
    const threat: Threat = { what: "A stray beam", successes: 1, defence: "athletics", stake: STRAY };
    yield* strike(play, [target], threat, () => bump(play, target, BEAM_DAMAGE, "beam"));
    advanceFight(play);
  },
};
