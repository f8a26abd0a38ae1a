import { applyChanges, type Change } from "../engine/changes.ts";
import type { Json } from "../engine/json.ts";
import type { Recording, Throw, Waiting } from "../engine/tape.ts";
import type { Entry, TapePart, UndoUnitPart } from "./entry.ts";
import { type Room, TABLE_LIMITS } from "./room.ts";

/** One whole action, with its own changes alone, for undo. */
export interface UndoUnit extends UndoUnitPart {
  /** Absent where an open table has left them to the log. See `stored-units.ts`. */
  changes?: Change[];
  /** The entry that made each change, once the action has spanned several. */
  madeAt?: number[];
}

/** The paused action or, until the state next changes, the finished one, which a step back reopens. */
export interface RecordedAction extends Recording<Json> {
  label: string;
  since: number;
  waiting: Waiting[];
  kept: Throw[];
  freeBack: boolean;
}

/** A table after entry `seq`. It is plain JSON and is never changed in place, so it is its own snapshot. */
export interface Table {
  seq: number;
  version: number;
  room: Room;
  state: Json;
  taped?: RecordedAction;
  deeds: UndoUnit[];
  /** The last entry that began a scene, or ended a story, for everybody. */
  scene?: number;
}

export function changesOf({ id, changes }: UndoUnit): Change[] {
  if (!changes) throw new Error(`The changes of action ${id} were not read back from the log.`);
  return changes;
}

export function pausedAction(table: Table): RecordedAction | undefined {
  return table.taped?.waiting.length ? table.taped : undefined;
}

export function fold(table: Table | undefined, entry: Entry): Table {
  const { seq, version, base } = entry;
  if (base) return { seq, version, room: base.room, state: base.state, taped: undefined, deeds: [], scene: seq };
  if (table?.seq !== seq - 1) throw new Error(`Entry ${seq} does not follow entry ${table?.seq ?? 0}.`);
  return {
    seq,
    version,
    room: entry.room ? applyChanges(table.room, entry.room) : table.room,
    state: entry.changes ? applyChanges(table.state, entry.changes) : table.state,
    taped: entry.tape && entry.deed ? foldTape(table, entry.deed, entry.tape) : foldBesideTape(table, entry),
    deeds: foldUndoUnits(table, entry),
    scene: entry.lines?.some(({ voice, to }) => !to && (voice === "scene" || voice === "ending")) ? seq : table.scene,
  };
}

function foldTape(table: Table, deed: UndoUnitPart, part: TapePart): RecordedAction | undefined {
  if (part.move && !part.pause) return undefined;
  const before = part.move ? { move: part.move, start: table.state, tape: [] } : table.taped;
  if (!before) throw new Error(`Entry ${table.seq + 1} continues an action that is not there.`);
  const tape = [...before.tape.slice(0, part.cut), ...part.steps];
  return {
    deed: deed.id,
    seat: deed.seat,
    label: deed.label,
    move: before.move,
    start: before.start,
    tape,
    since: part.pause?.since ?? 0,
    waiting: part.pause?.waiting ?? [],
    kept: part.kept ?? [],
    freeBack: part.freeBack ?? false,
  };
}

/** What happens beside a paused action joins its tape. */
function foldBesideTape({ taped }: Table, { changes, undone }: Entry): RecordedAction | undefined {
  if (!taped || undone?.includes(taped.deed)) return undefined;
  if (!changes) return taped;
  return taped.waiting.length > 0 ? { ...taped, tape: [...taped.tape, { changes }] } : undefined;
}

function foldUndoUnits({ deeds, taped }: Table, { seq, deed, changes = [], undone }: Entry): UndoUnit[] {
  if (undone) return deeds.filter(({ id }) => !undone.includes(id));
  if (!deed) return deeds;
  const earlier = deed.id === seq ? undefined : deeds.findLast(({ id }) => id === deed.id);
  const others = earlier ? deeds.filter((other) => other !== earlier) : deeds.slice();
  // A paused action must stay, or it could not be cancelled.
  if (others.length >= TABLE_LIMITS.undo) others.splice(others[0]?.id === taped?.deed ? 1 : 0, 1);
  others.push({
    id: deed.id,
    seat: deed.seat,
    label: deed.label,
    action: earlier?.action ?? deed.action,
    final: earlier?.final || deed.final,
    changes: earlier ? [...changesOf(earlier), ...changes] : changes,
    madeAt: earlier && [...(earlier.madeAt ?? changesOf(earlier).map(() => deed.id)), ...changes.map(() => seq)],
  });
  return others;
}
