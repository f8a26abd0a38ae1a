import type { RelayNews } from "../../table/commands/relay.ts";
import { readCommand, SERVER } from "../../table/decide.ts";
import type { Posted, Webhook, WebhookStore } from "../../table/webhooks.ts";
import type { OpenTable } from "../open-table.ts";
import type { TablesInStore } from "../open-tables.ts";
import { type Pinger, postingsOf } from "./messages.ts";
import { peopleAwaited, pingerOf, postedAfter } from "./pings.ts";
import type { DiscordLink } from "./webhook.ts";
import { type Message, post } from "./webhook.ts";

export interface Relaying extends TablesInStore {
  webhooks: WebhookStore;
  discord: DiscordLink;
  /** The server's address at this moment. */
  address(): URL | undefined;
}

const PAGE = 200;
const LONGEST_RETRY_MS = 60_000;
/** Whatever Discord asks for, a timer holds no more than this. */
const LONGEST_WAIT_MS = 3_600_000;

export async function tellOfRelay(open: OpenTable, news: RelayNews): Promise<number> {
  return (await open.submit({ command: readCommand({ type: "relay", news }), actor: SERVER })).seq;
}

function sleep(ms: number, stop: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      stop.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, stop.aborted ? 0 : ms);
    stop.addEventListener("abort", wake);
  });
}

/**
 * Brings one table's channel up to date, from the log. How far it has got is stored only after Discord has answered, so
 * a crash repeats a message and loses none. It holds the webhook meanwhile, so that no other node posts.
 */
export class Delivery {
  private waitMs = 0;

  constructor(
    private readonly runtime: Relaying,
    private readonly open: OpenTable,
    private readonly node: string,
    private readonly stop: AbortSignal,
  ) {}

  /** Gives the pause after which there will be more to do, if there will. */
  async run(): Promise<number | undefined> {
    const { webhooks, discord } = this.runtime;
    const webhook = await this.claim();
    if (!webhook) return undefined;
    const { id, table } = this.open;
    if (webhook.holder !== this.node || webhook.seq > table.seq) return discord.gatherMs;
    // The table was told that it had ended, and then a node stopped.
    if (!table.room.relayed) return void (await webhooks.remove(id));
    try {
      const posted = await this.postLines(webhook);
      return posted ? await this.pingIfDue({ ...webhook, ...posted }) : discord.gatherMs;
    } finally {
      if (this.waitMs > 0) await this.hold(webhook);
      await webhooks.release(id, this.node);
    }
  }

  private claim(): Promise<Webhook | undefined> {
    const { webhooks, discord } = this.runtime;
    const now = Date.now();
    return webhooks.claim(this.open.id, this.node, now, now + this.waitMs + 3 * discord.patienceMs);
  }

  /** Waits as long as Discord has asked. False when this node is stopping, or the webhook is no longer its own. */
  private async hold({ address }: Webhook): Promise<boolean> {
    const now = await this.claim();
    if (now?.holder !== this.node || now.address !== address) return false;
    if (this.waitMs === 0) return !this.stop.aborted;
    await sleep(this.waitMs, this.stop);
    this.waitMs = 0;
    return this.hold(now);
  }

  private async pinger(): Promise<Pinger> {
    const { webhooks } = this.runtime;
    const url = this.runtime.address();
    const { id, table } = this.open;
    return pingerOf(table.room, await webhooks.users(id), url && new URL(`t/${id}`, url));
  }

  /** Gives nothing if it had to break off. */
  private async postLines(webhook: Webhook): Promise<Posted | undefined> {
    const { store, webhooks } = this.runtime;
    const { open, node } = this;
    const last = open.table.seq;
    let posted: Posted = webhook;
    while (posted.seq < last) {
      const before = posted;
      const entries = await store.entriesAfter(open.id, before.seq, Math.min(PAGE, last - before.seq));
      for (const { upTo, ...message } of postingsOf(entries, open.table.room, await this.pinger())) {
        if (!(await this.send(webhook, message))) return undefined;
        posted = postedAfter(before, entries.slice(0, upTo - before.seq));
        await webhooks.advance(open.id, node, posted);
      }
      if (posted.seq === entries.at(-1)?.seq) continue;
      posted = postedAfter(before, entries);
      await webhooks.advance(open.id, node, posted);
    }
    return posted;
  }

  private async pingIfDue(webhook: Webhook): Promise<number | undefined> {
    const { webhooks, discord } = this.runtime;
    const { seq, moved, pinged } = webhook;
    if (seq < this.open.table.seq) return discord.gatherMs;
    if (moved === 0) return undefined;
    const left = moved + discord.pingMs - Date.now();
    if (left > 0) return left;
    const awaited = peopleAwaited(this.open);
    const ping = (await this.pinger())(awaited.filter((seat) => !pinged.includes(seat)));
    if (ping && !(await this.send(webhook, ping))) return discord.gatherMs;
    await webhooks.advance(this.open.id, this.node, { seq, moved: 0, pinged: awaited });
    return undefined;
  }

  /** Tries until Discord takes the message or refuses it for good. False if it had to break off. */
  private async send(webhook: Webhook, message: Message): Promise<boolean> {
    const { webhooks, discord, log } = this.runtime;
    const { id } = this.open;
    for (let retryMs = discord.retryMs; await this.hold(webhook); retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS)) {
      const { result, waitMs } = await post(discord, webhook.address, message, this.stop);
      const passing = result === "failed" || result === "limited";
      this.waitMs = Math.min(waitMs || (passing ? retryMs : 0), LONGEST_WAIT_MS);
      if (result !== "posted" && result !== "limited") log.warn({ table: id, result }, "Discord took no post");
      if (passing) continue;
      if (result !== "gone") return true;
      // Unless its owner has pasted another meanwhile.
      if (await this.hold(webhook)) {
        await tellOfRelay(this.open, "lost");
        await webhooks.remove(id);
      }
      return false;
    }
    return false;
  }
}
