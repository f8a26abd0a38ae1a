import type { WholeGame } from "../engine/whole-game.ts";
import { Refusal } from "../refusal.ts";
import { randomId } from "../table/command-id.ts";
import { isFormat1 } from "../table/format-1.ts";
import { loadTable, type Store, StoreFailure } from "../table/store.ts";
import { type Dependencies, OpenTable } from "./open-table.ts";
import type { Logger, Timer } from "./platform.ts";

export type Games = Readonly<Record<string, () => Promise<WholeGame>>>;

export interface TableListener {
  /** The table opened, saved an entry, or somebody came or went. */
  changed(open: OpenTable): void;
  /** It left memory: it was idle or deleted, or the server is stopping. */
  closed(open: OpenTable): void;
}

/** The open tables, with where they are kept. */
export interface TablesInStore {
  tables: OpenTables;
  store: Store;
  log: Logger;
}

export function newTableId(): string {
  return randomId().slice(0, 16);
}

function isTableId(text: string): boolean {
  return /^[\w-]{1,40}$/.test(text);
}

export function noTable(): Refusal {
  return new Refusal("There is no such table.", "no-table");
}

/** The tables that are in memory. One is opened when it is wanted, and closed when nobody has wanted it for a while. */
export class OpenTables {
  private readonly opening = new Map<string, Promise<OpenTable>>();
  private readonly opened = new Map<string, OpenTable>();
  private readonly listeners: TableListener[] = [];
  private readonly sweeper: Timer;
  private readonly games: Games;
  private readonly dependencies: Dependencies;
  private draining = false;

  constructor(games: Games, dependencies: Dependencies) {
    this.games = games;
    this.dependencies = dependencies;
    const idle = dependencies.limits.idleSeconds * 1000;
    this.sweeper = setInterval(() => {
      for (const { id, subscribers, lastUsed } of this.opened.values()) {
        if (subscribers.size === 0 && Date.now() - lastUsed >= idle) this.close(id);
      }
    }, idle / 4);
  }

  listen(listener: TableListener): void {
    this.listeners.push(listener);
  }

  async game(id: string): Promise<WholeGame> {
    const load = Object.hasOwn(this.games, id) ? this.games[id] : undefined;
    if (!load) throw new Refusal(`This server has no game "${id.slice(0, 60)}".`, "unknown-game");
    return load();
  }

  async open(id: string): Promise<OpenTable> {
    let open = this.opened.get(id);
    if (!open) {
      const opening = this.opening.get(id) ?? this.load(id).finally(() => this.opening.delete(id));
      this.opening.set(id, opening);
      open = await opening;
    }
    open.lastUsed = Date.now();
    return open;
  }

  /** Takes a table out of memory. With a reason, such as `noTable()`, those at it are told not to come back. */
  close(id: string, reason?: Refusal): void {
    const open = this.opened.get(id);
    if (!open) return;
    this.opened.delete(id);
    open.close(reason);
    for (const listener of this.listeners) listener.closed(open);
  }

  /** Lets every command that has begun finish and be answered, and closes every table. */
  async drain(): Promise<void> {
    this.draining = true;
    clearInterval(this.sweeper);
    await Promise.allSettled(this.opening.values());
    await Promise.allSettled(
      [...this.opened.values()].map((open) => open.exclusively(async () => this.close(open.id))),
    );
  }

  private async load(id: string): Promise<OpenTable> {
    if (this.draining) throw new StoreFailure("The server is stopping.");
    const table = isTableId(id) ? await loadTable(this.dependencies.store, id) : undefined;
    if (!table) throw noTable();
    const changed = (open: OpenTable): void => {
      if (this.opened.get(id) === open) for (const listener of this.listeners) listener.changed(open);
    };
    const open = new OpenTable(id, await this.game(table.room.game), table, this.dependencies, changed);
    if (table.version !== open.game.version || isFormat1(table.room)) await open.refresh();
    this.opened.set(id, open);
    changed(open);
    return open;
  }
}
