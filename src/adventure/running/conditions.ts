import type { Json } from "../../engine/json.ts";
import { findById } from "../../engine/lists.ts";
import { foldName } from "../../engine/names.ts";
import { once } from "../../engine/once.ts";
import { entryOf } from "../../engine/records.ts";
import { bookOf } from "../book.ts";
import type { Teller } from "../dialect.ts";
import type { Condition, Kind } from "../format.ts";
import { isRunning, type Memory, newStoryState, type StoryState } from "../state.ts";
import type { CONDITIONS } from "../terms.ts";

const folded = once((names: readonly string[]) => new Set(names.map(foldName)));

/** For one of the memory's lists, which never change. */
export function isAmongNames(names: readonly string[], name: string): boolean {
  return names.length > 0 && folded(names).has(foldName(name));
}

export function isSameFact(a: string, b: string): boolean {
  return a === b || foldName(a) === foldName(b);
}

function remembers({ progress, memory }: StoryState, fact: string): boolean {
  if (progress.facts.some((one) => isSameFact(one, fact))) return true;
  return isAmongNames(memory.facts, fact) && !progress.forgotten.some((one) => isSameFact(one, fact));
}

function idOf({ script }: StoryState, kind: Kind, name: Json): string {
  return (script && bookOf(script).find(kind, name)?.id) ?? "";
}

function hasMet(state: StoryState, name: Json): boolean {
  const { story, progress, memory } = state;
  const person = idOf(state, "people", name);
  if (findById(story?.people ?? [], person) || progress.faced.includes(idOf(state, "foes", name))) return true;
  return isAmongNames(memory.met, String(name));
}

function isFilled({ script, progress }: StoryState, name: Json): boolean {
  const clock = script && bookOf(script).find("clocks", name);
  return clock ? (progress.times[clock.id] ?? 0) >= clock.size : false;
}

const HOLDS: Readonly<Record<keyof typeof CONDITIONS, (state: StoryState, value: Json) => boolean>> = {
  found: (state, name) => findById(state.story?.clues ?? [], idOf(state, "clues", name)) !== undefined,
  met: hasMet,
  visited: (state, name) => findById(state.story?.places ?? [], idOf(state, "places", name))?.visited === true,
  played: (state, name) => idOf(state, "scenes", name) in state.progress.times,
  filled: isFilled,
  remembered: (state, fact) => remembers(state, String(fact)),
  finished: ({ memory }, name) => isAmongNames(memory.played, String(name)),
  clues: ({ story }, least) => (story?.clues.length ?? 0) >= Number(least),
};

function holdsOne(dialect: Teller, state: StoryState, condition: Condition): boolean {
  for (const key in condition) {
    const value = condition[key];
    if (value === undefined) continue;
    if (key === "not" || key === "any") {
      const some = (value as Condition[]).some((inner) => holdsOne(dialect, state, inner));
      if (some === (key === "not")) return false;
    } else if (!(entryOf(HOLDS, key) ?? entryOf(dialect.conditions, key)?.holds)?.(state, value)) return false;
  }
  return true;
}

export function holds(dialect: Teller, state: StoryState, when: readonly Condition[]): boolean {
  for (const condition of when) if (!holdsOne(dialect, state, condition)) return false;
  return true;
}

/** For conditions that ask only what lasts from one story to the next. */
export function holdsBetweenStories(dialect: Teller, memory: Memory, when: readonly Condition[]): boolean {
  return holds(dialect, { ...newStoryState(), memory }, when);
}

/** Whether a person, a clue or a foe is there to be met or found, as of the last action. */
export function isAvailable(
  state: StoryState,
  part: { id: string; secret?: boolean; when: readonly Condition[] },
): boolean {
  const { revealed, dismissed, open } = state.progress;
  if (!isRunning(state) || dismissed.includes(part.id)) return false;
  return revealed.includes(part.id) || (!part.secret && (part.when.length === 0 || open.includes(part.id)));
}
