import * as z from "zod";
import type { Json } from "../engine/json.ts";
import { id, name, prose, whole } from "../engine/kit/schema.ts";
import { GM, type SeatId } from "../engine/seat.ts";
import { LIMITS, MOST, type Script, type Season } from "./format.ts";
import { fact } from "./terms.ts";

export const MOST_KEPT = { cases: 200, facts: 1000, names: 1000, dealt: 2000, members: 64 } as const;

const count = whole(0, 1_000_000_000);
const label = z.string().max(LIMITS.label);
const picture = label.optional();
const ids = (most: number) => z.array(id).max(most);
/** A text with its roles filled in, which may have made it longer. */
const told = z.string().max(4 * (prose.maxLength ?? 0));
const counts = z.record(id, count).refine((all) => Object.keys(all).length <= MOST_KEPT.dealt);

const knownPlace = z.object({
  id,
  name,
  x: whole(0, LIMITS.map),
  y: whole(0, LIMITS.map),
  visited: z.boolean(),
  /** No door lets anybody in. */
  locked: z.boolean(),
  /** Where its doors lead, once it has been visited, and which of those are locked. */
  doors: ids(MOST.places),
  barred: ids(MOST.places),
  /** Empty until the GM shows it. */
  text: told,
  picture,
});
export type KnownPlace = z.infer<typeof knownPlace>;

const offeredChoice = z.object({
  id,
  label: told,
  stakes: told.optional(),
  test: z.custom<Json>().optional(),
  /** The clues that have opened it. */
  because: z.array(name).max(LIMITS.terms),
  /** How often it has been chosen before. */
  taken: count,
});
export type OfferedChoice = z.infer<typeof offeredChoice>;

/** All that the players know of the adventure. Nothing enters it before it is reached or revealed. */
export const storySchema = z.object({
  title: name,
  pitch: told,
  picture,
  /** Finds, scenes and moves do not wait for the GM. */
  automatic: z.boolean(),
  /** It has doors, and so a map. */
  mapped: z.boolean(),
  here: id,
  places: z.array(knownPlace).max(MOST.places),
  people: z.array(z.object({ id, name, about: label, at: id, said: told, picture })).max(MOST.people),
  clues: z.array(z.object({ id, name, text: told, picture })).max(MOST.clues),
  clocks: z.array(z.object({ id, name, size: whole(1, LIMITS.clockSize), ticks: count })).max(MOST.clocks),
  /** The scene that waits for a choice. One that has come `again` may be left alone. It is `at` a place only where the party can split. */
  scene: z
    .object({
      id,
      at: id.optional(),
      text: told,
      picture,
      again: z.boolean(),
      choices: z.array(offeredChoice).max(LIMITS.choices),
    })
    .nullable(),
  /** The pictures of the scenes that have been played and the foes that have been met, the newest last. */
  pictures: z
    .array(z.object({ id, picture: label }))
    .max(MOST.scenes + MOST.foes)
    .optional(),
  /** The moves that wait for the GM, by the seat that asked. */
  asked: z.array(z.object({ id, place: id, members: ids(MOST_KEPT.members) })).max(MOST_KEPT.members),
  /** The seats whose finds wait for the GM, if any do. */
  finders: ids(MOST_KEPT.members).optional(),
  /** The place that taking stock has pointed to. */
  hint: id,
  /** Taking stock has found nothing left to try. */
  exhausted: z.boolean(),
  ending: z.object({ name: label, outcome: label, rank: z.int(), text: told }).nullable(),
});
export type Story = z.infer<typeof storySchema>;

const EVERY_PART = Object.values(MOST).reduce<number>((all, most) => all + most, 0);

/** How far the script has been played. Only the GM sees it. */
export const progressSchema = z.object({
  revealed: ids(EVERY_PART),
  unlocked: ids(MOST.places),
  /** The foes that have been met, and the people who have been sent away. */
  faced: ids(MOST.foes),
  dismissed: ids(MOST.people),
  /** The people, clues and foes whose `when` holds now. */
  open: ids(EVERY_PART),
  occupied: ids(MOST.places),
  /** A `go` has just moved the party. */
  carried: z.boolean(),
  /** Clues that have been found and wait for the GM, with who found them. */
  finds: z.array(z.object({ id, seat: id })).max(MOST.clues),
  /** The scenes that a `play` has called for, and all that could come next, in order. */
  called: ids(MOST.scenes),
  due: ids(MOST.scenes),
  /** The scenes played since the party last moved, and since it last moved or chose. */
  resting: ids(MOST.scenes),
  lately: ids(MOST.scenes),
  /** How often each scene, choice and clock has been played, chosen or ticked. */
  times: counts,
  /** How often taking stock has pointed at each loose end. */
  hinted: counts,
  /** How often each list of variants has been dealt from in this story. */
  dealt: counts,
  facts: z.array(fact).max(MOST_KEPT.facts),
  forgotten: z.array(fact).max(MOST_KEPT.facts),
  /** The seat whose character `{actor}` names. */
  actor: id,
  /** The ending that an `end` has called for. */
  ending: id,
});
export type Progress = z.infer<typeof progressSchema>;

const caseSchema = z.object({
  id,
  title: name,
  ending: label,
  outcome: label,
  people: z.array(z.object({ name, about: label })).max(MOST.people),
  clues: z.array(name).max(MOST.clues),
});
export type Case = z.infer<typeof caseSchema>;
export const casebookSchema = z.array(caseSchema).max(MOST_KEPT.cases);

/** What a table's finished stories have left for later ones. Only the GM sees it. */
export const memorySchema = z.object({
  /** Where in each list of variants this table starts. */
  seed: count,
  facts: z.array(fact).max(MOST_KEPT.facts),
  /** The names of the people and foes that have been met, and of the adventures that have been played. */
  met: z.array(name).max(MOST_KEPT.names),
  played: z.array(name).max(MOST_KEPT.names),
  /** How often each list of variants, and each of a generator's pieces, has been dealt. */
  dealt: counts,
});
export type Memory = z.infer<typeof memorySchema>;

/** The part of a game's state that adventures use. */
export interface StoryState {
  story: Story | null;
  progress: Progress;
  script: Script | null;
  /** What comes next, in place of the game's own season. */
  season: Season | null;
  casebook: readonly Case[];
  memory: Memory;
}

/** These are large, so a rule replaces them and never changes them, and copies of the state share them. */
export const SHARED_KEYS = ["script", "season", "casebook", "memory"] as const;

export function newProgress(): Progress {
  return {
    ...{ revealed: [], unlocked: [], faced: [], dismissed: [], open: [], occupied: [], finds: [] },
    ...{ called: [], due: [], resting: [], lately: [], times: {}, hinted: {}, dealt: {} },
    ...{ facts: [], forgotten: [], carried: false, actor: "", ending: "" },
  };
}

export function newStoryState(): StoryState {
  const memory = { seed: 0, facts: [], met: [], played: [], dealt: {} };
  return { story: null, progress: newProgress(), script: null, season: null, casebook: [], memory };
}

export type Backstage = Pick<StoryState, "script" | "progress" | "season" | "memory">;

export interface StoryView extends Pick<StoryState, "story" | "casebook"> {
  /** The GM's alone. */
  backstage?: Backstage;
}

export function backstageOf({ script, progress, season, memory }: StoryState, seat: SeatId): Backstage | undefined {
  return seat === GM ? { script, progress, season, memory } : undefined;
}

export type Running<S extends StoryState = StoryState> = S & { story: Story; script: Script };

export function isRunning<S extends StoryState>(state: S): state is Running<S> {
  return state.story !== null && state.script !== null && state.story.ending === null;
}

/** The story, until it has ended. */
export function storyUnderWay({ story }: Pick<StoryView, "story">): Story | undefined {
  return story && !story.ending ? story : undefined;
}
