import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

const PATH = "/games/seance";

/** What `seance site` writes, on a plain static server under a sub-path. */
export async function staticSite() {
  const folder = mkdtempSync(join(tmpdir(), "seance-site-"));
  execFileSync(process.execPath, ["dist/seance.js", "site", folder]);
  const files = serveStatic({ root: folder, rewriteRequestPath: (path) => path.slice(PATH.length) });
  const server = serve({
    fetch: new Hono().get(`${PATH}/*`, files).fetch,
    port: 0,
    hostname: "127.0.0.1",
    overrideGlobalObjects: false,
  });
  await once(server, "listening");
  return {
    folder,
    url: `http://127.0.0.1:${server.address().port}${PATH}/`,
    /** After this, nothing answers there. */
    stop() {
      server.close();
      server.closeAllConnections();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
