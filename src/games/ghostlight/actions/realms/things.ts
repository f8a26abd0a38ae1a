import type { Action } from "../../../../engine/action.ts";
import { nameField, pickAmong, pickField, pickOf, toggleField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById, removeById } from "../../../../engine/lists.ts";
import type { RuleId } from "../../../../engine/notes.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../../engine/seat.ts";
import { plural } from "../../../../engine/words.ts";
import { driveWarning, spendWill } from "../../checks/boosts.ts";
import { won } from "../../checks/contest.ts";
import { type Push, pushStakes } from "../../checks/push.ts";
import { makeRoom, noRoom } from "../../state/capacity.ts";
import type { Ghost } from "../../state/ghost.ts";
import { MOST } from "../../state/parts.ts";
import { disturb, fadingHours, presenceOf, STEPS, stepAt } from "../../state/presence.ts";
import type { Thing } from "../../state/scenery.ts";
import type { Known, State } from "../../state/state.ts";
import { placeFor } from "../../state/stats.ts";
import type { View } from "../../view/view.ts";
import { actor, endGo, freedom, mine, needs, notFled, theId } from "../acting.ts";
import { damageAtStake, damageStake, face, hurdleOdds } from "../rolls/attempt.ts";
import { pushForm } from "../rolls/push-form.ts";

export function thingsHere(known: Known): Thing[] {
  return known.things.filter(({ place }) => place === known.scene.place);
}

function fadingHere(known: Known): Thing[] {
  return thingsHere(known).filter(({ fading }) => fading);
}

export function spanOf(hours: number): string {
  if (hours < 1) return "minutes";
  return hours < 48 ? plural(hours, "hour") : plural(Math.round(hours / 24), "day");
}

export interface NewThing {
  name: string;
  stay: string;
  human: boolean;
  emotional?: boolean;
  related?: boolean;
}

export function placeThing(
  play: Play<State>,
  { name, stay, human, emotional = false, related = false }: NewThing,
): Thing {
  makeRoom(play, "things");
  const { things, scene } = play.state;
  const { hours } = stepAt(Number(stay));
  const unkept = { fading: null, keeper: "", follower: "", upkeeps: 0, generated: false };
  const thing = { id: play.newId(), name, place: scene.place, human, emotional, related, hours, ...unkept };
  things.push(thing);
  return thing;
}

function describe(play: Play<State>, thing: Thing, lead: string, rule: RuleId): void {
  const fading = thing.fading ? ` It will be gone in ${spanOf(thing.fading.hours)}.` : "";
  play.say(ALL, `${lead} ${stepAt(presenceOf(thing)).look}.${fading}`, { rule });
}

export const addThing: Action<State, View, NewThing> = {
  id: "add-thing",
  label: "Add a thing or a Human",
  hint: "See how solid it is in the Id.",
  by: "gm",
  rule: "presence",
  blocked: ({ view }) => noRoom(view, "things"),
  form: () => ({
    name: nameField("What or who?"),
    stay: pickField(
      "How long has it been here?",
      STEPS.map(({ stay }, step) => ({ value: String(step), label: stay })),
    ),
    human: toggleField("A living Human"),
    emotional: ({ human }) => (human ? toggleField("In the grip of a feeling") : undefined),
    related: ({ human }) => (human ? toggleField("Related to the ghost") : undefined),
  }),
  apply(play, input) {
    describe(play, placeThing(play, input), `${input.name} shows in the Id.`, "presence");
  },
};

const CAUSES = { moved: "moved", removed: "taken away", destroyed: "destroyed" };

function standingHere(known: Known): Thing[] {
  return thingsHere(known).filter(({ fading }) => !fading);
}

export const disturbThing: Action<State, View, { thing: string; cause: keyof typeof CAUSES }> = {
  id: "disturb-thing",
  label: "Move, take or destroy",
  by: "gm",
  rule: "fading",
  blocked: ({ view }) => whyNone(standingHere(view), "Nothing here still stands in the World."),
  form: ({ view }) => ({
    thing: pickAmong("What?", standingHere(view)),
    cause: pickOf("In the World it is", CAUSES),
  }),
  apply(play, { thing: id, cause }) {
    const thing = byId(play.state.things, id);
    disturb(thing, cause);
    describe(play, thing, `${thing.name} is ${CAUSES[cause]} in the World, and thins in the Id.`, "fading");
  },
};

function upkeepOf(known: Known, id: string) {
  const thing = byId(known.things, id);
  const { first, step } = known.house.maintaining;
  return { name: `Renew “${thing.name}”`, difficulty: first + step * thing.upkeeps, harmless: false };
}

const somethingFading = (known: Known): string | undefined => whyNone(fadingHere(known), "Nothing here is fading.");

interface Maintaining extends Push {
  thing: string;
}

export const maintain: Action<State, View, Maintaining> = {
  id: "maintain",
  label: "Renew it with an Emotion",
  hint: "Its fading starts over. Each time is harder.",
  by: "anyone",
  rule: "maintaining",
  blocked: needs(freedom, theId, notFled, somethingFading),
  form: (seen) => ({
    thing: pickAmong("What?", fadingHere(seen.view), ({ id }) => ({
      hint: `Difficulty ${upkeepOf(seen.view, id).difficulty}`,
    })),
    ...pushForm<Maintaining>(seen.view, mine(seen)),
  }),
  odds: (seen, input) => hurdleOdds(seen.view, mine(seen), input, upkeepOf(seen.view, input.thing).difficulty),
  stakes: (seen, input) => [
    damageStake(damageAtStake(seen.view, mine(seen), upkeepOf(seen.view, input.thing)), mine(seen)),
    ...pushStakes(seen.view, mine(seen), input),
  ],
  confirm: (seen, input) => driveWarning(mine(seen), input),
  *run(play, input) {
    const thing = byId(play.state.things, input.thing);
    const kept = won(yield* face(play, actor(play), input, upkeepOf(play.state, thing.id)));
    if (kept && thing.fading) {
      thing.upkeeps++;
      thing.fading.hours = fadingHours(thing.fading);
      describe(play, thing, `${thing.name} steadies.`, "maintaining");
    }
    endGo(play);
  },
};

function unkept(known: Known): Thing[] {
  return fadingHere(known).filter(({ keeper, follower }) => !keeper && !follower);
}

function keepable(known: Known, ghost: Ghost): Thing[] {
  return unkept(known).filter(({ fading }) => ghost.will > 0 || fading?.cause === "removed");
}

export const keep: Action<State, View, { thing: string; how: "will" | "follow" }> = {
  id: "keep",
  label: "Keep it from fading",
  hint: "Lock 1 Will in it, or follow it to where it was taken.",
  by: "anyone",
  rule: "keeping",
  blocked: needs(freedom, theId, notFled, (view, me) =>
    whyNone(keepable(view, me), "There is nothing here that you can keep."),
  ),
  form: (seen) => ({
    thing: pickAmong("What?", keepable(seen.view, mine(seen))),
    how: ({ thing }) =>
      pickField<"will" | "follow">("How?", [
        { value: "will", label: "Lock 1 Will in it", blocked: mine(seen).will < 1 ? "You have no Will." : undefined },
        {
          value: "follow",
          label: "Follow it",
          blocked: byId(seen.view.things, thing).fading?.cause === "removed" ? undefined : "It was destroyed.",
        },
      ]),
  }),
  apply(play, { thing: id, how }) {
    const ghost = actor(play);
    const thing = byId(play.state.things, id);
    if (how === "will") spendWill(ghost);
    thing[how === "will" ? "keeper" : "follower"] = ghost.id;
    const text = how === "will" ? "locks 1 Will in" : "follows";
    play.say(ALL, `${ghost.name} ${text} ${thing.name}, and it stops fading.`, { rule: "keeping" });
  },
};

export function keptBy(known: Known, ghost: Ghost): Thing[] {
  return known.things.filter(({ keeper, follower }) => keeper === ghost.id || follower === ghost.id);
}

export const letFade: Action<State, View, { thing: string }> = {
  id: "let-fade",
  label: "Let it fade",
  by: "anyone",
  rule: "keeping",
  blocked: needs((view, me) => whyNone(keptBy(view, me), "You are keeping nothing.")),
  form: (seen) => ({ thing: pickAmong("What?", keptBy(seen.view, mine(seen))) }),
  apply(play, { thing: id }) {
    const thing = byId(play.state.things, id);
    thing.keeper = "";
    thing.follower = "";
    play.say(ALL, `${actor(play).name} lets ${thing.name} fade.`, { rule: "keeping" });
  },
};

export const fold: Action<State, View, { thing: string }> = {
  id: "fold",
  label: "Make it a Fold",
  hint: "Enough ghosts remember it that the Id keeps it for good.",
  by: "gm",
  rule: "folds",
  blocked({ view }) {
    const place = placeFor(view);
    if (!place) return "A Fold needs a place.";
    return place.folds.length >= MOST.folds ? `A place holds ${MOST.folds} Folds.` : somethingFading(view);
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

/** Things that stand in the World go on forming, and those lost from it fade. */
export function ageThings(play: Play<State>, hours: number): void {
  const { things, places, scene } = play.state;
  for (const thing of things.slice()) {
    if (!thing.fading) thing.hours = Math.min(stepAt(STEPS.length).hours, thing.hours + hours);
    else if (!thing.keeper && !thing.follower) {
      thing.fading.hours = Math.max(0, thing.fading.hours - hours);
      if (thing.fading.hours > 0) continue;
      removeById(things, thing.id);
      const seen = thing.place === scene.place || findById(places, thing.place)?.explored;
      play.say(seen ? ALL : GM_ONLY, `${thing.name} has faded from the Id.`, { rule: "fading" });
    }
  }
}
