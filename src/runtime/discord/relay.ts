import { randomId } from "../../table/command-id.ts";
import { failureOf } from "../failures.ts";
import type { OpenTable } from "../open-table.ts";
import type { TableListener } from "../open-tables.ts";
import type { Timer } from "../platform.ts";
import { Delivery, type Relaying } from "./delivery.ts";

/** How often it looks for work that a stopped node has left. */
const SWEEP_MS = 60_000;

interface Job {
  /** When the table is next to be looked at, if it is. */
  due?: number;
  timer?: Timer;
  working?: Promise<void>;
}

/** Decides when each table that has a webhook is posted. Play never waits for it. */
export class Relay implements TableListener {
  private readonly node = randomId();
  private readonly jobs = new Map<string, Job>();
  private readonly heard = new WeakMap<OpenTable, number>();
  private readonly stopping = new AbortController();
  private sweeper?: Timer;
  private sweeping?: Promise<void>;

  constructor(private readonly runtime: Relaying) {}

  start(): void {
    this.runtime.tables.listen(this);
    this.sweep();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    clearTimeout(this.sweeper);
    const jobs = [...this.jobs.values()];
    for (const { timer } of jobs) clearTimeout(timer);
    await Promise.all([this.sweeping, ...jobs.map(({ working }) => working)]);
  }

  changed(open: OpenTable): void {
    const { room, seq } = open.table;
    if (!room.relayed || this.heard.get(open) === seq) return;
    this.heard.set(open, seq);
    this.plan(open.id, Date.now() + this.runtime.discord.gatherMs);
  }

  closed(): void {}

  private sweep(): void {
    const { webhooks, log, discord } = this.runtime;
    this.sweeper = setTimeout(() => this.sweep(), SWEEP_MS);
    this.sweeping = webhooks.behind().then(
      (ids) => {
        for (const id of ids) if (!this.jobs.has(id)) this.plan(id, Date.now() + discord.retryMs);
      },
      (error: unknown) => void failureOf(error, log, {}),
    );
  }

  /** Looks at the table by then at the latest. */
  private plan(id: string, due: number): void {
    if (this.stopping.signal.aborted) return;
    const job = this.jobs.get(id) ?? {};
    this.jobs.set(id, job);
    job.due = Math.min(due, job.due ?? due);
    if (job.working) return;
    clearTimeout(job.timer);
    job.timer = setTimeout(() => {
      job.working = this.work(id, job);
    }, job.due - Date.now());
  }

  private async work(id: string, job: Job): Promise<void> {
    job.due = undefined;
    // After a failure, the next sweep comes back to it.
    const pause = await this.deliver(id).catch(
      (error: unknown) => void failureOf(error, this.runtime.log, { table: id }),
    );
    job.working = undefined;
    const due = Math.min(job.due ?? Infinity, Date.now() + (pause ?? Infinity));
    if (due === Infinity) this.jobs.delete(id);
    else this.plan(id, due);
  }

  private async deliver(id: string): Promise<number | undefined> {
    const open = await this.runtime.tables.open(id);
    await open.refresh();
    return new Delivery(this.runtime, open, this.node, this.stopping.signal).run();
  }
}
