import type { Action } from "../../../../engine/action.ts";
import { numberField, pickAmong, textField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId } from "../../../../engine/lists.ts";
import { beingSide } from "../../checks/being-sides.ts";
import { type Boosts, boostsForm, driveWarning, finishStatRoll, intensitySide, tugsOn } from "../../checks/boosts.ts";
import { contest, oddsAgainst, won } from "../../checks/contest.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { Known, State } from "../../state/state.ts";
import { leashOf } from "../../state/stats.ts";
import type { View } from "../../view/view.ts";
import { actor, announce, endGo, mine, needs } from "../acting.ts";
import { report } from "../rolls/attempt.ts";
import { live } from "../rolls/will.ts";
import { boundTo, checkBond, isInReach, keepClose, unbind } from "./chimera.ts";

const FARTHEST = 100_000;

function commandable(known: Known, ghost: Ghost): Being[] {
  return boundTo(known, ghost).filter((chimera) => isInReach(chimera, ghost));
}

export const command: Action<State, View, { chimera: string; order: string; metres: number }> = {
  id: "command",
  label: "Command it",
  hint: "Keep it simple. The GM says how well it obeys.",
  by: "anyone",
  rule: "commands",
  blocked: needs((view, me) => whyNone(commandable(view, me), "No chimera of yours is within its leash.")),
  form: (seen) => ({
    chimera: pickAmong("Which chimera?", commandable(seen.view, mine(seen))),
    order: textField("Your command", 200, { required: true }),
    metres: ({ chimera }) =>
      numberField("How many metres from you does it end up?", 0, FARTHEST, {
        hint: `Its leash is ${leashOf(byId(seen.view.beings, chimera))} m.`,
        rule: "unbinding",
      }),
  }),
  confirm({ view }, { chimera: id, metres }) {
    const chimera = byId(view.beings, id);
    if (metres <= leashOf(chimera)) return undefined;
    return `That is past its leash: it will be ${chimera.bond?.kind === "artifact" ? "out of reach until you go and get it" : "unbound"}.`;
  },
  apply(play, { chimera: id, order, metres }) {
    const chimera = byId(play.state.beings, id);
    const ghost = actor(play);
    announce(play, chimera, () => `${ghost.name} commands ${chimera.name}: “${order}”`, "commands");
    if (chimera.bond) Object.assign(chimera.bond, { metres, stowed: false, sought: false });
    keepClose(play.state, ghost);
    checkBond(play, chimera);
  },
};

export function releasable(known: Known, ghost: Ghost): Being[] {
  return boundTo(known, ghost).filter(({ bond }) => bond?.kind !== "artifact");
}

export const release: Action<State, View, { chimera: string }> = {
  id: "release",
  label: "Set it free",
  by: "anyone",
  rule: "unbinding",
  blocked: needs((view, me) => whyNone(releasable(view, me), "You hold no chimera that can be freed.")),
  form: (seen) => ({ chimera: pickAmong("Which chimera?", releasable(seen.view, mine(seen))) }),
  apply(play, { chimera }) {
    unbind(play, byId(play.state.beings, chimera), `set free by ${actor(play).name}`);
  },
};

function infesting(known: Known, ghost: Ghost): Being[] {
  return known.beings.filter(({ present, inside, bond }) => present && inside === ghost.id && !bond);
}

export function expellable(known: Known, ghost: Ghost): Being[] {
  return infesting(known, ghost).filter(({ dugIn }) => !dugIn);
}

function clinging(known: Known, id: string) {
  return beingSide(known, byId(known.beings, id), "Intensity", known.house.chimeraEdge.expelling);
}

export const expel: Action<State, View, { chimera: string } & Boosts> = {
  id: "expel",
  label: "Expel it from your Ego",
  hint: "Your Intensity against its own.",
  by: "anyone",
  rule: "expelling",
  blocked: needs(
    (view, me) => whyNone(infesting(view, me), "Nothing infests your Ego."),
    (view, me) => whyNone(expellable(view, me), "It has dug in. Try again in the next scene."),
  ),
  form: (seen) => ({
    chimera: pickAmong("Which chimera?", expellable(seen.view, mine(seen))),
    ...boostsForm(seen.view, mine(seen)),
  }),
  odds: (seen, input) =>
    oddsAgainst("", clinging(seen.view, input.chimera), (theirs) =>
      contest(intensitySide(seen.view, mine(seen), "", input), theirs, seen.view.options, "expelling"),
    ),
  stakes: (seen) => tugsOn(seen.view, mine(seen)),
  confirm: (seen, input) => driveWarning(mine(seen), input),
  *run(play, input) {
    const { state } = play;
    const ghost = actor(play);
    const chimera = byId(state.beings, input.chimera);
    const side = live(play, ghost)(intensitySide(state, ghost, "turns on its own Ego", input));
    const result = yield* contest(side, clinging(state, chimera.id), state.options, "expelling");
    finishStatRoll(play, ghost, input);
    report(play, ghost, `${ghost.name} tries to cast something out`, result, true, "expelling");
    if (won(result)) {
      chimera.inside = "";
      chimera.fled = true;
      announce(play, chimera, () => `${chimera.name} is thrown out of ${ghost.name}'s Ego.`, "expelling");
    } else chimera.dugIn = true;
    endGo(play);
  },
};
