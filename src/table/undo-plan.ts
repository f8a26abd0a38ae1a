import { type Path, revertChanges } from "../engine/changes.ts";
import type { Json } from "../engine/json.ts";
import type { Answer } from "../engine/tape.ts";
import type { Entry } from "./entry.ts";
import { findSeat } from "./room.ts";
import { changesOf, type RecordedAction, type Table, type UndoUnit } from "./table.ts";

/** A player takes back their own last action freely, until dice fall or something is revealed. */
export function mayUndoUnasked({ deeds }: Table, deed: UndoUnit): boolean {
  const later = deeds.slice(deeds.indexOf(deed) + 1);
  return !deed.final && !later.some(({ final, seat }) => final || seat === deed.seat);
}

export function lastAnswer({ tape }: RecordedAction): Answer | undefined {
  return tape.findLast((step) => "question" in step);
}

/** Takes these actions' changes out of the state, the newest first, however they were interleaved. */
function revertUnits(state: Json, deeds: readonly UndoUnit[]): { result: Json; clashes: Path[] } {
  const dated = deeds.flatMap((deed) =>
    changesOf(deed).map((change, i) => ({ change, at: deed.madeAt?.[i] ?? deed.id })),
  );
  return revertChanges(
    state,
    dated.sort((a, b) => a.at - b.at).map(({ change }) => change),
  );
}

function overlap(a: Path, b: Path): boolean {
  return a.every((key, depth) => depth >= b.length || key === b[depth]);
}

export interface UndoPlan {
  result: Json;
  /** Other actions that changed the same values afterwards. What they said would be false if they stood. */
  built: UndoUnit[];
  /** The values that have been changed since, by those or by something that is no action. */
  clashes: Path[];
}

/** The state without these actions, and without those that built on them. */
export function planUndo({ state, deeds }: Table, wanted: readonly UndoUnit[]): UndoPlan {
  const built: UndoUnit[] = [];
  const first = revertUnits(state, wanted);
  for (let tried = first; ; tried = revertUnits(state, [...wanted, ...built])) {
    const undone = [...wanted, ...built];
    const buildsOn = (later: UndoUnit, path: Path): boolean => {
      const from = Math.min(...undone.flatMap((deed) => touches(deed, path)));
      return touches(later, path).some((at) => at > from);
    };
    const more = deeds.filter((deed) => !undone.includes(deed) && tried.clashes.some((path) => buildsOn(deed, path)));
    if (more.length === 0) return { result: tried.result, built, clashes: first.clashes };
    built.push(...more);
  }
}

/** The entries at which an action changed this value, a part of it or what holds it. */
function touches(deed: UndoUnit, path: Path): number[] {
  return changesOf(deed).flatMap((change, i) => (overlap(change.path, path) ? [deed.madeAt?.[i] ?? deed.id] : []));
}

/** Why a request to undo ends with this entry: what it names is gone or, with its asker waiting, play has gone on. */
export function askEnded({ room, deeds, taped }: Table, entry: Entry): "gone" | "lapsed" | undefined {
  if (!room.undoAsked) return undefined;
  const { by, deed, answer } = room.undoAsked;
  if (!findSeat(room, by) || !deeds.some(({ id }) => id === deed)) return "gone";
  if (entry.tape || entry.deed?.action) return "lapsed";
  return answer !== undefined && (!taped || lastAnswer(taped)?.seq !== answer) ? "lapsed" : undefined;
}
