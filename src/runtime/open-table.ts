import type { Die } from "../dice/die.ts";
import type { SeatId } from "../engine/seat.ts";
import type { WholeGame } from "../engine/whole-game.ts";
import { Refusal } from "../refusal.ts";
import { type Decision, decide, type ParsedCommand } from "../table/decide.ts";
import type { Entry } from "../table/entry.ts";
import { upgrade } from "../table/lifecycle.ts";
import type { Actor } from "../table/room.ts";
import { entriesSince, isSnapshotDue, type Store, StoreFailure } from "../table/store.ts";
import { forgetChanges, recallChanges } from "../table/stored-units.ts";
import { fold, type Table } from "../table/table.ts";
import { Broadcast } from "./broadcast.ts";
import type { Limits } from "./limits.ts";
import type { Logger } from "./platform.ts";

/** A full table can still be cleaned, carried off and deleted. */
const WHEN_FULL = ["erase", "noteExport", "deleteTable", "own", "retireProofs", "signOut"];

export interface Submission {
  command: ParsedCommand;
  /** A function is asked when the command's turn comes, and again after a lost race. It may throw a `Refusal`. */
  actor: Actor | ((table: Table) => Actor);
  /** The same id is run once. Clients' ids have no colon, so the server's own, such as `bot:…`, cannot be taken. */
  id?: string;
}

/** Somebody at the table. It hears only of what is already durable. */
export interface Subscriber {
  /** The seats that it shows as online. */
  readonly held: readonly SeatId[];
  /** `cause` is the submission that made the entries, when this node ran it. The table waits for a promise. */
  changed(broadcast: Broadcast, cause?: Submission): Promise<void> | undefined;
  presence(online: readonly SeatId[]): void;
  /** The table is closing: for good, with a reason. */
  dismiss(reason?: Refusal): void;
}

const REMEMBERED = 50;

export interface Dependencies {
  die: Die;
  store: Store;
  log: Logger;
  limits: Limits;
}

/** A table in memory. It does one thing at a time, and changes only after the store has. */
export class OpenTable {
  readonly id: string;
  readonly game: WholeGame;
  /** Without the changes of most of its undo units. */
  table: Table;
  /** The seats that are connected to this node, and to any. */
  here: SeatId[] = [];
  online: SeatId[] = [];
  /** The last entry that this node saved itself. */
  savedHere = 0;
  /** The newest entry since it opened, whichever node saved it. */
  latest?: Entry;
  lastUsed = Date.now();
  readonly subscribers = new Set<Subscriber>();
  private readonly dependencies: Dependencies;
  private readonly announce: (open: OpenTable) => void;
  /** Earlier entries may have been mended as they were read, so only later ones can be read again as they are. */
  private readonly openedAt: number;
  private turns: Promise<unknown> = Promise.resolve();
  /** A write failed, and may yet be in the store. */
  private doubtful = false;
  private elsewhere: readonly SeatId[] = [];
  private closed?: Error;
  /** The store keeps no id for an anonymous entry, so the last few are remembered here, with no seat. */
  private readonly anonymous = new Map<string, Entry>();

  constructor(
    id: string,
    game: WholeGame,
    table: Table,
    dependencies: Dependencies,
    announce: (open: OpenTable) => void,
  ) {
    this.id = id;
    this.game = game;
    this.table = table;
    this.openedAt = table.seq;
    this.dependencies = dependencies;
    this.announce = announce;
  }

  /** Runs `work` while nothing else happens at this table. */
  exclusively<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.turns.then(() => (this.closed ? Promise.reject(this.closed) : work()));
    this.turns = turn.catch(ignore);
    return turn;
  }

  /** Gives the command's entry once it is durable. Fails with a `Refusal`, a `StoreFailure` or a rule's own bug. */
  submit(submission: Submission): Promise<Entry> {
    this.lastUsed = Date.now();
    return this.exclusively(() => this.run(submission));
  }

  /** Learns what other nodes have saved, and upgrades a table of an earlier version. */
  refresh(): Promise<void> {
    return this.exclusively(async () => {
      for (;;) {
        await this.catchUp();
        const upgraded = upgrade(this.game, this.table, Date.now());
        if (!upgraded || (await this.save(upgraded))) return;
      }
    });
  }

  /** To be called when a subscriber comes, goes or holds other seats, and with news of who is on other nodes. */
  updatePresence(elsewhere?: readonly SeatId[]): void {
    if (elsewhere?.join() === this.elsewhere.join()) return;
    if (elsewhere) this.elsewhere = elsewhere;
    else this.lastUsed = Date.now();
    this.here = [...new Set([...this.subscribers].flatMap(({ held }) => held))].sort();
    const online = [...new Set([...this.here, ...this.elsewhere])].sort();
    if (online.join() !== this.online.join()) {
      this.online = online;
      for (const subscriber of this.subscribers) subscriber.presence(online);
    }
    this.announce(this);
  }

  close(reason?: Refusal): void {
    this.closed = reason ?? new StoreFailure("The table was closed.");
    const subscribers = [...this.subscribers];
    this.subscribers.clear();
    for (const subscriber of subscribers) subscriber.dismiss(reason);
  }

  private async run(submission: Submission): Promise<Entry> {
    const { command, id } = submission;
    const { store, log, limits, die } = this.dependencies;
    const remembered = this.anonymous.get(id ?? "");
    if (remembered) return remembered;
    if (this.doubtful) await this.catchUp();
    for (;;) {
      const recalls = command.kind.recalls?.(command.input);
      const recalled = recalls === undefined ? undefined : (await store.entriesAfter(this.id, recalls - 1, 1))[0];
      const table = command.kind.undoes ? await recallChanges(store, this.id, this.table) : this.table;
      let refusal: unknown;
      try {
        if (this.table.seq >= limits.entries && !WHEN_FULL.includes(command.type)) {
          throw new Refusal(`This table's log is full, at ${limits.entries} entries. Start a new table.`, "limit");
        }
        const actor = typeof submission.actor === "function" ? submission.actor(this.table) : submission.actor;
        const onBug = (err: unknown): void => log.error({ err, table: this.id }, "a queued action failed");
        const decision = decide(this.game, table, actor, command, {
          die,
          now: Date.now(),
          id,
          recalled,
          onBug,
        });
        if (await this.save(decision, submission)) return decision.entries[0] as Entry;
      } catch (error) {
        if (error instanceof StoreFailure) throw error;
        refusal = error;
      }
      // Either this command was saved before, or another node got in first, or it truly fails.
      const earlier = id === undefined ? undefined : await store.entryOfCommand(this.id, id);
      const moved = await this.catchUp();
      if (earlier) return earlier;
      if (!moved) throw refusal ?? new StoreFailure("The store declined an entry that it does not have.");
    }
  }

  private async save(decision: Decision, cause?: Submission): Promise<boolean> {
    const { store } = this.dependencies;
    const { entries } = decision;
    const table = isSnapshotDue(entries) ? await recallChanges(store, this.id, decision.table) : decision.table;
    this.doubtful = true;
    const saved = await store.append(this.id, { entries, table });
    this.doubtful = false;
    if (!saved) return false;
    this.savedHere = table.seq;
    const [entry] = entries;
    if (cause?.id && entry && !entry.command) this.anonymous.set(cause.id, entry);
    if (this.anonymous.size > REMEMBERED) this.anonymous.delete(this.anonymous.keys().next().value ?? "");
    await this.publish(decision, cause);
    return true;
  }

  private async catchUp(): Promise<boolean> {
    const entries: Entry[] = [];
    for await (const entry of entriesSince(this.dependencies.store, this.id, this.table.seq)) entries.push(entry);
    this.doubtful = false;
    if (entries.length > 0) await this.publish({ entries, table: entries.reduce(fold, this.table) });
    return entries.length > 0;
  }

  private async publish({ table, entries }: Decision, cause?: Submission): Promise<void> {
    this.table = forgetChanges(table, this.openedAt);
    this.latest = entries.at(-1);
    const broadcast = new Broadcast(entries, table.room);
    for (const subscriber of this.subscribers) {
      const greeting = subscriber.changed(broadcast, cause);
      if (greeting) await greeting;
    }
    this.announce(this);
  }
}

function ignore(): void {}
