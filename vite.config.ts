import type { ChunkingContext } from "rolldown";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";
import { declarationsPlugin } from "./scripts/declarations.js";
import { sitePlugin } from "./scripts/site.js";
import { yamlPlugin } from "./scripts/yaml.js";
import { POLICY } from "./src/server/policy.ts";

function reachedFrom(id: string, context: ChunkingContext, way: "importers" | "importedIds"): string[] {
  const ids = new Set([id]);
  for (const one of ids) for (const next of context.getModuleInfo(one)?.[way] ?? []) ids.add(next);
  return [...ids];
}

function needsSchemas(id: string, context: ChunkingContext): boolean {
  return reachedFrom(id, context, "importedIds").some((one) => one.includes("/node_modules/zod/"));
}

/** The small scripts of `src/web` that each run as soon as they have come. */
const AHEAD = ["first", "early"];

function initialChunkOf(id: string, context: ChunkingContext): string | null {
  if (id.endsWith(".html")) return null;
  const importers = reachedFrom(id, context, "importers");
  return AHEAD.find((name) => importers.some((one) => one.endsWith(`/web/${name}.ts`))) ?? "shell";
}

/** Vite keeps `async` only if all scripts have it. These go after the stylesheet, so that the ones that they add do too. */
const aheadPlugin: Plugin = {
  name: "ahead",
  transformIndexHtml: {
    order: "post",
    handler(html) {
      const ahead = new RegExp(` *<script [^>]*/(${AHEAD.join("|")})-.*\n`, "g");
      const tags = html.match(ahead)?.map((tag) => tag.replace("<script", '<script async fetchpriority="high"')) ?? [];
      return html.replace(ahead, "").replace(/ *<\/head>/, (end) => tags.join("") + end);
    },
  },
};

/**
 * On a slow phone a round trip costs as much as 30 kB. So after the shell a table comes in two files: the table with what
 * boards share, and the game's board, with those of its lazy parts that need no schema. The rest of the rules come in few.
 */
function chunkOf(id: string, context: ChunkingContext): string | null {
  const importers = reachedFrom(id, context, "importers");
  const isShown = importers.some(
    (one) =>
      /\/(games\/[\w-]+\/ui|TableScreen)\.tsx$/.test(one) ||
      (/\/games\/[\w-]+\/(board|art)\/.*\.tsx$/.test(one) && !needsSchemas(one, context)),
  );
  if (!isShown && !importers.some((one) => /\/games\/[\w-]+\/rules\.ts\?/.test(one))) return null;
  const game = /\/src\/(?:web\/)?games\/([\w-]+)\//.exec(id)?.[1];
  if (game && isShown) return `board-${game}`;
  if (needsSchemas(id, context)) return `${game ?? "shared"}-schemas`;
  return isShown ? "table" : `${game ?? "shared"}-rules`;
}

/** A host's first start would otherwise print a profile of the build, and a warning for each lazy part that `chunkOf` joins. */
const checks = { bundlerTimings: false, ineffectiveDynamicImport: false };

/** The mode `site` builds the page that needs no server. */
export default defineConfig(({ mode }) => ({
  // The server adds a `<base>` to each page, so one build works under any sub-path.
  base: "./",
  publicDir: false,
  plugins: [yamlPlugin, declarationsPlugin(), aheadPlugin, mode === "site" && sitePlugin(POLICY)],
  resolve: { conditions: [mode, ...defaultClientConditions] },
  worker: {
    plugins: () => [yamlPlugin],
    format: "es",
    rolldownOptions: {
      checks,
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
      checks,
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: initialChunkOf, debugName: "initial", tags: ["$initial"], priority: 1 },
            { name: chunkOf, debugName: "games" },
          ],
        },
      },
    },
  },
}));
