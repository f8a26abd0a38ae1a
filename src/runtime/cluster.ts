import type { Peers } from "../table/store.ts";
import { failureOf } from "./failures.ts";
import type { OpenTable } from "./open-table.ts";
import { noTable, type TableListener, type TablesInStore } from "./open-tables.ts";
import type { Timer } from "./platform.ts";

/** A node that misses this many beats is taken for dead, and its people for offline. */
const BEATS_TO_LIVE = 5;
/** Tables looked up in one query. */
const BATCH = 1_000;

/**
 * Keeps this node's open tables in step with the other nodes. Nothing here decides what is true: the log does. News
 * only makes a node look sooner, and each beat looks at every open table in case news was lost.
 */
export class Cluster implements TableListener {
  /** Each open table, with what the others were last told of it. */
  private readonly open = new Map<string, { table: OpenTable; seq: number; here: string }>();
  private readonly toTell = new Set<string>();
  private readonly toShow = new Set<string>();
  private readonly toLook = new Set<string>();
  private readonly unshown = new Set<string>();
  private working?: Promise<void>;
  private beatDue = true;
  private pulse?: Timer;
  private readonly peers: Peers;
  private readonly runtime: TablesInStore;
  private readonly beatSeconds: number;

  constructor(peers: Peers, runtime: TablesInStore, beatSeconds = 2) {
    this.peers = peers;
    this.runtime = runtime;
    this.beatSeconds = beatSeconds;
    peers.onNews = (tables) => this.note(this.toLook, tables);
  }

  start(): void {
    this.runtime.tables.listen(this);
    this.note(this.toLook, []);
    this.pulse = setInterval(() => {
      this.beatDue = true;
      this.note(this.toLook, [...this.open.keys()]);
    }, this.beatSeconds * 1000);
  }

  async stop(): Promise<void> {
    clearInterval(this.pulse);
    this.beatDue = false;
    this.peers.onNews = undefined;
    await this.working;
    await this.peers.leave().catch((error: unknown) => this.report(error));
  }

  changed(table: OpenTable): void {
    const { id, savedHere: seq } = table;
    const here = table.here.join();
    const before = this.open.get(id);
    this.open.set(id, { table, seq, here });
    if (!before) this.note(this.toLook, [id]);
    if (here !== (before?.here ?? "")) this.note(this.toShow, [id]);
    if (seq !== (before?.seq ?? 0)) this.note(this.toTell, [id]);
  }

  closed({ id }: OpenTable): void {
    this.open.delete(id);
    this.note(this.toShow, [id]);
  }

  /** Work that gathers while a round is under way shares the next one. */
  private note(list: Set<string>, ids: readonly string[]): void {
    for (const id of ids) list.add(id);
    this.working ??= this.work();
  }

  private async work(): Promise<void> {
    do {
      await this.round().catch((error: unknown) => this.report(error));
    } while (this.toTell.size + this.toShow.size + this.toLook.size > 0);
    this.working = undefined;
  }

  private async round(): Promise<void> {
    const { peers, open } = this;
    const [tell, show, look] = [drain(this.toTell), drain(this.toShow), drain(this.toLook)];
    // What a failed round left unshown waits for the next beat, rather than pressing a database that is down.
    for (const id of show) this.unshown.add(id);
    if (this.beatDue) {
      this.beatDue = false;
      if (!(await peers.beat(this.beatSeconds * BEATS_TO_LIVE))) for (const id of open.keys()) this.unshown.add(id);
    }
    const shown = [...this.unshown];
    if (shown.length > 0) await peers.show(new Map(shown.map((id) => [id, open.get(id)?.table.here ?? []])));
    this.unshown.clear();
    await peers.tell([...new Set([...tell, ...shown])]);
    const wanted = look.filter((id) => open.has(id));
    for (let i = 0; i < wanted.length; i += BATCH) await this.look(wanted.slice(i, i + BATCH));
  }

  private async look(ids: string[]): Promise<void> {
    const { store, tables } = this.runtime;
    const [heads, elsewhere] = await Promise.all([store.heads(ids), this.peers.elsewhere(ids)]);
    for (const id of ids) {
      const table = this.open.get(id)?.table;
      const head = heads.get(id);
      if (head === undefined) tables.close(id, noTable());
      else if (table) {
        table.updatePresence(elsewhere.get(id) ?? []);
        if (head > table.table.seq) table.refresh().catch((error: unknown) => this.report(error));
      }
    }
  }

  private report(error: unknown): void {
    failureOf(error, this.runtime.log, {});
  }
}

function drain(list: Set<string>): string[] {
  const ids = [...list];
  list.clear();
  return ids;
}
