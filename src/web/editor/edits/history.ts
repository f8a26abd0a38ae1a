import type { Script } from "../../../adventure/format.ts";
import { applyChanges, type Change, diff, revertChanges } from "../../../engine/changes.ts";
import { equal } from "../../../engine/json.ts";

interface Step {
  changes: Change[];
  at: number;
  /** What it did, for a step that may have destroyed something. It is never joined with another. */
  told?: string;
}

export interface History {
  script: Script;
  /** The latest last. */
  done: Step[];
  undone: Step[];
}

/** Typing that pauses for less is one step. */
const PAUSE_MS = 1_500;
/** In characters of JSON. A browser has little room, and the last step is kept whatever its size. */
const MOST_KEPT = 100_000;

function joined(last: Step | undefined, next: Step): Step | undefined {
  if (!last || last.told || next.told || next.at - last.at >= PAUSE_MS) return undefined;
  const pathsOf = ({ changes }: Step) => changes.map(({ path }) => path);
  if (!equal(pathsOf(last), pathsOf(next))) return undefined;
  return { at: next.at, changes: next.changes.map((change, at) => ({ ...change, was: last.changes[at]?.was })) };
}

function latest(steps: readonly Step[]): Step[] {
  let size = 0;
  const tooOld = steps.findLastIndex((step) => {
    size += JSON.stringify(step).length;
    return size > MOST_KEPT;
  });
  return steps.slice(Math.min(tooOld + 1, steps.length - 1));
}

export function edited<H extends History>(history: H, script: Script, at: number, told?: string): H {
  const { done } = history;
  const step = { changes: diff(history.script, script), at, told };
  if (step.changes.length === 0) return history;
  const whole = joined(done.at(-1), step);
  return { ...history, script, done: latest(whole ? done.with(-1, whole) : [...done, step]), undone: [] };
}

export function undo<H extends History>(history: H): H {
  const { script, done, undone } = history;
  const step = done.at(-1);
  if (!step) return history;
  const { result } = revertChanges(script, step.changes);
  return { ...history, script: result, done: done.slice(0, -1), undone: [...undone, step] };
}

export function redo<H extends History>(history: H): H {
  const { script, done, undone } = history;
  const step = undone.at(-1);
  if (!step) return history;
  return { ...history, script: applyChanges(script, step.changes), done: [...done, step], undone: undone.slice(0, -1) };
}
