import type { Action } from "../../../../engine/action.ts";
import { nameField, pickAmong, pickField, pickOf, toggleField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById, removeById } from "../../../../engine/lists.ts";
import type { RuleId } from "../../../../engine/notes.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../../engine/seat.ts";
import { makeSpace, whyNoSpace } from "../../state/capacity.ts";
import { spanOf } from "../../state/clock.ts";
import { disturb, lengthenStay, presenceOf, STEPS, stepAt } from "../../state/presence.ts";
import type { Thing } from "../../state/scenery.ts";
import type { Facts, State } from "../../state/state.ts";
import { isUnkept, thingsHere } from "../../state/whereabouts.ts";
import type { View } from "../../view/view.ts";

interface NewThing {
  name: string;
  stay: string;
  human: boolean;
  emotional?: boolean;
  related?: boolean;
}

export function createThing(
  play: Play<State>,
  { name, stay, human, emotional = false, related = false }: NewThing,
): Thing {
  makeSpace(play, "things");
  const { things, scene } = play.state;
  const { hours } = stepAt(Number(stay));
  const unkept = { fading: null, keeper: "", follower: "", upkeeps: 0, generated: false };
  const thing = { id: play.newId(), name, place: scene.place, human, emotional, related, hours, ...unkept };
  things.push(thing);
  return thing;
}

export function tellPresence(play: Play<State>, thing: Thing, lead: string, rule: RuleId): void {
  const fading = thing.fading ? ` It will be gone in ${spanOf(thing.fading.hours)}.` : "";
  play.say(ALL, `${lead} ${stepAt(presenceOf(thing)).look}.${fading}`, { rule });
}

export const addThing: Action<State, View, NewThing> = {
  id: "add-thing",
  label: "Add a thing or a Human",
  hint: "See how solid it is in the Id.",
  by: "gm",
  rule: "presence",
  blocked: ({ view }) => whyNoSpace(view, "things"),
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
    tellPresence(play, createThing(play, input), `${input.name} shows in the Id.`, "presence");
  },
};

const CAUSES = { moved: "moved", removed: "taken away", destroyed: "destroyed" };

function standingHere(facts: Facts): Thing[] {
  return thingsHere(facts).filter(({ fading }) => !fading);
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
    tellPresence(play, thing, `${thing.name} is ${CAUSES[cause]} in the World, and thins in the Id.`, "fading");
  },
};

/** Things that stand in the World go on forming, and those lost from it fade. */
export function ageThings(play: Play<State>, hours: number): void {
  const { things, places, scene } = play.state;
  for (const thing of things.slice()) {
    if (!thing.fading) lengthenStay(thing, hours);
    else if (isUnkept(thing)) {
      thing.fading.hours = Math.max(0, thing.fading.hours - hours);
      if (thing.fading.hours > 0) continue;
      removeById(things, thing.id);
      const seen = thing.place === scene.place || findById(places, thing.place)?.explored;
      play.say(seen ? ALL : GM_ONLY, `${thing.name} has faded from the Id.`, { rule: "fading" });
    }
  }
}
