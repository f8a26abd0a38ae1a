import type { ZodType } from "zod";
import { seededDie } from "../../dice/die.ts";
import { acceptInput } from "../../engine/action.ts";
import { diff } from "../../engine/changes.ts";
import { acceptMove, type Game } from "../../engine/game.ts";
import { equal } from "../../engine/json.ts";
import { byId } from "../../engine/lists.ts";
import { NOBODY } from "../../engine/seat.ts";
import { resume } from "../../engine/tape.ts";
import { Refusal } from "../../refusal.ts";
import type { Entry } from "../entry.ts";
import { upgrade } from "../lifecycle.ts";
import { findPerson } from "../people.ts";
import { keyedAt } from "../person.ts";
import { follows } from "../replay.ts";
import type { Room } from "../room.ts";
import { rollBack } from "../run-action.ts";
import { fold, pausedAction, type RecordedAction, type Table } from "../table.ts";
import { closingEntry } from "./export.ts";
import { entrySchema, roomSchema } from "./schemas.ts";

const MOST_DEPTH = 40;
const MOST_STEPS = 2_000;

function ensure(sound: unknown, otherwise: string): asserts sound {
  if (!sound) throw new Error(otherwise);
}

function checkSchema(schema: ZodType, value: unknown, what: string): void {
  const issue = schema.safeParse(value).error?.issues[0];
  ensure(!issue, `${[what, ...(issue?.path ?? [])].join(".").slice(0, 100)} is wrong (${issue?.message})`);
}

function checkPlainJson(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null) return;
  ensure(depth < MOST_DEPTH, "it is nested too deeply");
  ensure(!Object.hasOwn(value, "__proto__"), "it has a forbidden key");
  for (const item of Object.values(value)) checkPlainJson(item, depth + 1);
}

/** Checks the next entry of a file, and folds it. Any error that it throws says how the file is damaged. */
export function importEntry(game: Game, before: Table | undefined, raw: unknown): { entry: Entry; table: Table } {
  checkPlainJson(raw, 0);
  checkSchema(entrySchema, raw, "entry");
  const { command: _, ...entry } = raw as Entry;
  const expected = (before?.seq ?? 0) + 1;
  ensure(entry.seq === expected, `entry ${expected} should come next, not entry ${entry.seq}`);
  if (entry.version > game.version) {
    throw new Refusal("This campaign was saved by a newer Seance. Upgrade to import it.", "newer-version");
  }
  ensure(entry.base || entry.version === before?.version, "the game's version changes with no upgrade");
  ensure(follows(before?.state, entry.changes), "a change does not follow from the entries before it");
  ensure(follows(before?.room, entry.room), "a change of seats or desk does not follow from the entries before it");
  ensure((entry.erases ?? 0) < entry.seq, "it deletes a message that is yet to come");
  const table = fold(before, entry);
  if (table.room !== before?.room) {
    checkSchema(roomSchema, table.room, "table");
    const { game: id, seats, people = [], desk, invited, guarded = 0, owned = 0, copied = 0 } = table.room;
    ensure(id === game.id, "it is for another game than the file's first line names");
    const marks = [
      invited,
      guarded,
      owned,
      copied,
      ...seats.flatMap(({ issued, earlier = [] }) => [issued, earlier.at(-1)?.until ?? 0]),
      ...people.map(keyedAt),
      ...desk.notes.map(({ revision }) => revision),
    ];
    ensure(Math.max(...marks) <= entry.seq, "it names an entry that is yet to come");
  }
  return { entry, table };
}

/** Checks the table that a file has led to, and gives the entries that make it ready for play here. */
export function finishImport(game: Game, read: Table, now: number): { entries: Entry[]; table: Table } {
  const entries: Entry[] = [];
  let table = read;
  const add = (entry: Entry | undefined): void => {
    if (!entry) return;
    entries.push(entry);
    table = fold(table, entry);
  };
  add(upgrade(game, table, now)?.entries[0]);
  ensure(hasItsPeople(table.room), "a seat names somebody who is not at the table");
  checkSchema(game.schema, table.state, "game");
  if (table.taped && !replays(game, table.taped, table.state)) add(withoutTape(game, table, table.taped, now));
  checkSchema(game.schema, table.state, "game");
  // A state that no view can be made of must fail here, and not in front of the players.
  for (const { id, role, removed } of table.room.seats)
    if (!removed) game.view(table.state, role === "spectator" ? NOBODY : id);
  add(
    closingEntry(
      table,
      now,
      table.room.seats.flatMap(({ person }) => person ?? []),
    ),
  );
  return { entries, table };
}

function hasItsPeople(room: Room): boolean {
  return room.knocks !== undefined && room.seats.every(({ person }) => !person || findPerson(room, person));
}

/** The rules trust a tape, so each of its inputs is judged as it was when it was sent. */
function replays(game: Game, taped: RecordedAction, state: unknown): boolean {
  const upTo = (length: number) =>
    resume(game, { ...taped, tape: taped.tape.slice(0, length) }, { die: seededDie(1), usesRealDice: () => true });
  try {
    ensure(taped.tape.length <= MOST_STEPS, "too long");
    game.schema.parse(taped.start);
    ensure(equal(acceptMove(game, taped.start, taped.seat, taped.move), taped.move), "another move");
    taped.tape.forEach((step, i) => {
      if ("changes" in step) game.schema.parse(upTo(i + 1).state);
      if (!("question" in step)) return;
      const paused = upTo(i);
      const asked = paused.waiting.find(({ index }) => index === step.index);
      ensure(asked && "question" in asked, "not asked");
      const seen = { view: game.view(paused.state, asked.seat), seat: asked.seat, about: asked.about };
      ensure(equal(acceptInput(byId(game.questions, asked.question), seen, step.input), step.input), "another answer");
    });
    const end = upTo(taped.tape.length);
    return equal(end.state, state) && equal(end.waiting, taped.waiting);
  } catch {
    return false;
  }
}

/** A paused action is cancelled; a finished one can only no longer be stepped back into. */
function withoutTape(game: Game, table: Table, taped: RecordedAction, at: number): Entry {
  const entry = { seq: table.seq + 1, at, version: table.version, type: "cancel", undone: [taped.deed] };
  if (!pausedAction(table)) return entry;
  const { state, lines } = rollBack(game, table, taped, "these rules cannot take it up where it paused");
  return { ...entry, changes: diff(table.state, state), lines };
}
