import type { Result } from "./result.ts";

export const WAY_IDS = ["apparition", "poltergeist", "possession"] as const;
export type WayId = (typeof WAY_IDS)[number];

export interface Way {
  label: string;
  hint: string;
  /** What a roll of 4 to 10 looks like. */
  nothing: string;
  /** What each result looks like. Each follows the ghost's name. */
  fiction: Readonly<Record<Result, string>>;
}

export const WAYS: Readonly<Record<WayId, Way>> = {
  apparition: {
    label: "Apparition",
    hint: "Show yourself",
    nothing: "The air stays empty",
    fiction: {
      blunder: "bursts into view all wrong, a shrieking horror.",
      faint: "is a blur at the edge of sight, able to murmur but not to speak.",
      brief: "holds a chosen shape for a few seconds, time enough for a handful of words.",
      full: "stands there in a chosen shape, free to move and talk for a whole minute.",
    },
  },
  poltergeist: {
    label: "Poltergeist",
    hint: "Move a thing",
    nothing: "Nothing stirs",
    fiction: {
      blunder: "lets it get away: a dreadful din, or something hurled across the room.",
      faint: "manages one muffled sound, or one soft nudge.",
      brief: "gets out one crisp sound, or steers a thing for a few seconds.",
      full: "has a whole minute of clear sounds, or of making a thing do just as it is told.",
    },
  },
  possession: {
    label: "Possession",
    hint: "Steer somebody",
    nothing: "Straight through and out the other side",
    fiction: {
      blunder: "slams into them and sends them lurching, with nobody steering.",
      faint: "coaxes one small movement out of them.",
      brief: "takes the reins for a few seconds. They will recall it only as a muddle.",
      full: "takes the reins for a whole minute, and they will swear it was their own idea.",
    },
  },
};
