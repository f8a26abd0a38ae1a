import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { build as buildNode } from "rolldown";
import { build as buildWeb } from "vite";
import nodeConfig from "../../rolldown.config.ts";
import { ServerProcess } from "../support/process.ts";
import { test as base } from "./people.ts";

const [program] = nodeConfig;

/** Adds a game that is kept in the tests to the two lists, as its author would. */
function listing(id: string) {
  const folder = resolve("test/games", id);
  const added = {
    "src/games/index.ts": `GAMES["${id}"] = async () => (await import("${folder}/game.ts")).game;`,
    "src/web/games/index.ts": `import { listing } from "${folder}/listing.ts"; LISTINGS.push(listing);`,
  };
  const transform = (code: string, path: string) => {
    const line = Object.entries(added).find(([list]) => resolve(list) === resolve(path))?.[1];
    return line && `${code}\n${line}`;
  };
  return { name: "listing", enforce: "pre", transform };
}

/** As `test`, with a server that is built with one more game. */
export function testWith(id: string) {
  return base.extend({
    server: [
      async ({ serveArgs }, use) => {
        // Inside the checkout, so that the program finds its packages.
        mkdirSync("test-results", { recursive: true });
        const folder = mkdtempSync(resolve("test-results", `${id}-`));
        const dir = join(folder, "dist");
        cpSync("package.json", join(folder, "package.json"));
        await buildNode({ ...program, plugins: [listing(id), ...program.plugins], output: { ...program.output, dir } });
        await buildWeb({
          logLevel: "error",
          plugins: [listing(id)],
          worker: { plugins: () => [listing(id)] },
          build: { outDir: join(dir, "web") },
        });
        const storage = ["--data", join(folder, "data")];
        const server = await new ServerProcess({ storage, args: serveArgs, program: join(dir, "seance.js") }).start();
        await use(server);
        server.hangUp();
        await server.kill();
        rmSync(folder, { recursive: true });
      },
      { scope: "worker", timeout: 120_000 },
    ],
  });
}
