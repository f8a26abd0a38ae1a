import type { Die } from "../dice/die.ts";
import { diff } from "../engine/changes.ts";
import { describeIssue } from "../engine/describe.ts";
import { acceptMove, type Game } from "../engine/game.ts";
import { isObject } from "../engine/json.ts";
import { ALL, GM, NOBODY } from "../engine/seat.ts";
import { Refusal } from "../refusal.ts";
import { checkPool, handBack, rebaseMove } from "./basis.ts";
import { type CommandContext, type CommandEffect, type CommandKind, notice, type Sender } from "./command.ts";
import { COMMANDS } from "./commands/index.ts";
import type { Entry } from "./entry.ts";
import { answeredBy } from "./improv/answers.ts";
import { type Actor, findSeat, isManager, nameOf, type Queued, type Room } from "./room.ts";
import { rollBack, startAction, stuckAction } from "./run-action.ts";
import { fold, pausedAction, type Table } from "./table.ts";
import { askEnded } from "./undo-plan.ts";
import { checkState } from "./validate.ts";

/** Stands for the server itself, which alone sends `server` commands once it has checked a key of its own. */
export const SERVER: Actor = Object.freeze({ seat: NOBODY, playing: NOBODY, owner: false });

/** A command whose shape has been checked. */
export interface ParsedCommand {
  type: string;
  kind: CommandKind<unknown>;
  input: unknown;
}

export function readCommand(raw: unknown): ParsedCommand {
  const type = isObject(raw) ? raw.type : undefined;
  if (typeof type !== "string" || !Object.hasOwn(COMMANDS, type))
    throw new Refusal("There is no such command.", "malformed");
  const kind: CommandKind<unknown> = COMMANDS[type as keyof typeof COMMANDS];
  const parsed = kind.schema.safeParse(raw);
  const issue = parsed.error?.issues[0];
  if (issue) throw new Refusal(describeIssue(raw, issue), "malformed");
  return { type, kind, input: parsed.data };
}

const SENDERS: Record<Sender, { may(room: Room, actor: Actor): boolean; otherwise: string }> = {
  seated: {
    may: (room, actor) => actor.owner || findSeat(room, actor.seat) !== undefined,
    otherwise: "Take a seat first.",
  },
  playing: {
    may: (room, actor) => (findSeat(room, actor.playing)?.role ?? "spectator") !== "spectator",
    otherwise: "Spectators only watch.",
  },
  gm: { may: (_, actor) => actor.seat === GM, otherwise: "Only the GM can do that." },
  manager: { may: (_, actor) => isManager(actor), otherwise: "Only the GM or the owner can do that." },
  owner: { may: (_, actor) => actor.owner, otherwise: "Only the table's owner can do that." },
  server: { may: (_, actor) => actor === SERVER, otherwise: "That cannot be sent from a seat." },
};

export interface DecideContext {
  die: Die;
  now: number;
  /** The sender's id for the command. */
  id?: string;
  /** The entry that `command.kind.recalls` names, if it exists. */
  recalled?: Entry;
  /** Hears of a bug in a queued action, which is dropped so that the command before it still stands. */
  onBug?(error: unknown): void;
}

export interface Decision {
  table: Table;
  /** To be saved together or not at all. The first is the command's own. */
  entries: Entry[];
}

/** What a command does to a table. It changes nothing itself, and throws a `Refusal` when it may not be done. */
export function decide(game: Game, before: Table, actor: Actor, command: ParsedCommand, at: DecideContext): Decision {
  if (before.version !== game.version) {
    throw new Refusal("This table was saved by another version of Seance. Reload the page.", "newer-version");
  }
  if (before.room.deleted && command.type !== "restoreTable") throw new Refusal("This table is deleted.", "no-table");
  const sender = SENDERS[command.kind.from];
  if (!sender.may(before.room, actor)) throw new Refusal(sender.otherwise, "forbidden");
  if (actor.playing !== actor.seat && actor.seat !== GM) throw new Refusal("That seat is not yours.", "forbidden");
  if (command.kind.plays && before.room.halted) throw new Refusal("The pause card is on the table.", "halted");

  const decision: Decision = { table: before, entries: [] };
  const contextOf = (who: Actor): CommandContext => {
    return { game, table: decision.table, actor: who, die: at.die, seq: decision.table.seq + 1, recalled: at.recalled };
  };
  const record = (type: string, context: CommandContext, effect: CommandEffect, id?: string): Entry => {
    const entry = entryOf(type, context, effect, at.now, id);
    const table = fold(decision.table, entry);
    checkState(context, table.state, entry.changes);
    const ended = askEnded(table, entry);
    if (ended) return record(type, context, withoutAsk(effect, table.room, ended === "lapsed"), id);
    decision.table = table;
    decision.entries.push(entry);
    return entry;
  };

  const context = contextOf(actor);
  const own = record(command.type, context, command.kind.decide(context, command.input), at.id);

  const cancelIfStuck = (): void => {
    const stuck = stuckAction(game, decision.table);
    const why = "its question can no longer be answered";
    if (stuck) record("cancel", contextOf(SERVER), rollBack(game, decision.table, stuck, why));
  };
  if (own.changes ?? own.room ?? own.tape) cancelIfStuck();
  for (let next = nextInQueue(decision.table); next; next = nextInQueue(decision.table)) {
    const turn = contextOf({ seat: next.by, playing: next.id, owner: false });
    const room = { ...turn.table.room, queue: turn.table.room.queue.slice(1) };
    try {
      const move = acceptMove(
        game,
        turn.table.state,
        next.id,
        rebaseMove(game, turn.table, next.id, next.move, next.base),
      );
      checkPool(game, turn.table, next, move);
      record("act", turn, { ...startAction(turn, next.id, move), room });
    } catch (error) {
      if (!(error instanceof Refusal)) at.onBug?.(error);
      const why = error instanceof Refusal ? error.message : "It could not be run.";
      const text = `${nameOf(room, next.id)}'s waiting action is dropped. ${why}`;
      record("unqueue", turn, { room, lines: [notice([next.id, GM], text), ...handBack(next)] });
    }
    cancelIfStuck();
  }
  return decision;
}

function withoutAsk(effect: CommandEffect, room: Room, announced: boolean): CommandEffect {
  const asker = nameOf(room, room.undoAsked?.by ?? NOBODY);
  const lapse = announced ? [notice(ALL, `Play has moved on, so ${asker}'s request to undo lapses.`)] : [];
  return { ...effect, room: { ...room, undoAsked: undefined }, lines: [...lapse, ...(effect.lines ?? [])] };
}

function nextInQueue(table: Table): Queued | undefined {
  return pausedAction(table) || table.room.halted ? undefined : table.room.queue[0];
}

function entryOf(type: string, context: CommandContext, effect: CommandEffect, at: number, id?: string): Entry {
  const { table, actor, seq } = context;
  const changes = effect.state === undefined ? [] : diff(table.state, effect.state);
  const after = (effect.deed && answeredBy(effect.room ?? table.room, effect.deed)) ?? effect.room;
  const room = after ? diff(table.room, after) : [];
  return {
    seq,
    at,
    version: table.version,
    type,
    command: effect.anonymous ? undefined : id,
    by: effect.anonymous ? undefined : (effect.by ?? (actor.seat || undefined)),
    changes: changes.length > 0 ? changes : undefined,
    room: room.length > 0 ? room : undefined,
    deed: effect.deed,
    tape: effect.tape,
    undone: effect.undone,
    lines: effect.lines?.length ? effect.lines : undefined,
    text: effect.text,
    erases: effect.erases,
  };
}
