import * as z from "zod";
import { MOST as MOST_PARTS } from "../../../adventure/format.ts";
import { id, whole } from "../../../engine/kit/schema.ts";
import { findById } from "../../../engine/lists.ts";
import { count, MOST, phrase } from "./parts.ts";

/** The tries that the automated GM allows in a scene, and the nights that a ghost has for its last reach. */
export const STORY_TRIES = 2;
export const LAST_REACHES = 2;

export const WENT = { won: "It went well", lost: "It went badly" };
export type Went = keyof typeof WENT;

export const SHIFT = { least: -99, most: 99 };
const shift = whole(SHIFT.least, SHIFT.most);

/** One of the script's places that has been reached. Its `site` is the table's place. */
const visit = z.object({ id, site: id, went: z.enum(["", "won", "lost"]) });

/** One of the script's foes that has been met, or that an effect has changed beforehand. */
const foe = z.object({
  id,
  being: id,
  at: id,
  stronger: shift,
  hostile: z.boolean().nullable(),
  banished: z.boolean().optional(),
});
export type PlottedFoe = z.infer<typeof foe>;

/** How far the game's usual course has run in the adventure. Only the GM sees it. */
export const plotSchema = z.object({
  /** A scene is `open` until its obstacles are `posed`. With none, there is a `lull`. A last reach that works is `heard`. */
  phase: z.enum(["open", "posed", "lull", "heard", "settled", "resting"]),
  place: id,
  /** The ghost that this scene is for, and whether it is that ghost's last reach. */
  star: id,
  last: z.boolean(),
  /** What this scene has put on the table. */
  obstacles: z.array(id).max(MOST.obstacles),
  keepsake: id,
  /** The name of the foe that came last. */
  foe: phrase,
  cast: z.array(z.object({ id, reaches: count, won: z.boolean() })).max(MOST.ghosts),
  visits: z.array(visit).max(MOST_PARTS.places),
  foes: z.array(foe).max(MOST_PARTS.foes),
  /** It counts as so many clues, for the last reach. */
  ease: shift,
  /** The turn of the sun at which a rest is over, and whether there has been one since the last scene. */
  wake: count,
  rested: z.boolean(),
  /** A person has the scene, so nothing counts its tries. */
  byHand: z.boolean(),
  stern: z.boolean(),
});
export type Plot = z.infer<typeof plotSchema>;

export function newPlot(): Plot {
  return {
    ...{ phase: "open", place: "", star: "", last: false, obstacles: [], keepsake: "", foe: "" },
    ...{ cast: [], visits: [], foes: [], ease: 0, wake: 0, rested: false, byHand: false, stern: false },
  };
}

interface Plotted {
  plot: Plot | null;
}

/** For a rule in a story. An override may have taken the plot away. */
export function plotOf(state: Plotted): Plot {
  state.plot ??= newPlot();
  return state.plot;
}

export function plottedFoe({ foes }: Plot, id: string): PlottedFoe {
  const known = findById(foes, id);
  if (known) return known;
  const foe = { id, being: "", at: "", stronger: 0, hostile: null };
  foes.push(foe);
  return foe;
}

/** The automated GM is in the middle of a story. */
export function isStoried({ plot, story }: Plotted & { story: { automatic: boolean } | null }): boolean {
  return plot !== null && !plot.byHand && story?.automatic === true;
}

export function takeInHand({ plot }: Plotted): void {
  if (plot) plot.byHand = true;
}
