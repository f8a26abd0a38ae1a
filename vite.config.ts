import type { ChunkingContext } from "rolldown";
import { defaultClientConditions, defineConfig } from "vite";
import { sitePlugin } from "./scripts/site.js";
import { yamlPlugin } from "./scripts/yaml.js";
import { POLICY } from "./src/server/policy.ts";

/** A phone fetches six files at a time, so what boards share comes as one, and each game's own as another. */
function chunkOf(id: string, context: ChunkingContext): string | null {
  const importers = new Set([id]);
  for (const one of importers) for (const next of context.getModuleInfo(one)?.importers ?? []) importers.add(next);
  importers.delete(id);
  const [game, another] = [...importers].flatMap((one) => /games\/([\w-]+)\/ui\.tsx$/.exec(one)?.[1] ?? []);
  // Every game's page needs the story's parts and what they import, whichever boards happen to place them.
  const isOfStory = [id, ...importers].some((one) => /src\/(adventure|web\/story)\//.test(one));
  return another || (game && isOfStory) ? "boards" : (game ?? null);
}

/** The mode `site` builds the page that needs no server. */
export default defineConfig(({ mode }) => ({
  // The server adds a `<base>` to each page, so one build works under any sub-path.
  base: "./",
  publicDir: false,
  plugins: mode === "site" ? [yamlPlugin, sitePlugin(POLICY)] : [yamlPlugin],
  resolve: { conditions: [mode, ...defaultClientConditions] },
  worker: {
    plugins: () => [yamlPlugin],
    format: "es",
    rolldownOptions: {
      output: {
        // WebKit runs a worker's entry again when a chunk imports it, so all that chunks share is kept out of it.
        codeSplitting: { groups: [{ name: "common", tags: ["$initial"], test: (id) => !id.endsWith("/worker.ts") }] },
      },
    },
  },
  build: {
    // `src/web/too-old.css` tells the browsers before these.
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
    outDir: mode === "site" ? "dist/site" : "dist/web",
    manifest: mode !== "site",
    license: { fileName: "licenses.md" },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: "shell", tags: ["$initial"], priority: 1 },
            { name: chunkOf, debugName: "games" },
          ],
        },
      },
    },
  },
}));
