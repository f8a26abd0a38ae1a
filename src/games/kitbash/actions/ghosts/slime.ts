import type { Action } from "../../../../engine/action.ts";
import { byId } from "../../../../engine/lists.ts";
import { forecast, type Outcomes } from "../../../../engine/odds.ts";
import type { Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { plural } from "../../../../engine/words.ts";
import { type GhostHand, ghostRoll, passes } from "../../checks/rolls.ts";
import { whyUnlikelySlimer } from "../../sheets/ghost.ts";
import { capped } from "../../state/bounds.ts";
import type { Buster, State } from "../../state/schema.ts";
import { busterAt, myBuster } from "../../view/lookups.ts";
import type { SeenGhost, View } from "../../view/view.ts";
import { busterField, wordsField } from "../fields.ts";
import { endTurn } from "../fight/rounds.ts";
import { feedOnOnes } from "./pke.ts";
import { beginGhostTurn, ghostTurnOffer, likelyTarget } from "./turn.ts";

function slimeHand({ name, ectoplasm }: SeenGhost, victim = ""): GhostHand {
  const modifiers = [{ label: "Ectoplasm", value: ectoplasm, on: "dice" as const }];
  return { label: `${name} slimes ${victim}`, rule: "slime", dice: ectoplasm, modifiers };
}

const SLIMED: Outcomes = {
  0: { label: "No dice lost", tone: "poor" },
  1: { label: "1 die", tone: "even" },
  2: { label: "2 dice", tone: "fair" },
  3: { label: "3 or more", tone: "good" },
};

const sliming = ghostTurnOffer(({ name, slimes }) => (slimes ? undefined : `${name} cannot Slime.`));

export const slime: Action<State, View, { ghost: string; buster: string; words: string }> = {
  id: "slime",
  label: "Slime",
  hint: "Straight through somebody. No defence.",
  by: "gm",
  rule: "slime",
  blocked: sliming.blocked,
  form: ({ view }) => ({
    ghost: sliming.field(view),
    buster: { ...busterField(view, "Victim"), initial: likelyTarget(view)?.id },
    words: wordsField,
  }),
  odds({ view }, input) {
    function* lost(): Rule<number> {
      return Math.min(3, (yield* ghostRoll(slimeHand(byId(view.ghosts, input.ghost)))).total);
    }
    return [forecast(lost, SLIMED)];
  },
  stakes({ view }, input) {
    const unlikely = whyUnlikelySlimer(byId(view.ghosts, input.ghost).record);
    return unlikely ? [unlikely] : [];
  },
  *run(play, input) {
    const ghost = beginGhostTurn(play, input.ghost, input.words);
    const victim = byId(play.state.busters, input.buster);
    const thrown = yield* ghostRoll(slimeHand(ghost, victim.name));
    feedOnOnes(play, ghost, thrown);
    if (passes(thrown)) {
      victim.slime = capped("slime", victim.slime + thrown.total);
      victim.slimedThisRound = true;
      const lost = plural(victim.slime, "attribute die", "attribute dice");
      play.say(ALL, () => `${victim.name} is slimed from head to foot.`, {
        rule: "slime",
        sums: `${victim.name} is down ${lost}.`,
      });
    } else play.say(ALL, () => `${victim.name} is sticky, but unshaken.`, { rule: "slime" });
    endTurn(play, ghost);
  },
};

export function shakeCost({ slime }: Buster): number {
  return Math.ceil(slime / 3);
}

export function whyNoShake(buster: Buster | undefined): string | undefined {
  if (!buster || buster.slime === 0) return "You are not slimed.";
  if (buster.slimedThisRound) return "Slime cannot be shaken off until the next round.";
  const cost = shakeCost(buster);
  return buster.cool < cost ? `That takes ${cost} Cool, and you have ${buster.cool}.` : undefined;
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
    play.say(ALL, () => `${buster.name} shakes off the slime.`, { rule: "shake-off", sums: `It costs ${cost} Cool.` });
  },
};
