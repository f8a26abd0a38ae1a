import type { ZodType } from "zod";
import type { Die } from "../dice/die.ts";
import type { Game } from "../engine/game.ts";
import type { Json } from "../engine/json.ts";
import { address, type Readers, type Unaddressed } from "../engine/lines.ts";
import type { Entry, Line } from "./entry.ts";
import type { Actor, Room } from "./room.ts";
import type { Table } from "./table.ts";

export interface CommandContext {
  game: Game;
  table: Table;
  actor: Actor;
  die: Die;
  /** The number that the new entry will have. */
  seq: number;
  /** The earlier entry that the command's `recalls` named. */
  recalled?: Entry;
}

/** What a command does. `state` and `room` are whole new values; the entry keeps their differences. */
export interface CommandEffect extends Pick<Entry, "by" | "deed" | "tape" | "undone" | "lines" | "text" | "erases"> {
  state?: Json;
  room?: Room;
  /** The entry keeps no seat and no command id. */
  anonymous?: boolean;
}

/**
 * Who may send a command. `seated` includes spectators; `playing` is the GM and the players; `manager` is the GM or the
 * owner. A `server` command never comes straight from a client.
 */
export type Sender = "seated" | "playing" | "gm" | "manager" | "owner" | "server";

export interface CommandKind<I> {
  from: Sender;
  /** It moves the story on, so the pause card stops it. */
  plays?: boolean;
  schema: ZodType<I>;
  /** An earlier entry that must be read from the store first. */
  recalls?(input: I): number;
  /** It reverses earlier actions, so their changes must be read from the store first. */
  undoes?: boolean;
  decide(context: CommandContext, input: I): CommandEffect;
}

export function command<I>(kind: CommandKind<I>): CommandKind<I> {
  return kind;
}

export function notice(readers: Readers, text: string, more?: Partial<Unaddressed<Line>>): Line {
  return address<Line>(readers, { kind: "notice", text, ...more });
}
