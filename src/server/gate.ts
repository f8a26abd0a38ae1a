import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { Refusal } from "../refusal.ts";
import { tooFast } from "../runtime/rate-limiter.ts";
import type { Server } from "./server.ts";

/** Names that nobody can register, so no stranger's page can point one at this server. */
const UNREGISTRABLE = /^[^.]+$|\.(localhost|local|internal|home\.arpa|test)$/;

function urlOf(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

/** A proxy adds to the end of a forwarded header. All before that is the client's own claim. */
function forwarded(request: IncomingMessage, { trustProxy }: Server, name: "for" | "host"): string | undefined {
  return trustProxy ? request.headers[`x-forwarded-${name}`]?.toString().split(",").at(-1)?.trim() : undefined;
}

/** Cloudflare sets this header itself, whatever the visitor sent. From any other machine it is a mere claim. */
function tunnelled({ headers, socket }: IncomingMessage, { share }: Server): string | undefined {
  return share && socket.remoteAddress === "127.0.0.1" ? headers["cf-connecting-ip"]?.toString() : undefined;
}

/** Whom limits count against. One IPv6 subscriber has a whole /64. */
export function addressOf(request: IncomingMessage, server: Server): string {
  const claimed = forwarded(request, server, "for") ?? tunnelled(request, server) ?? "";
  const address = isIP(claimed) ? claimed : (request.socket.remoteAddress ?? "");
  if (!address.includes(":") || address.includes(".")) return address.replace(/^.*:/, "");
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0"), ...tail];
  return groups.slice(0, 4).join(":");
}

/** Refuses a request under a name that is not this server's, which is how a stranger's page would reach loopback. */
export function checkHost(request: IncomingMessage, { runtime: { url }, trustProxy }: Server): void {
  const name = urlOf(`http://${request.headers.host ?? ""}`)?.hostname ?? "";
  if (trustProxy || name === url?.hostname || isIP(name) || UNREGISTRABLE.test(name)) return;
  throw new Refusal("This server does not answer to that name. Its host can allow it with --url.", "forbidden");
}

/** Refuses a call from another site's page, or past its address's rate. */
export function checkCaller(request: IncomingMessage, server: Server, cost: number): void {
  const { origin, host } = request.headers;
  const from = origin === undefined ? undefined : urlOf(origin);
  const own = [host, forwarded(request, server, "host")].some((name) => {
    return from && name && urlOf(`${from.protocol}//${name}`)?.origin === from.origin;
  });
  if (origin !== undefined && !own && origin !== server.runtime.url?.origin) {
    throw new Refusal("That came from another site. Behind a proxy, start Seance with --url.", "forbidden");
  }
  if (!server.runtime.rates.address.take(addressOf(request, server), cost)) throw tooFast();
}
