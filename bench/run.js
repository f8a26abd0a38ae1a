import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { build } from "rolldown";
import { yamlPlugin } from "../scripts/yaml.js";

const here = import.meta.dirname;
const groups = readdirSync(here).filter((name) => existsSync(join(here, name, "index.ts")));
const { values, positionals } = parseArgs({ allowPositionals: true, options: { json: { type: "boolean" } } });
const [group, ...rest] = positionals;
if (!groups.includes(group)) {
  console.error(`Name a group to measure: ${groups.join(", ")}.`);
  process.exit(2);
}

const peers = Object.keys(JSON.parse(readFileSync(join(here, "package.json"), "utf8")).dependencies);
if (!["stories", "web"].includes(group) && !peers.every((peer) => existsSync(join(here, "node_modules", peer)))) {
  execFileSync("npm", ["install", "--no-audit", "--no-fund"], { cwd: here, stdio: ["ignore", 2, 2] });
}

// A group's index.ts measures; each NAME.child.ts is a process or worker that it starts, as ./NAME.child.js.
const entries = readdirSync(join(here, group)).filter((file) => file === "index.ts" || file.endsWith(".child.ts"));
const dir = join(here, "dist", group);
await build({
  input: Object.fromEntries(entries.map((file) => [basename(file, ".ts"), join(here, group, file)])),
  platform: "node",
  plugins: [yamlPlugin],
  external: (id) => !id.startsWith(".") && !isAbsolute(id),
  output: { dir, cleanDir: true },
});

const { measure } = await import(pathToFileURL(join(dir, "index.js")).href);
const results = await measure(rest);
if (values.json) console.log(JSON.stringify({ results }));
else {
  const round = (value) => (typeof value === "number" ? Number(value.toPrecision(3)) : value);
  console.table(
    results.map((row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, round(value)]))),
  );
}
