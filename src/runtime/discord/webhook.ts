import * as z from "zod";
import manifest from "../../../package.json" with { type: "json" };
import { Refusal } from "../../refusal.ts";

/** How Discord is reached, and how long things take. Only a test hands in another. */
export interface DiscordLink {
  fetch(address: string, init: RequestInit): Promise<Response>;
  /** Lines wait this long for others to be posted with. */
  gatherMs: number;
  /** The table waits this long for somebody before they are pinged. */
  pingMs: number;
  /** A post that has no answer by then has failed. */
  patienceMs: number;
  /** The first pause after a failure. Each is twice the last. */
  retryMs: number;
}

export const DISCORD: DiscordLink = {
  fetch: (address, init) => fetch(address, init),
  gatherMs: 8_000,
  pingMs: 120_000,
  patienceMs: 10_000,
  retryMs: 2_000,
};

export interface Message {
  content: string;
  /** The only people whom it can ping. */
  users?: string[];
}

export interface Answer {
  /** `refused` is about this message, `gone` about the webhook, and `failed` may pass. */
  result: "posted" | "refused" | "gone" | "limited" | "failed";
  /** What Discord asks for before the next post. */
  waitMs: number;
  /** The channel is a forum, and the address names no post in it. */
  needsThread?: boolean;
}

const HOSTS = /^((ptb|canary)\.)?discord(app)?\.com$/;
const PATH = /^\/api(?:\/v\d+)?\/webhooks\/(\d{1,20}\/[\w-]{1,200})\/?$/;
const SUPPRESS_EMBEDS = 1 << 2;
const NO_THREAD_IN_FORUM = 220_001;
const FAILURE = z.object({ code: z.number().optional(), retry_after: z.number().optional() });

/** The address to post to. It is built afresh from the id, token and thread, so nothing else that was pasted survives. */
export function readWebhook(pasted: string): string {
  const url = URL.canParse(pasted) ? new URL(pasted) : undefined;
  const hook = url?.protocol === "https:" && HOSTS.test(url.host) && PATH.exec(url.pathname)?.[1];
  const thread = url?.searchParams.get("thread_id");
  if (!hook || (thread && !/^\d{1,20}$/.test(thread))) {
    throw new Refusal("That is not a Discord webhook. One starts with https://discord.com/api/webhooks/", "malformed");
  }
  return `https://discord.com/api/webhooks/${hook}?wait=true${thread ? `&thread_id=${thread}` : ""}`;
}

/** Never fails, so that no error can carry the address into a log. */
export async function post(link: DiscordLink, address: string, message: Message, stop?: AbortSignal): Promise<Answer> {
  const { content, users } = message;
  const cutOff = new AbortController();
  const abort = (): void => cutOff.abort();
  const deadline = setTimeout(abort, link.patienceMs);
  stop?.addEventListener("abort", abort);
  try {
    const response = await link.fetch(address, {
      method: "POST",
      redirect: "manual",
      signal: cutOff.signal,
      headers: {
        "content-type": "application/json",
        // Discord asks for a home page here, and Seance has none.
        "user-agent": `DiscordBot (https://seance.invalid, ${manifest.version})`,
      },
      body: JSON.stringify({ content, allowed_mentions: { parse: [], users }, flags: SUPPRESS_EMBEDS }),
    });
    return answerOf(response, FAILURE.safeParse(await response.json().catch(() => ({}))).data);
  } catch {
    return { result: "failed", waitMs: 0 };
  } finally {
    clearTimeout(deadline);
    stop?.removeEventListener("abort", abort);
  }
}

function answerOf({ ok, status, headers }: Response, body: z.infer<typeof FAILURE> = {}): Answer {
  const seconds = (header: string): number => Number(headers.get(header)) || 0;
  if (status === 429) return { result: "limited", waitMs: (body.retry_after ?? seconds("retry-after")) * 1000 };
  const waitMs = headers.get("x-ratelimit-remaining") === "0" ? seconds("x-ratelimit-reset-after") * 1000 : 0;
  if (ok) return { result: "posted", waitMs };
  if (status === 400) return { result: "refused", waitMs, needsThread: body.code === NO_THREAD_IN_FORUM };
  return { result: status === 401 || status === 404 ? "gone" : "failed", waitMs };
}
