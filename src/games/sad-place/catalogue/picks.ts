import type { Feeling, Polarity } from "../state/feelings.ts";

/** What a Repercussion or a Development does. */
export type Consequence =
  | { does: "give" | "spread"; feeling: Feeling }
  | { does: "luck"; by: number }
  | { does: "sway"; polarity: Polarity; by: number };

export const REPERCUSSIONS = {
  sadness: { does: "give", feeling: "sadness" },
  fear: { does: "give", feeling: "fear" },
  "spread-sadness": { does: "spread", feeling: "sadness" },
  "spread-fear": { does: "spread", feeling: "fear" },
  "bad-luck": { does: "luck", by: -2 },
  "positive-harder": { does: "sway", polarity: "positive", by: 1 },
  "negative-easier": { does: "sway", polarity: "negative", by: -1 },
} as const satisfies Record<string, Consequence>;

export const DEVELOPMENTS = {
  joy: { does: "give", feeling: "joy" },
  courage: { does: "give", feeling: "courage" },
  "spread-joy": { does: "spread", feeling: "joy" },
  "spread-courage": { does: "spread", feeling: "courage" },
  "good-luck": { does: "luck", by: 2 },
  "negative-harder": { does: "sway", polarity: "negative", by: 1 },
  "positive-easier": { does: "sway", polarity: "positive", by: -1 },
} as const satisfies Record<string, Consequence>;

export type PickId = keyof typeof REPERCUSSIONS | keyof typeof DEVELOPMENTS;

export const PICKS: Readonly<Record<PickId, Consequence>> = { ...REPERCUSSIONS, ...DEVELOPMENTS };
