import type { RollResult } from "../dice/roll.ts";
import type { Move } from "../engine/action.ts";
import type { Change } from "../engine/changes.ts";
import type { Json } from "../engine/json.ts";
import type { GameLine } from "../engine/lines.ts";
import type { SeatId } from "../engine/seat.ts";
import type { Step, Throw, Waiting } from "../engine/tape.ts";
import type { Room } from "./room.ts";

/** Lines that an undo strikes through: those of these deeds, from entry `from` on. */
export interface Strike {
  deeds: number[];
  from: number;
}

/** A roll of dice notation, which no rule called for. */
export interface FreeRoll extends Omit<RollResult, "notation" | "label"> {
  /** Typed in from real dice. */
  typed?: boolean;
}

export interface Line extends GameLine {
  /** The table's own lines. A game's have no kind. The words of `chat` and `whisper` are their entry's `text`. */
  kind?: "notice" | "chat" | "whisper";
  /** Whom the writer of a message speaks as. */
  as?: string;
  freeRoll?: FreeRoll;
  strikes?: Strike;
  /** The entry whose message is now deleted. Such a line is not shown itself. */
  erases?: number;
  /** The handout that it shows. */
  note?: string;
  /** The seat that it calls back to the table. */
  nudges?: SeatId;
}

/** The part that an entry plays in one undoable action. */
export interface UndoUnitPart {
  /** The entry at which the action began. */
  id: number;
  seat: SeatId;
  label: string;
  /** Its id among the game's actions. It is given where the action begins. */
  action?: string;
  /** Dice fell or something was revealed, so a player needs leave to take it back. */
  final?: boolean;
}

/** How an entry moves an action along its tape. */
export interface TapePart {
  /** Present when the action begins. */
  move?: Move;
  /** The tape is first cut to this length: a step back. */
  cut?: number;
  steps: Step[];
  /** Present while the action is paused. `since` is the entry that opened these prompts. */
  pause?: { since: number; waiting: Waiting[] };
  kept?: Throw[];
  /** Whoever gave this entry's answer may step back from it unasked. */
  freeBack?: boolean;
}

/** One command's whole effect. A table is the fold of its entries, which runs no rule code. */
export interface Entry {
  seq: number;
  /** Milliseconds since 1970. */
  at: number;
  /** The version of the game's state that `changes` apply to. */
  version: number;
  type: string;
  /** The sender's id for the command, which makes a resend harmless. An anonymous entry has neither this nor `by`. */
  command?: string;
  by?: SeatId;
  /** A whole table, at its creation and at each upgrade. */
  base?: { room: Room; state: Json };
  changes?: Change[];
  room?: Change[];
  deed?: UndoUnitPart;
  tape?: TapePart;
  undone?: number[];
  lines?: Line[];
  /** A message's or a note's words. The store keeps them apart from the rest, so that they can be erased. */
  text?: string;
  /** The entry whose `text` the store erases along with saving this one. */
  erases?: number;
}

/** Roughly how many 4 kB its words and free dice take. A few letters of notation can roll thousands of dice. */
export function bulkOf({ text = "", lines }: Entry): number {
  return Math.floor((text.length + 40 * (lines?.[0]?.freeRoll?.dice.length ?? 0)) / 4096);
}
