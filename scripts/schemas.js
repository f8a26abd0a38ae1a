import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Each build writes the schemas from its own code, so no copy can go stale.
const dist = join(import.meta.dirname, "..", "dist");
const { adventureSchema, games } = await import(pathToFileURL(join(dist, "index.mjs")).href);
mkdirSync(join(dist, "schemas"), { recursive: true });
for (const [id, load] of Object.entries(games)) {
  if (!(await load()).adventures) continue;
  writeFileSync(join(dist, "schemas", `${id}.json`), `${JSON.stringify(await adventureSchema(id), null, 2)}\n`);
}
