import type { Action } from "../../../../engine/action.ts";
import { pickAmong, pickField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, removeById } from "../../../../engine/lists.ts";
import { ALL } from "../../../../engine/seat.ts";
import { type Hurdle, hurdleOdds } from "../../checks/hurdles.ts";
import type { Push } from "../../checks/push.ts";
import type { Ghost } from "../../state/ghost.ts";
import { MOST } from "../../state/parts.ts";
import { fadingHours } from "../../state/presence.ts";
import type { Thing } from "../../state/scenery.ts";
import type { Facts, State } from "../../state/state.ts";
import { isUnkept, keptBy, placeFor, thingsHere } from "../../state/whereabouts.ts";
import type { View } from "../../view/view.ts";
import { atLeastOne, endGo, freedom, ghostAction, notFled, theId } from "../acting.ts";
import { faceHurdle, hurdleStakes } from "../rolls/attempt.ts";
import { pushForm } from "../rolls/fields.ts";
import { driveWarning } from "../rolls/playing.ts";
import { spendWill } from "../rolls/will.ts";
import { tellPresence } from "./things.ts";

// The ways to hold on to a thing that the World has lost.

function fadingHere(facts: Facts): Thing[] {
  return thingsHere(facts).filter(({ fading }) => fading);
}

const NOTHING_FADING = "Nothing here is fading.";

function upkeepOf(facts: Facts, id: string): Hurdle {
  const thing = byId(facts.things, id);
  const { first, step } = facts.house.maintaining;
  return { name: `Renew “${thing.name}”`, difficulty: first + step * thing.upkeeps, harmless: false };
}

export const maintain = ghostAction<Push & { thing: string }>({
  id: "maintain",
  label: "Renew it with an Emotion",
  hint: "Its fading starts over. Each time is harder.",
  rule: "maintaining",
  needs: [freedom, theId, notFled, atLeastOne(fadingHere, NOTHING_FADING)],
  form: (view, me) => ({
    thing: pickAmong("What?", fadingHere(view), ({ id }) => ({ hint: `Difficulty ${upkeepOf(view, id).difficulty}` })),
    ...pushForm(view, me),
  }),
  odds: (view, me, input) => hurdleOdds(view, me, input, upkeepOf(view, input.thing)),
  stakes: (view, me, input) => hurdleStakes(view, me, input, upkeepOf(view, input.thing)),
  confirm: driveWarning,
  *run(play, ghost, input) {
    const thing = byId(play.state.things, input.thing);
    const renewed = yield* faceHurdle(play, ghost, input, upkeepOf(play.state, thing.id));
    if (renewed && thing.fading) {
      thing.upkeeps++;
      thing.fading.hours = fadingHours(thing.fading);
      tellPresence(play, thing, `${thing.name} steadies.`, "maintaining");
    }
    endGo(play);
  },
});

function canBeFollowed({ fading }: Thing): boolean {
  return fading?.cause === "removed";
}

function keepable(facts: Facts, ghost: Ghost): Thing[] {
  return fadingHere(facts).filter((thing) => isUnkept(thing) && (ghost.will > 0 || canBeFollowed(thing)));
}

export const keep = ghostAction<{ thing: string; how: "will" | "follow" }>({
  id: "keep",
  label: "Keep it from fading",
  hint: "Lock 1 Will in it, or follow it to where it was taken.",
  rule: "keeping",
  needs: [freedom, theId, notFled, atLeastOne(keepable, "There is nothing here that you can keep.")],
  form: (view, me) => ({
    thing: pickAmong("What?", keepable(view, me)),
    how({ thing }) {
      const followable = canBeFollowed(byId(view.things, thing));
      return pickField("How?", [
        { value: "will", label: "Lock 1 Will in it", blocked: me.will < 1 ? "You have no Will." : undefined },
        { value: "follow", label: "Follow it", blocked: followable ? undefined : "It was destroyed." },
      ]);
    },
  }),
  apply(play, ghost, { thing: id, how }) {
    const thing = byId(play.state.things, id);
    if (how === "will") {
      spendWill(ghost);
      thing.keeper = ghost.id;
    } else thing.follower = ghost.id;
    const text = how === "will" ? "locks 1 Will in" : "follows";
    play.say(ALL, `${ghost.name} ${text} ${thing.name}, and it stops fading.`, { rule: "keeping" });
  },
});

export const letFade = ghostAction<{ thing: string }>({
  id: "let-fade",
  label: "Let it fade",
  rule: "keeping",
  needs: [atLeastOne(keptBy, "You are keeping nothing.")],
  form: (view, me) => ({ thing: pickAmong("What?", keptBy(view, me)) }),
  apply(play, ghost, { thing: id }) {
    const thing = byId(play.state.things, id);
    thing.keeper = "";
    thing.follower = "";
    play.say(ALL, `${ghost.name} lets ${thing.name} fade.`, { rule: "keeping" });
  },
});

export const fold: Action<State, View, { thing: string }> = {
  id: "fold",
  label: "Make it a Fold",
  hint: "Enough ghosts remember it that the Id keeps it for good.",
  by: "gm",
  rule: "folds",
  blocked({ view }) {
    const place = placeFor(view);
    if (!place) return "A Fold needs a place.";
    return place.folds.length >= MOST.folds
      ? `A place holds ${MOST.folds} Folds.`
      : whyNone(fadingHere(view), NOTHING_FADING);
  },
  form: ({ view }) => ({ thing: pickAmong("What?", fadingHere(view)) }),
  apply(play, { thing: id }) {
    const { name } = byId(play.state.things, id);
    const place = byId(play.state.places, play.state.scene.place);
    place.folds.push(name);
    place.generated = false;
    removeById(play.state.things, id);
    play.say(ALL, `The Id folds around ${name}: gone from the World, it stays here.`, { rule: "folds" });
  },
};
