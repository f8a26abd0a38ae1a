import type { FieldLabels } from "../../../adventure/library.ts";

export const LABELS: FieldLabels = {
  "people.at": { label: "Where", hint: "Their own room." },
  "people.who": { label: "Who they are in the house" },
  "people.sorrow": { label: "Their sorrow" },
  "people.look": { label: "Drawing" },
  "people.things": { label: "Things", hint: "What a ghost might move, such as “the oil can”." },
  "people.habits": { label: "Habits", hint: "How the automated GM shows them while they are sad." },
  "people.aches": { label: "Aches", hint: "How Sadness takes them." },
  "people.arc": { label: "Arc", one: "beat", hint: "Their story, a beat for each point of Joy. The last is at Joy 6." },
  "test.needs": { label: "It needs at least" },
  of: { label: "Whose", hint: "Unset, it is anybody's." },
  least: { label: "At least" },
};
