import type { Action, Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { numberField, pickAmong, pickField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import { namesake } from "../../../../engine/names.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { beingSide } from "../../checks/being-sides.ts";
import {
  afterPaying,
  type Boosts,
  boostsForm,
  driveWarning,
  finishStatRoll,
  intensitySide,
  spendWill,
  tugsOn,
} from "../../checks/boosts.ts";
import { contest, oddsAgainst, won } from "../../checks/contest.ts";
import { spend } from "../../checks/push.ts";
import type { Being, Bond } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { State } from "../../state/state.ts";
import { beingIntensity, feelingsOf, fullIntegrity, hostOf, intensityOf, roomOf } from "../../state/stats.ts";
import { type Figure, knowersOf, type View } from "../../view/view.ts";
import { actor, announce, aPointOfWill, around, endGo, freedom, mine, needs } from "../acting.ts";
import { report } from "../rolls/attempt.ts";
import { holding, live } from "../rolls/will.ts";
import { mend, unbind } from "./chimera.ts";

export function looseChimeras(view: View, me: Ghost): Figure[] {
  return around(view, me).filter(({ kind, bond }) => kind === "chimera" && !bond);
}

const aLooseChimera = (view: View, me: Ghost) => whyNone(looseChimeras(view, me), "There is no loose chimera here.");

/** Whether a ghost can see that it would more likely than not bind a being, with `boost` added. */
export function isRipe(view: View, me: Ghost, id: string, boost = 0): boolean {
  const being = findById(view.beings, id);
  return (
    being?.kind === "chimera" && !being.bond && me.will > 0 && intensityOf(view, me) + boost >= being.integrity + 2
  );
}

function attach(chimera: Being, ghost: Ghost, bond: Pick<Bond, "kind"> & Partial<Bond>): void {
  const plain = { emotion: "", metres: 0, eager: false, withheld: false, stowed: false, sought: false };
  chimera.bond = { ghost: ghost.id, integrity: chimera.integrity, ...plain, ...bond };
  chimera.hostile = false;
  chimera.follows = "";
}

export const bind: Action<State, View, { chimera: string } & Boosts> = {
  id: "bind",
  label: "Bind it by force",
  hint: "1 Will, and your Intensity against its Integrity.",
  by: "anyone",
  rule: "forced-binding",
  blocked: needs(freedom, aLooseChimera, aPointOfWill),
  form: (seen) => ({
    chimera: pickAmong("Which chimera?", looseChimeras(seen.view, mine(seen))),
    ...boostsForm(seen.view, afterPaying(mine(seen))),
  }),
  odds(seen, input) {
    const { view } = seen;
    const chimera = findById(view.beings, input.chimera);
    const side = intensitySide(view, afterPaying(mine(seen)), "", input);
    return oddsAgainst("its Integrity", chimera && beingSide(view, chimera, "Integrity"), (theirs) =>
      contest(side, theirs, view.options, "forced-binding"),
    );
  },
  stakes: (seen) => [
    "It costs 1 Will, and a tie fails.",
    "While it is bound you have 1 Intensity and 1 Will less.",
    ...tugsOn(seen.view, mine(seen)),
  ],
  confirm: (seen, input) => driveWarning(mine(seen), input),
  *run(play, input) {
    const { state } = play;
    const ghost = actor(play);
    const chimera = byId(state.beings, input.chimera);
    spendWill(ghost);
    const side = live(play, ghost)(intensitySide(state, ghost, "grapples a chimera", input));
    const result = yield* contest(side, beingSide(state, chimera, "Integrity"), state.options, "forced-binding");
    finishStatRoll(play, ghost, input);
    report(play, ghost, `${ghost.name} tries to bind it`, result, knowersOf(state, chimera) === ALL, "forced-binding");
    if (won(result)) {
      attach(chimera, ghost, { kind: "forced", withheld: ghost.will > 0 });
      spendWill(ghost);
    }
    const text = won(result) ? `is bound to ${ghost.name}` : "pulls away";
    announce(play, chimera, () => `${chimera.name} ${text}.`, "forced-binding");
    endGo(play);
  },
};

type Gift = { chimera: string; ghost: string; emotion: string };

export const accept: Question<View, Gift, { answer: "no" | "yes" | "eager" }> = {
  id: "accept",
  rule: "symbiosis",
  title: ({ view, about }) =>
    `${about.ghost} offers ${about.emotion} to ${findById(view.beings, about.chimera)?.name ?? "a chimera"}.`,
  form: () => ({
    answer: pickField("The chimera", [
      { value: "yes", label: "Accepts" },
      { value: "eager", label: "Accepts gladly", hint: "It will help with a shared Emotion without a roll" },
      { value: "no", label: "Refuses" },
    ]),
  }),
};

function givable(view: View, me: Ghost) {
  return hostOf(view, me) ? [] : feelingsOf(view, me).filter(({ rank }) => rank > 0);
}

const somethingToGive = (view: View, me: Ghost) =>
  whyNone(givable(view, me), "You have no Emotion of your own to give.");

function giftField(view: View, me: Ghost, chimera: string) {
  const hues = (findById(view.figures, chimera)?.hues ?? []).map((name) => ({ name }));
  const choices = choicesAmong(givable(view, me), ({ name, rank }) => ({
    label: `${name} ${rank}`,
    hint: namesake(name, hues) && "It feels this too",
  }));
  return pickField("Which Emotion?", choices, { initial: choices.find(({ hint }) => hint)?.value });
}

export const offer: Action<State, View, { chimera: string; emotion: string }> = {
  id: "offer",
  label: "Offer it an Emotion",
  hint: "A chimera that takes the gift stays of its own accord.",
  by: "anyone",
  rule: "symbiosis",
  reveals: true,
  blocked: needs(freedom, aLooseChimera, somethingToGive),
  form: (seen) => ({
    chimera: pickAmong("Which chimera?", looseChimeras(seen.view, mine(seen))),
    emotion: ({ chimera }) => giftField(seen.view, mine(seen), chimera),
  }),
  stakes: () => ["The GM decides whether it accepts.", "That Emotion is 1 lower for as long as it stays."],
  *run(play, input) {
    const ghost = actor(play);
    const chimera = byId(play.state.beings, input.chimera);
    const emotion = byId(ghost.emotions, input.emotion);
    const { answer } = yield* ask(accept, GM, { chimera: chimera.id, ghost: ghost.name, emotion: emotion.name });
    if (answer !== "no") attach(chimera, ghost, { kind: "symbiotic", emotion: emotion.id, eager: answer === "eager" });
    const reply = answer === "no" ? "It will not have it." : "It takes hold gently, and is bound.";
    announce(play, chimera, () => `${ghost.name} offers ${emotion.name} to ${chimera.name}. ${reply}`, "symbiosis");
    endGo(play);
  },
};

function feedable(view: View, me: Ghost): Figure[] {
  const own = view.figures.filter(
    ({ bond, room, elsewhere }) => bond?.ghost === me.id && room === roomOf(me) && !elsewhere,
  );
  return [...looseChimeras(view, me), ...own];
}

export const feed: Action<State, View, { chimera: string; emotion: string; ranks: number }> = {
  id: "feed",
  label: "Feed it",
  hint: "Channel ranks into it. Enough will calm it, and it will follow you.",
  by: "anyone",
  rule: "feeding",
  reveals: true,
  blocked: needs(freedom, (view, me) => whyNone(feedable(view, me), "There is no chimera to feed."), somethingToGive),
  form: (seen) => ({
    chimera: pickAmong("Which chimera?", feedable(seen.view, mine(seen))),
    emotion: ({ chimera }) => giftField(seen.view, mine(seen), chimera),
    ranks({ emotion }) {
      const max = byId(givable(seen.view, mine(seen)), emotion).rank;
      return numberField("How many ranks?", 1, max, { initial: 2 });
    },
  }),
  stakes: () => ["The ranks are spent. Half its Intensity sates it, and each rank mends 1 of its Integrity."],
  apply(play, input) {
    const ghost = actor(play);
    const chimera = byId(play.state.beings, input.chimera);
    const emotion = byId(ghost.emotions, input.emotion);
    spend(emotion, input.ranks);
    mend(chimera, input.ranks, fullIntegrity(chimera));
    const sated = input.ranks * 2 >= beingIntensity(chimera);
    if (sated && !chimera.bond) {
      chimera.hostile = false;
      chimera.follows = ghost.id;
    }
    const reply = sated ? "It is sated, and keeps close." : "It wants more.";
    announce(play, chimera, () => `${ghost.name} feeds ${emotion.name} to ${chimera.name}. ${reply}`, "feeding");
    endGo(play);
  },
};

function heldByOthers(view: View, me: Ghost): Figure[] {
  const near = around(view, me);
  return view.figures.filter(({ bond }) => bond && bond.kind !== "artifact" && findById(near, bond.ghost));
}

export const breakBond: Action<State, View, { chimera: string } & Boosts> = {
  id: "break-bond",
  label: "Break another's binding",
  by: "anyone",
  rule: "unbinding",
  blocked: needs(freedom, (view, me) => whyNone(heldByOthers(view, me), "No other ghost here holds a chimera.")),
  form: (seen) => ({
    chimera: pickAmong("Which chimera?", heldByOthers(seen.view, mine(seen))),
    ...boostsForm(seen.view, mine(seen)),
  }),
  odds(seen, input) {
    const { view } = seen;
    const holder = findById(view.ghosts, findById(view.figures, input.chimera)?.bond?.ghost);
    return oddsAgainst("the holder's Intensity", holder && intensitySide(view, holder, ""), (theirs) =>
      contest(intensitySide(view, mine(seen), "", input), theirs, view.options, "unbinding"),
    );
  },
  stakes: (seen) => tugsOn(seen.view, mine(seen)),
  confirm: (seen, input) => driveWarning(mine(seen), input),
  *run(play, input) {
    const ghost = actor(play);
    const chimera = byId(play.state.beings, input.chimera);
    const holder = byId(play.state.ghosts, chimera.bond?.ghost ?? "");
    const theirs = yield* holding(play, holder, `${ghost.name} tears at ${holder.name}'s hold on ${chimera.name}.`);
    const side = live(play, ghost)(intensitySide(play.state, ghost, "tears at a binding", input));
    const result = yield* contest(side, theirs, play.state.options, "unbinding");
    finishStatRoll(play, ghost, input);
    report(play, ghost, `${ghost.name} against ${holder.name}'s binding`, result, false, "unbinding");
    if (won(result)) unbind(play, chimera, `torn loose by ${ghost.name}`);
    endGo(play);
  },
};
