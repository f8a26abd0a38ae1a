import type { FieldLabels } from "../../../adventure/library.ts";

import { givables } from "../actions/crew/shopping.ts";
import { USABLE_POWERS } from "../catalogue/ghost-powers.ts";
import { USUAL_TERMS } from "../state/house.ts";
import { PRINTED_SKILLS } from "./test.ts";

const GEAR = givables(USUAL_TERMS);

export const LABELS: FieldLabels = {
  client: { label: "Client", hint: "Who pays. If blank, the first person met." },
  fee: { label: "Fee, in dollars" },
  storm: { label: "A storm is blowing" },
  additions: { label: "Its own skills, items and powers", one: "addition" },
  busters: { label: "Busters for players to take over", one: "buster" },
  "places.dark": { label: "It is dark" },
  "places.things": { label: "Objects in it", one: "object" },
  "places.power": { label: "Rating as a place of power", hint: "1: one bad memory. 5: notorious. 8: spirits show." },
  "places.residue": { label: "The Power of whatever left residue here" },
  "places.away": { label: "Yards from the rest of the site" },
  "people.thoughts": { label: "What is on their mind", hint: "Empathy and Mind Probe read it." },
  "people.story": { label: "Their story is" },
  "people.official": { label: "An official" },
  "people.rating": { label: "Every attribute and fighting skill", hint: "3, if blank." },
  "people.weapon": { label: "Armed with" },
  "clues.by": { label: "Found by", hint: "If blank, by searching its place or questioning whoever tells it." },
  "clues.tn": { label: "Target number" },
  "clues.tells": { label: "It tells them the ghost's" },
  "clues.of": { label: "Which ghost", hint: "If blank, the first that is not minor." },
  "clues.on": { label: "The object that holds it", hint: "For a moment or a photo." },
  "foes.inside": { label: "The person or object that it starts inside", open: true },
  "foes.minor": { label: "The job is over without it" },
  "foes.patience": { label: "Rounds until it comes for the team", hint: "With the automated GM." },
  "foes.signs": { label: "What is seen of it while it hides", one: "sign", hint: "With the automated GM." },
  "foes.lines": {
    label: "What comes from it, face to face",
    one: "line",
    hint: "With the automated GM. Put speech in quotation marks.",
  },
  "foes.alias": { label: "What the players call it", hint: "Until they find out who it is." },
  "foes.byHand": { label: "Its Power was chosen, not rolled" },
  "foes.source": { label: "Source", hint: "What brings a Repeater back, or lets a Class VII in." },
  "foes.knowledge": { label: "Knowledge", one: "subject" },
  "foes.powers": { label: "Powers", offers: USABLE_POWERS },
  "foes.leave": { label: "It may break the rules of making one" },
  "clocks.every": { label: "Minutes on the job to each tick", hint: "If blank, it ticks only when the story says." },
  "test.skill": { label: "Skill or attribute", offers: PRINTED_SKILLS },
  "then.give": { label: "Item", offers: GEAR },
  "then.break": { label: "Item", offers: GEAR },
  "when.has": { label: "Item or skill", offers: [...GEAR, ...PRINTED_SKILLS] },
  "test.tn": { label: "Target number" },
  "test.successes": { label: "Successes needed" },
};
