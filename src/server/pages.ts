import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Runtime } from "../runtime/runtime.ts";
import type { HttpApp } from "./server.ts";

type Manifest = Readonly<Record<string, { file: string; name?: string; imports?: string[]; css?: string[] }>>;

/** No hidden file, no step upwards and no escape. */
const PLAIN_PATH = /^(\/[\w-][\w.-]*)+$/;

/** The worker that tries a tunnel's address for the host. */
const CALLS_OUT = "/assets/prove-address-";
const CALLING_POLICY = "default-src 'none'; script-src 'self'; connect-src http: https:";

/** The built web client. */
export interface Web {
  folder: string;
  html: string;
  manifest: Manifest;
  build: string;
}

export async function readWeb(folder: string): Promise<Web> {
  const html = await readFile(join(folder, "index.html"), "utf8");
  const manifest = await readFile(join(folder, ".vite", "manifest.json"), "utf8");
  const build = hash("sha256", html + manifest, "hex").slice(0, 16);
  return { folder, html, manifest: JSON.parse(manifest) as Manifest, build };
}

/** Links that fetch the table's and the game's files beside the door's, rather than after them. */
function preloads({ manifest, html }: Web, game: string): string {
  const names = new Set(
    Object.keys(manifest).filter((key) => ["table", `board-${game}`].includes(manifest[key]?.name ?? "")),
  );
  const files = new Set<string>();
  for (const name of names) {
    const { file, imports = [], css = [] } = manifest[name] ?? {};
    for (const next of imports) names.add(next);
    for (const one of [file, ...css]) if (one && !html.includes(one)) files.add(one);
  }
  const kindOf = (file: string): string => (file.endsWith(".css") ? 'rel="preload" as="style"' : 'rel="modulepreload"');
  return [...files].map((file) => `<link ${kindOf(file)} crossorigin href="./${file}">`).join("");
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
    const page = web.html
      .replace("<head>", `<head><base href="${base}"><meta name="build" content="${web.build}">`)
      .replace("</head>", `${game ? preloads(web, game) : ""}</head>`);
    return call.html(page, 200, { "cache-control": "no-cache" });
  });
}
