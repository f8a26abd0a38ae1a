import { diff, revertChanges } from "../engine/changes.ts";
import { readForm } from "../engine/forms.ts";
import { type Game, migrate } from "../engine/game.ts";
import { clone, type Json } from "../engine/json.ts";
import { ALL, GM } from "../engine/seat.ts";
import { notice } from "./command.ts";
import type { Decision } from "./decide.ts";
import type { Entry } from "./entry.ts";
import { upgradeRoom } from "./format-1.ts";
import type { Room } from "./room.ts";
import { fold, pausedAction, type Table } from "./table.ts";

/** A new table, with the GM's seat vacant. */
export function createTable(game: Game, made: { title: string; options?: unknown }, now: number): Decision {
  const room: Room = {
    title: made.title,
    game: game.id,
    seats: [{ id: GM, role: "gm", name: "GM", issued: 1, vacant: true }],
    people: [],
    knocks: [],
    invited: 1,
    queue: [],
    boundaries: [],
    desk: { notes: [], portraits: [] },
  };
  const state = clone(game.setup(readForm(game.options, made.options))) as Json;
  const entry: Entry = { seq: 1, at: now, version: game.version, type: "create", base: { room, state } };
  return { table: fold(undefined, entry), entries: [entry] };
}

/** The entry that brings a table of an earlier version up to date, or nothing if it is current. It rewrites no history. */
export function upgrade(game: Game, table: Table, now: number): Decision | undefined {
  const entry: Entry = { seq: table.seq + 1, at: now, version: game.version, type: "upgrade" };
  const room = upgradeRoom(table.room, entry.seq);
  if (table.version !== game.version) Object.assign(entry, newBase(game, table, room));
  else if (room !== table.room) entry.room = diff(table.room, room);
  else return undefined;
  return { table: fold(table, entry), entries: [entry] };
}

/** A paused action is rolled back, since its tape belongs to the old rules, and undo stops here. */
function newBase(game: Game, table: Table, room: Room): Pick<Entry, "base" | "lines"> {
  const paused = pausedAction(table);
  const deed = paused && table.deeds.find(({ id }) => id === paused.deed);
  const state = migrate(game, clone(revertChanges(table.state, deed?.changes ?? []).result), table.version);
  game.schema.parse(state);
  const lines = [notice(ALL, "Seance was upgraded. Undo stops here.")];
  if (deed) lines.push(notice(ALL, "The paused action is cancelled.", { strikes: { deeds: [deed.id], from: 0 } }));
  return { base: { room: clone({ ...room, queue: [], undoAsked: undefined }), state }, lines };
}
