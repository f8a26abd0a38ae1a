import type { Action, Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { byId, inTurn } from "../../../../engine/lists.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { plural } from "../../../../engine/words.ts";
import type { Task } from "../../checks/hand.ts";
import { blastOdds, captureOdds } from "../../checks/odds.ts";
import { passes } from "../../checks/rolls.ts";
import type { State } from "../../state/schema.ts";
import { isLassoed, isSmallFry, myBuster } from "../../view/lookups.ts";
import type { View } from "../../view/view.ts";
import { BEAM_DAMAGE, wreck } from "../crew/harm.ts";
import { checkNerve } from "../crew/panic.ts";
import { whyNoGhost } from "../fields.ts";
import { drain, wound } from "../ghosts/pke.ts";
import { type Aim, aimForm, aimOffer, beginBusterTurn, type Exchange, rollAtGhost, whyNoWand } from "./aim.ts";
import { endTurn } from "./rounds.ts";

export const BLAST: Task = { attribute: "technology", use: "wand", rule: "blast", pack: true };
export const STREAM: Task = { ...BLAST, rule: "capture" };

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
  title({ about: { name, points } }) {
    const where = points === 1 ? "Where does the extra point go?" : `Where do the ${points} extra points go?`;
    return `A solid hit on ${name}! ${where}`;
  },
  form({ view, about: { ghost, points, ectoplasm, pke } }) {
    const choices = [
      { value: "pke", label: "PKE", hint: `It has ${pke}. Less makes it easier to catch.`, max: pke },
      { value: "ectoplasm", label: "Ectoplasm", hint: `It has ${ectoplasm}. At 0 it dissipates.`, max: ectoplasm },
    ];
    const initial = view.ghosts.some((one) => one.id === ghost && isSmallFry(one))
      ? { pke: 0, ectoplasm: Math.min(points, ectoplasm) }
      : { pke: Math.min(points, pke), ectoplasm: 0 };
    return { damage: { type: "allocate", label: "Extra damage", choices, min: 0, max: points, initial } };
  },
  confirm: ({ view, about }, { damage }) =>
    damage.ectoplasm === about.ectoplasm && isLassoed(view, about.ghost) ? lostCatch(about.name) : undefined,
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
  const { fight, busters, house } = play.state;
  // The wording goes by the turn, so that a long fight does not repeat itself and no die is spent.
  const turn = fight.round + 2 * busters.filter(({ acted }) => acted).length;
  if (passes(mine)) {
    const rule = mine.total === theirs.total ? "ties" : undefined;
    play.say(ALL, () => `${ghost.name} ${inTurn(ELUDES, turn)}.`, { rule });
  } else {
    play.say(ALL, inTurn(WIDE, turn));
    if (mine.ones > 0 && house.harm.beamsStray) wreck(play, "the fittings", BEAM_DAMAGE, "stray");
  }
}

/** The first success takes 1 Ectoplasm. The player splits the rest between Ectoplasm and PKE. */
function* burn(play: Play<State>, { ghost, net }: Exchange): Rule {
  const spare = { ghost: ghost.id, name: ghost.name, points: net - 1, ectoplasm: ghost.ectoplasm - 1, pke: ghost.pke };
  const extra = spare.points > 0 && spare.ectoplasm > 0 ? (yield* ask(split, play.seat, spare)).damage : {};
  wound(play, ghost, 1 + (extra.ectoplasm ?? 0), extra.pke ?? 0, "blast");
}

export const blast: Action<State, View, Aim> = {
  id: "blast",
  label: "Blast",
  hint: "Burn it away. That weakens it, but leaves nothing to trap in the end.",
  by: "player",
  rule: "blast",
  blocked: (seen) => whyNoWand(seen) ?? whyNoGhost(seen.view),
  form: (seen) => aimForm(seen, BLAST),
  ...aimOffer(BLAST, blastOdds, ({ ectoplasm }) => [
    ectoplasm <= 1 ? "Any hit dissipates it." : `A hit takes 1 of its ${ectoplasm} Ectoplasm.`,
  ]),
  confirm({ view }, { ghost }) {
    const { name, ectoplasm } = byId(view.ghosts, ghost);
    return ectoplasm <= 1 && isLassoed(view, ghost) ? `On a hit, ${lostCatch(name)}` : undefined;
  },
  *run(play, input) {
    const buster = beginBusterTurn(play);
    const shot = yield* rollAtGhost(play, buster, BLAST, input, "blasts");
    shot.ghost.calm = null;
    if (shot.net === 0) miss(play, shot);
    else yield* burn(play, shot);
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
  ...aimOffer(STREAM, captureOdds, ({ id }, { view, seat }) =>
    myBuster(view, seat).lasso?.ghost === id ? ["You keep your lasso even on a miss."] : [],
  ),
  *run(play, input) {
    const buster = beginBusterTurn(play, input.ghost);
    const shot = yield* rollAtGhost(play, buster, STREAM, input, "throws a stream at");
    const { ghost, net } = shot;
    ghost.calm = null;
    if (net === 0) miss(play, shot);
    else if (play.state.options.captureDrains) {
      drain(ghost, net);
      play.say(ALL, () => `The stream saps ${ghost.name}.`, {
        sums: () => `It drains ${plural(net, "point")} of PKE, leaving ${ghost.pke}.`,
        rule: "capture-drain",
      });
    }
    // Panic comes first, so that it cannot break the lasso that this very roll has won.
    yield* checkNerve(play, buster, shot.hand, shot.mine);
    const canHold = buster.seat && !buster.out && !buster.wandDropped;
    if (net > 0 && canHold && ghost.status === "present") {
      buster.lasso = { ghost: ghost.id, skill: input.skill, gamble: input.gamble };
      play.say(ALL, () => `${buster.name} has ${ghost.name} lassoed!`, { rule: "capture" });
    }
    endTurn(play, buster);
  },
};
