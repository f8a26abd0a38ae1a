import { isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { build, install, root } from "./steps.js";

const number = { type: "string" };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: number, kills: number, seed: number, json: { type: "boolean" } },
});
const [kind] = positionals;
const kills = Number(values.kills ?? Infinity);
const seconds = Number(values.seconds ?? (values.kills ? kills * 10 : 60));
if (!["sqlite", "postgres"].includes(kind) || !(seconds > 0 && kills > 0)) {
  console.error("Usage: npm run soak -- sqlite|postgres [--seconds N] [--kills N] [--seed N] [--json]");
  process.exit(2);
}

install();
build();
const file = join(root, "node_modules", ".cache", "soak.mjs");
const { yamlPlugin } = await import("./yaml.js");
await (await import("rolldown")).build({
  plugins: [yamlPlugin],
  input: join(root, "test", "soak", "soak.ts"),
  platform: "node",
  external: (id) => !id.startsWith(".") && !isAbsolute(id),
  output: { file, codeSplitting: false },
});
const { soak } = await import(pathToFileURL(file).href);
const result = await soak(kind, { seconds, kills, seed: Number(values.seed ?? 1) });
console.log(values.json ? JSON.stringify(result) : result);
process.exitCode = result.lost + result.duplicated + result.diverged + result.faults.length > 0 ? 1 : 0;
