import type { FieldLabels } from "../../../adventure/library.ts";
import { GAINS } from "../catalogue/terms.ts";

/** What the editor and the booklet call this game's fields. */
export const LABELS: FieldLabels = {
  "adventure.client": { label: "Client", hint: "Who has called. A text may name them as {client}." },
  "adventure.site": { label: "Site", hint: "Such as “the Hotel Bellwether”." },
  "adventure.fee": { label: "Fee, in dollars" },
  "adventure.time": { label: "Time for leads", hint: "How many can be followed. Left out, it suits the crew." },
  "adventure.complication": { label: "Complication", hint: "A cutaway during the showdown. Failing it is a scare." },
  "adventure.busters": { label: "Busters", hint: "They come with the job, for anybody to play." },
  "complication.text": { label: "What goes wrong" },
  "complication.passed": { label: "If they pass" },
  "complication.failed": { label: "If they fail" },
  "clues.lead": { label: "Its lead", hint: "What the players are offered, such as “Go through the invoices”." },
  "clues.test": { label: "Test", hint: "Left out, it is Contact for a person, and Technology for a place." },
  "clues.gain": { label: "What it wins", hint: "An edge is one more die.", values: GAINS },
  "clues.scare": { label: "Told if the test fails" },
  "test.use": { label: "Kind of skill", hint: "A buster's skill of this kind is offered first." },
  "foes.lesser": { label: "Lesser", hint: "It is not the job's ghost. With no place, it is met on the way in." },
  "foes.farewell": { label: "Farewell", hint: "Told when it has been laid to rest." },
  "foes.case": { label: "Case name" },
  "foes.number": { label: "Case number" },
  "foes.look": { label: "Drawing" },
  "foes.pke": { label: "PKE" },
  "foes.solid": { label: "Solid enough to punch" },
  "foes.slimes": { label: "It can Slime" },
  "foes.listens": { label: "It can be talked down" },
  "foes.temper": { label: "Temper", hint: "How the automated GM plays it." },
  "foes.returns": { label: "When it returns, if dissipated" },
  "abilities.text": { label: "What it looks like" },
};
