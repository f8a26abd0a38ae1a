import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, OfferContext } from "../../engine/action.ts";
import { hasPart } from "../../engine/game.ts";
import type { SeatId } from "../../engine/seat.ts";
import type { Command } from "../../table/commands/index.ts";
import type { Reader } from "../../table/desk/reader.ts";
import type { ShownLine } from "../../table/log.ts";
import { holderAt } from "../../table/person.ts";
import { type Actor, isManager } from "../../table/room.ts";
import type { Sight } from "../../table/sight.ts";
import type { GameUi } from "./game-ui.ts";

export interface Prefill<I> {
  /** Answers that are settled, such as the target that was tapped. Their fields are not shown. */
  given?: Partial<I>;
  /** Answers to start from. */
  initial?: Partial<I>;
  /** In place of the action's label. */
  label?: string;
}

/** The table as one person has it. */
export interface TableHandle<V = unknown> {
  id: string;
  ui: GameUi<V>;
  sight: Sight<V>;
  view: V;
  /** The seat that the game sees: the one being played, or `NOBODY` for a spectator. */
  seat: SeatId;
  /** What an action's `blocked`, `form` and `odds` take. */
  seen: OfferContext<V>;
  isGm: boolean;
  /** The GM has switched editing on. */
  editing: boolean;
  /** A past moment: nothing can be done. */
  readOnly?: boolean;
  actor: Actor;
  /** Who is at the screen. Drafts and what is private are theirs, and not their seat's. */
  person: string;
  /** The seats that this device holds keys to. */
  held: readonly SeatId[];
  online: readonly SeatId[];
  /** A move is on its way. Read it when a button is pressed: its changing draws nothing again. */
  busy: boolean;
  /** Settles once the command is durable, and rejects with its `Refusal`. An editor sends through its `Draft`. */
  send(command: Command, draft?: string): Promise<void>;
  /** Sends, shows any refusal, and says whether it went through. */
  attempt(command: Command): Promise<boolean>;
  /** Takes an action with this input, showing any refusal. */
  act<S, I>(action: Action<S, V, I>, input: Partial<I>): Promise<boolean>;
  /** Opens an action's form in a dialog, which outlives whatever opened it. */
  open<S, I>(action: Action<S, V, I>, prefill?: Prefill<I>): void;
  /** Opens one of the shell's panels, such as "seats". */
  show(panel: string): void;
  /** Changes to another seat that is held or, for the GM, plays for somebody absent. */
  sit(seat: SeatId, playing?: SeatId): void;
  /** The name of a person, or of whoever has a seat now or had it at entry `at`. */
  nameOf(id: string, at?: number): string;
}

/** Whether the person at the screen wrote a line, from this seat or an earlier one. */
export function wrote({ sight }: TableHandle, { by = "", seq }: ShownLine): boolean {
  return sight.me.includes(holderAt(sight.room.seats, by, seq)?.person ?? "");
}

/** Whether the person at the screen may put things on a shelf. */
export function hasShelf({ ui, actor, person }: TableHandle): boolean {
  return hasPart(ui.rules, "adventures") && isManager(actor) && person !== "";
}

/** The person at the screen, as the desk's rules take them. */
export function readerAt({ actor, sight }: TableHandle): Reader {
  return { seat: actor.seat, selves: sight.me };
}

const actionsOfCommands = new WeakMap<Command, Action<unknown, unknown>>();

export function actCommand<S, V, I>(action: Action<S, V, I>, input: Partial<I>): Command {
  const command = { type: "act", action: action.id, input } as const;
  actionsOfCommands.set(command, action);
  return command;
}

/** An editor's command says what its sender saw, so that the table can merge it with what has changed since. */
export function withBase(command: Command, seen: OfferContext<unknown>): Command {
  if (command.type !== "act") return command;
  return { ...command, base: actionsOfCommands.get(command)?.edits?.(seen, command.input) };
}

export const TableContext = createContext<TableHandle | undefined>(undefined);

export function useTable<V = unknown>(): TableHandle<V> {
  const table = useContext(TableContext);
  if (!table) throw new Error("This component needs a table.");
  return table as TableHandle<V>;
}
