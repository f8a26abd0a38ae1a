import type { Action, Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { type Choice, choicesAmong, choicesOf } from "../../../../engine/fields.ts";
import { pickField, proseField } from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import { findById, sum } from "../../../../engine/lists.ts";
import type { RuleId } from "../../../../engine/notes.ts";
import { isKeyOf } from "../../../../engine/records.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { beingForm, payBeingPush, pushedBeing } from "../../checks/being-push.ts";
import { feelingSide } from "../../checks/being-sides.ts";
import { asForecast, driveWarning, type Live } from "../../checks/boosts.ts";
import {
  contest,
  difficulty,
  lost,
  oddsAgainst,
  type Result,
  type Side,
  verdictOf,
  won,
} from "../../checks/contest.ts";
import { asPush, feelingFor, type Push, payPush, pushed, pushStakes, settleClaim } from "../../checks/push.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import { DIFFICULTIES } from "../../state/options.ts";
import type { Obstacle } from "../../state/scenery.ts";
import { type Known, STORY_TRIES, type State } from "../../state/state.ts";
import { placeFor } from "../../state/stats.ts";
import { knowersOf, type View } from "../../view/view.ts";
import { actor, anyone, around, confide, endGo, freedom, mine, needs, outwardName } from "../acting.ts";
import { failureDamage, hurtGhost } from "../harm.ts";
import { pushForm } from "./push-form.ts";
import { live } from "./will.ts";

type Hurdle = Pick<Obstacle, "name" | "difficulty" | "harmless">;

/** In a story a scene's obstacles share a few tries, and overcoming one settles them all. */
export function triesLeft({ obstacles, storied }: View): number {
  if (!storied) return Number.POSITIVE_INFINITY;
  if (obstacles.some(({ overcome }) => overcome)) return 0;
  return Math.max(0, STORY_TRIES - sum(obstacles.map(({ tries }) => tries)));
}

/** A ghost that has fled has left them behind. */
export function openObstacles(view: View, realm?: Obstacle["realm"]): Obstacle[] {
  if (triesLeft(view) === 0 || view.me?.fled) return [];
  return view.obstacles.filter((obstacle) => !obstacle.overcome && (realm ?? obstacle.realm) === obstacle.realm);
}

function hurdleOf(table: Pick<State, "obstacles" | "house">, against: string): Hurdle | undefined {
  if (!isKeyOf(DIFFICULTIES, against)) return findById(table.obstacles, against);
  return { name: `Something ${against}`, difficulty: table.house.difficulties[against], harmless: false };
}

export function damageAtStake(known: Known, ghost: Ghost, hurdle: Omit<Hurdle, "name">): number {
  if (ghost.realm === "ego" || hurdle.harmless || known.scene.gentle) return 0;
  return failureDamage((placeFor(known)?.ethos ?? 0) + hurdle.difficulty);
}

export function damageStake(damage: number, ghost: Ghost): string {
  if (damage === 0) return "Failure costs no Integrity.";
  return `Failure costs ${damage} Integrity${damage >= ghost.integrity ? ", and traps you in your Ego" : ""}.`;
}

/** An Emotion against another side. Ethos hinders it only when the Id itself is the opposition. */
function* feat(known: Known, ghost: Ghost, push: Push, theirs: Side, ethos: boolean, playing: Live) {
  const extra = ethos ? [{ label: "Ethos", value: -(placeFor(known, ghost)?.ethos ?? 0) }] : [];
  const { side, lent } = yield* pushed(known, ghost, push, { extra, live: playing });
  const result = yield* contest(side, theirs, known.options, ethos ? "obstacle" : "contest");
  return { ...result, lent };
}

/** Tells how a roll went: the margin to those who know both stats, the outcome to all. */
export function report(
  play: Play<State>,
  ghost: Ghost,
  what: string,
  result: Result,
  open: boolean,
  rule: RuleId,
): void {
  confide(play, ghost, () => `${what}: ${verdictOf(result, open)}.`, rule, `${what}: ${verdictOf(result, false)}.`);
}

/** A roll in the Id against a difficulty, with all that it costs. */
export function* face(play: Play<State>, ghost: Ghost, push: Push, hurdle: Hurdle): Rule<Result> {
  const { state } = play;
  yield* settleClaim(play, ghost, push);
  const theirs = difficulty(hurdle.name, hurdle.difficulty);
  const result = yield* feat(state, ghost, push, theirs, true, live(play, ghost));
  const what = `${hurdle.name}, by ${ghost.name}'s ${feelingFor(state, ghost, push).name}`;
  report(play, ghost, what, result, true, "obstacle");
  payPush(play, ghost, push, result.lent);
  if (lost(result)) hurtGhost(play, ghost, damageAtStake(state, ghost, hurdle), "failure-damage");
  return result;
}

export function countTry(play: Play<State>, obstacle: Obstacle | undefined, overcome: boolean): void {
  if (!obstacle) return;
  obstacle.tries++;
  obstacle.overcome = overcome;
  const served = overcome ? findById(play.state.ghosts, obstacle.serves) : undefined;
  if (served) served.idle = 0;
}

export const resist: Question<View, { ghost: string; rival: string }, Partial<Push>> = {
  id: "resist",
  rule: "contest",
  title({ view, about }) {
    const spectre = findById(view.beings, about.ghost);
    if (spectre) return `${spectre.name} and ${about.rival} strive. What does ${spectre.name} put into it?`;
    return `${about.rival} strives against you. How do you answer?`;
  },
  form({ view, about }) {
    const one = anyone(view, about.ghost);
    if (!one) return { emotion: pickField("Emotion", []) };
    return "seat" in one ? pushForm<Partial<Push>>(view, one) : beingForm<Partial<Push>>(view, one);
  },
  stakes({ view, about }, push) {
    const ghost = findById(view.ghosts, about.ghost);
    return ghost ? pushStakes(view, ghost, asPush(push)) : [];
  },
  confirm({ view, about }, push) {
    const ghost = findById(view.ghosts, about.ghost);
    return ghost && driveWarning(ghost, push);
  },
};

/** The side of one who is drawn into a contest, with its costs paid. A chimera or a cairn has nothing to choose. */
export function* resisting(play: Play<State>, one: Ghost | Being, rival: string): Rule<Side> {
  if (!("seat" in one) && one.kind !== "spectre") return feelingSide(play.state, one);
  const push = asPush(yield* ask(resist, seatOf(one), { ghost: one.id, rival }));
  if (!("seat" in one)) {
    const side = pushedBeing(play.state, one, push);
    payBeingPush(one, push);
    return live(play, one)(side);
  }
  yield* settleClaim(play, one, push);
  const { side, lent } = yield* pushed(play.state, one, push, { live: live(play, one) });
  payPush(play, one, push, lent);
  return side;
}

/** A contest of Emotions, which costs the loser nothing but the matter in hand. */
export function* strive(play: Play<State>, ghost: Ghost, push: Push, rival: Ghost | Being): Rule<Result> {
  const { state } = play;
  yield* settleClaim(play, ghost, push);
  const theirs = yield* resisting(play, rival, ghost.name);
  const result = yield* feat(state, ghost, push, theirs, false, live(play, ghost));
  const what = `${ghost.name}'s ${feelingFor(state, ghost, push).name} against ${outwardName(rival)}`;
  report(play, ghost, what, result, knowersOf(state, rival) === ALL, "contest");
  payPush(play, ghost, push, result.lent);
  return result;
}

export function strivingOdds(view: View, ghost: Ghost, push: Push, rival: string) {
  const being = findById(view.beings, rival);
  return oddsAgainst("its Emotion", being && feelingSide(view, being), (theirs) =>
    feat(view, ghost, push, theirs, false, asForecast),
  );
}

export function hurdleOdds(view: View, ghost: Ghost, push: Push, value: number) {
  return oddsAgainst("", difficulty("", value), (theirs) => feat(view, ghost, push, theirs, true, asForecast));
}

function oppositions(view: View, me: Ghost): Choice[] {
  const obstacles = me.realm === "ego" ? [] : openObstacles(view, "id");
  const rivals = around(view, me).filter(({ kind }) => kind !== "power");
  return [
    ...choicesAmong(obstacles, (one) => ({ hint: `Difficulty ${one.difficulty}` })),
    ...choicesOf(DIFFICULTIES, (level) => ({
      label: `${DIFFICULTIES[level]} ${view.house.difficulties[level]}`,
    })),
    ...choicesAmong(rivals, () => ({ hint: "A contest of Emotions" })),
  ];
}

export interface Attempt extends Push {
  against: string;
  how: string;
}

export const attempt: Action<State, View, Attempt> = {
  id: "attempt",
  label: "Act",
  hint: "Put an Emotion against an obstacle or a rival.",
  by: "anyone",
  rule: "contest",
  blocked: needs(freedom),
  form: (seen) => ({
    against: pickField("Against", oppositions(seen.view, mine(seen)), { rule: "difficulties" }),
    ...pushForm<Attempt>(seen.view, mine(seen)),
    how: proseField("What do you do?", { advanced: true }),
  }),
  odds(seen, input) {
    const hurdle = hurdleOf(seen.view, input.against);
    if (hurdle) return hurdleOdds(seen.view, mine(seen), input, hurdle.difficulty);
    return strivingOdds(seen.view, mine(seen), input, input.against);
  },
  stakes(seen, input) {
    const hurdle = hurdleOf(seen.view, input.against);
    const damage = hurdle ? damageAtStake(seen.view, mine(seen), hurdle) : 0;
    return [damageStake(damage, mine(seen)), ...pushStakes(seen.view, mine(seen), input)];
  },
  confirm: (seen, input) => driveWarning(mine(seen), input),
  *run(play, input) {
    const { state } = play;
    const ghost = actor(play);
    const hurdle = hurdleOf(state, input.against);
    const rival = anyone(state, input.against);
    narrate(play, input.how);
    if (hurdle) countTry(play, findById(state.obstacles, input.against), won(yield* face(play, ghost, input, hurdle)));
    else if (rival) yield* strive(play, ghost, input, rival);
    endGo(play);
  },
};
