import type { Action, Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { inTurn } from "../../../../engine/lists.ts";
import type { Outcomes } from "../../../../engine/odds.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { plural } from "../../../../engine/words.ts";
import { handStakes, sizeOf, type Task } from "../../checks/hand.ts";
import { captureOdds, oddsByDice } from "../../checks/odds.ts";
import { bareHand, contest, resistance } from "../../checks/rolls.ts";
import type { State } from "../../state/schema.ts";
import { holdersOf, isSmallFry, myBuster } from "../../view/lookups.ts";
import type { View } from "../../view/view.ts";
import { BEAM_DAMAGE, wreck } from "../crew/harm.ts";
import { checkNerve } from "../crew/panic.ts";
import { whyNoGhost } from "../fields.ts";
import { drain, wound } from "../ghosts/pke.ts";
import { type Aim, aimed, aimForm, type Exchange, exchange, stepUp, whyNoWand } from "./aim.ts";
import { endTurn } from "./rounds.ts";

export const BLAST: Task = { attribute: "technology", use: "wand", rule: "blast", pack: true };
export const STREAM: Task = { ...BLAST, rule: "capture" };

const BLASTED: Outcomes = {
  miss: { label: "Miss", tone: "poor" },
  hit: { label: "Hit", tone: "fair" },
  more: { label: "Hit, with points to split", tone: "good" },
};

function* blastOutcome(dice: number, pke: number): Rule<string> {
  const { net } = yield* contest(bareHand(dice), resistance({ pke }));
  return net > 1 ? "more" : net > 0 ? "hit" : "miss";
}

const blastOdds = oddsByDice(blastOutcome, BLASTED);

/** A ghost as it stands once a Blast's first success has been taken off. */
export interface Spare {
  ghost: string;
  name: string;
  points: number;
  ectoplasm: number;
  pke: number;
}

const lostCatch = (name: string): string => `${name} would dissipate, and leave nothing to trap.`;

export const split: Question<View, Spare, { damage: Record<string, number> }> = {
  id: "split",
  rule: "split",
  title: ({ about }) =>
    `A solid hit on ${about.name}! Where ${about.points === 1 ? "does the extra point" : `do the ${about.points} extra points`} go?`,
  form: ({ view, about: { ghost, points, ectoplasm, pke } }) => ({
    damage: {
      type: "allocate",
      label: "Extra damage",
      choices: [
        { value: "pke", label: "PKE", hint: `It has ${pke}. Less makes it easier to catch.`, max: pke },
        { value: "ectoplasm", label: "Ectoplasm", hint: `It has ${ectoplasm}. At 0 it dissipates.`, max: ectoplasm },
      ],
      min: 0,
      max: points,
      initial: view.ghosts.some((one) => one.id === ghost && isSmallFry(one))
        ? { pke: 0, ectoplasm: Math.min(points, ectoplasm) }
        : { pke: Math.min(points, pke), ectoplasm: 0 },
    },
  }),
  confirm: ({ view, about }, { damage }) =>
    damage.ectoplasm === about.ectoplasm && holdersOf(view, about.ghost).length > 0 ? lostCatch(about.name) : undefined,
};

const WIDE = [
  "The stream goes wide.",
  "The stream hits the spot where it just was.",
  "The wand bucks, and the stream goes high.",
  "The stream lights up the room, and nothing else.",
  "Close, but not very.",
];
const ELUDES = [
  "twists out of the stream",
  "slips under the stream",
  "shrugs the stream off",
  "lets the stream slide past",
  "bats the stream aside",
];

function miss(play: Play<State>, { ghost, mine, theirs }: Exchange): void {
  const { state } = play;
  play.say(ALL, () => (mine.total > 0 ? `${ghost.name} ${wordingFor(state, ELUDES)}.` : wordingFor(state, WIDE)), {
    rule: mine.total > 0 && mine.total === theirs.total ? "ties" : undefined,
  });
  if (mine.total === 0 && mine.ones > 0 && play.state.house.harm.beamsStray)
    wreck(play, "the fittings", BEAM_DAMAGE, "stray");
}

export const blast: Action<State, View, Aim> = {
  id: "blast",
  label: "Blast",
  hint: "Burn away Ectoplasm and PKE.",
  by: "player",
  rule: "blast",
  blocked: (seen) => whyNoWand(seen) ?? whyNoGhost(seen.view),
  form: (seen) => aimForm(seen, BLAST),
  odds(seen, input) {
    const { hand, ghost } = aimed(seen, BLAST, input);
    return blastOdds(sizeOf(hand), ghost.pke);
  },
  stakes(seen, input) {
    const { hand, ghost } = aimed(seen, BLAST, input);
    return [
      handStakes(hand),
      ghost.ectoplasm <= 1 ? "Any hit dissipates it." : `A hit takes 1 of its ${ghost.ectoplasm} Ectoplasm.`,
    ];
  },
  confirm(seen, input) {
    const { ghost } = aimed(seen, BLAST, input);
    return ghost.ectoplasm <= 1 && holdersOf(seen.view, ghost.id).length > 0
      ? `On a hit, ${lostCatch(ghost.name)}`
      : undefined;
  },
  *run(play, input) {
    const buster = stepUp(play);
    const shot = yield* exchange(play, buster, BLAST, input, "blasts");
    const { ghost, net } = shot;
    ghost.calm = null;
    if (net === 0) miss(play, shot);
    else {
      const spare = {
        ghost: ghost.id,
        name: ghost.name,
        points: net - 1,
        ectoplasm: ghost.ectoplasm - 1,
        pke: ghost.pke,
      };
      const extra = spare.points > 0 && spare.ectoplasm > 0 ? (yield* ask(split, play.seat, spare)).damage : {};
      wound(play, ghost, 1 + (extra.ectoplasm ?? 0), extra.pke ?? 0, "blast");
    }
    yield* checkNerve(play, buster, shot.hand, shot.mine);
    endTurn(play, buster);
  },
};

export const capture: Action<State, View, Aim> = {
  id: "capture",
  label: "Capture Stream",
  hint: "Lasso it, ready for a trap.",
  by: "player",
  rule: "capture",
  blocked: (seen) => whyNoWand(seen) ?? whyNoGhost(seen.view),
  form: (seen) => aimForm(seen, STREAM),
  odds(seen, input) {
    const { hand, ghost } = aimed(seen, STREAM, input);
    return captureOdds(sizeOf(hand), ghost.pke);
  },
  stakes(seen, input) {
    const held = myBuster(seen.view, seen.seat).lasso?.ghost === input.ghost;
    return [handStakes(aimed(seen, STREAM, input).hand), ...(held ? ["You keep your lasso even on a miss."] : [])];
  },
  *run(play, input) {
    const buster = stepUp(play, input.ghost);
    const shot = yield* exchange(play, buster, STREAM, input, "throws a stream at");
    const { ghost, net } = shot;
    ghost.calm = null;
    if (net === 0) miss(play, shot);
    else if (play.state.options.captureDrains) {
      drain(ghost, net);
      play.say(ALL, () => `The stream drains ${plural(net, "point")} of PKE, leaving ${ghost.pke}.`, {
        rule: "capture-drain",
      });
    }
    // Panic comes first, so that it cannot break the lasso that this very roll has won.
    yield* checkNerve(play, buster, shot.hand, shot.mine);
    if (net > 0 && buster.seat && !buster.out && !buster.wandDropped && ghost.status === "present") {
      buster.lasso = { ghost: ghost.id, skill: input.skill, gamble: input.gamble };
      play.say(ALL, () => `${buster.name} has ${ghost.name} lassoed!`, { rule: "capture" });
    }
    endTurn(play, buster);
  },
};

/** One of several wordings. It goes by the turn, so that a long fight does not repeat itself and no die is spent. */
function wordingFor<T>({ fight, busters }: View, wordings: readonly T[]): T {
  const turn = fight.round + 2 * busters.filter(({ acted }) => acted).length;
  return inTurn(wordings, turn);
}
