import { readFileSync } from "node:fs";
import { defineConfig } from "rolldown";
import { yamlPlugin } from "./scripts/yaml.js";

/** Packages stay outside the bundle, but for those that every roll or game loads: finding them would slow its start. */
const BUNDLED = ["commander", "pure-rand", "zod"];

const licenses = BUNDLED.map((name) => `## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);

export default defineConfig({
  input: {
    seance: "src/cli/main.ts",
    index: "src/index.ts",
    "lab-worker": "src/workers/lab-worker.ts",
  },
  platform: "node",
  checks: { bundlerTimings: false },
  external: (id, importer) => importer !== undefined && /^[@a-z]/.test(id) && !BUNDLED.includes(id.split("/")[0] ?? ""),
  plugins: [
    yamlPlugin,
    {
      name: "licenses",
      generateBundle() {
        this.emitFile({ type: "asset", fileName: "licenses.md", source: licenses.join("\n") });
      },
    },
  ],
  // Every file lands directly in dist, so `import.meta.url` leads to the same folder from any module.
  output: { dir: "dist", chunkFileNames: "part-[name].js" },
});
