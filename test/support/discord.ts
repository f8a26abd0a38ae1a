import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export const TOKEN = "Zq-secret_token";
export const WEBHOOK = `https://discord.com/api/webhooks/123456789012345678/${TOKEN}`;

/** `hang` never answers. */
type Reply = { status: number; headers?: Record<string, string>; body?: object } | "hang";

/** A stand-in for Discord on loopback. It refuses what Discord's docs say that it refuses. */
export class MockDiscord {
  /** Every request, whatever its answer. */
  readonly requests = [];
  /** Those that it accepted. */
  readonly posts = [];
  /** Answers for the next requests, in place of its own. */
  readonly replies: Reply[] = [];
  private readonly server = createServer(async (request, response) => {
    const heard = { url: request.url, method: request.method, headers: request.headers, at: Date.now() };
    const sent = await json(request);
    this.requests.push({ ...heard, ...sent });
    const reply = this.replies.shift() ?? { status: sent.content?.trim() && sent.content.length <= 2000 ? 200 : 400 };
    if (reply === "hang") return;
    if (reply.status === 200) this.posts.push(sent);
    response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
    response.end(JSON.stringify(reply.body ?? {}));
  });

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  get origin() {
    return `http://127.0.0.1:${this.server.address().port}`;
  }

  /** All that the channel shows. */
  get channel() {
    return this.posts.map(({ content }) => content).join("\n");
  }

  /** What a test hands to a server, in place of the way to the real one. */
  link(times = {}) {
    const reroute = (address: string, init) => {
      const { origin, pathname, search } = new URL(address);
      if (origin !== "https://discord.com") throw new Error(`${origin} is not Discord.`);
      return fetch(`${this.origin}${pathname}${search}`, init);
    };
    return { fetch: reroute, gatherMs: 30, pingMs: 150, patienceMs: 2_000, retryMs: 20, ...times };
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }
}
