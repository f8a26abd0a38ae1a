import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Runtime } from "../runtime/runtime.ts";
import type { HttpApp } from "./server.ts";

/** No hidden file, no step upwards and no escape. */
const PLAIN_PATH = /^(\/[\w-][\w.-]*)+$/;

/** The worker that tries a tunnel's address for the host. */
const CALLS_OUT = "/assets/prove-address-";
const CALLING_POLICY = "default-src 'none'; script-src 'self'; connect-src http: https:";

/** The built web client. */
export interface Web {
  folder: string;
  html: string;
  build: string;
}

export async function readWeb(folder: string): Promise<Web> {
  const html = await readFile(join(folder, "index.html"), "utf8");
  const manifest = await readFile(join(folder, ".vite", "manifest.json"), "utf8");
  const build = hash("sha256", html + manifest, "hex").slice(0, 16);
  return { folder, html, build };
}

export function servePages(app: HttpApp, { store }: Runtime, web: Web): void {
  const files = serveStatic({ root: web.folder, precompressed: true });
  app.get("*", async (call, next) => {
    const { pathname } = new URL(call.req.url);
    if (pathname.startsWith("/api/")) return next();
    if (/\.\w+$/.test(pathname)) {
      // serveStatic misreads several kinds of range. The files are small, and HTTP lets a server send the whole.
      call.req.raw.headers.delete("range");
      const file = PLAIN_PATH.test(pathname) && (await files(call, async () => {}));
      if (!file) return next();
      // An asset's name holds a hash of its content.
      const named = pathname.startsWith("/assets/");
      file.headers.set("cache-control", named ? "public, max-age=31536000, immutable" : "no-cache");
      // A worker has the policy of its own file, so the page itself can still call no other site.
      if (pathname.startsWith(CALLS_OUT)) file.headers.set("content-security-policy", CALLING_POLICY);
      file.headers.set("vary", "Accept-Encoding");
      return file;
    }
    const table = /^\/t\/([\w-]{1,40})(\/|$)/.exec(pathname)?.[1];
    // The page itself says what is wrong when the store is down.
    const game = table && (await store.gameOf(table).catch(() => undefined));
    // A relative base lets a proxy serve Seance under any path.
    const base = "../".repeat(pathname.split("/").length - 2) || "./";
    // The page fetches that game's board while it is at the door.
    const board = game && /^[\w-]+$/.test(game) ? `<meta name="game" content="${game}">` : "";
    const head = `<head><base href="${base}"><meta name="build" content="${web.build}">${board}`;
    const page = web.html.replace("<head>", head);
    return call.html(page, 200, { "cache-control": "no-cache" });
  });
}
