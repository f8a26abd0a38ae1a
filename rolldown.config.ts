import { readFileSync } from "node:fs";
import { defineConfig, type Plugin, type RolldownOptions } from "rolldown";
import { yamlPlugin } from "./scripts/yaml.js";

/** Packages stay outside the bundle, but for those that every roll or game loads: finding them would slow its start. */
const BUNDLED = ["commander", "pure-rand", "zod"];

const licenses = BUNDLED.map((name) => `## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);

/** `roll` and `odds` would spend a third of their time in Node's loader of ES modules, so they have one CommonJS file. */
const BIN = `#!/usr/bin/env node
if (process.argv[2] === "roll" || process.argv[2] === "odds") require("./dice-commands.js");
else import("./commands.mjs");
`;

const ASSETS = {
  "seance.js": BIN,
  "licenses.md": licenses.join("\n"),
  // So Node takes `seance.js` as CommonJS, and the library's types as those of an ES module.
  "package.json": JSON.stringify({ type: "commonjs" }),
  "types/package.json": JSON.stringify({ type: "module" }),
};

const assets: Plugin = {
  name: "assets",
  generateBundle() {
    for (const [fileName, source] of Object.entries(ASSETS)) this.emitFile({ type: "asset", fileName, source });
  },
};

const forNode: RolldownOptions = {
  platform: "node",
  checks: { bundlerTimings: false },
  external: (id, importer) => importer !== undefined && /^[@a-z]/.test(id) && !BUNDLED.includes(id.split("/")[0] ?? ""),
};

// Every file lands directly in dist, so `import.meta.url` leads to the same folder from any module.
export default defineConfig([
  {
    ...forNode,
    input: { commands: "src/cli/commands.ts", index: "src/index.ts", "lab-worker": "src/workers/lab-worker.ts" },
    plugins: [yamlPlugin, assets],
    output: { dir: "dist", entryFileNames: "[name].mjs", chunkFileNames: "part-[name].mjs" },
  },
  {
    ...forNode,
    input: "src/cli/dice-commands.ts",
    plugins: [yamlPlugin],
    output: { file: "dist/dice-commands.js", format: "cjs", strict: true, codeSplitting: false, minify: true },
  },
]);
