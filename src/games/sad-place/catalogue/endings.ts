import type { Outcomes } from "../../../engine/odds.ts";
import type { Ending } from "../state/house.ts";

export const ENDINGS: Readonly<Record<Ending, { title: string; text: string }>> = {
  "passed-on": {
    title: "The ghosts pass on",
    text: "Every window is lit, and nobody here needs looking after any more. The ghosts feel their names come back to them.",
  },
  exorcised: {
    title: "The exorcist comes",
    text: "Nobody in the house can sleep, and somebody has made a call. The ghosts are put out into the grey between, and will never learn who they were.",
  },
};

export const OUTCOMES: Outcomes<Ending> = {
  "passed-on": { label: ENDINGS["passed-on"].title, tone: "good" },
  exorcised: { label: ENDINGS.exorcised.title, tone: "bad" },
};
