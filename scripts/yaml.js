import { readFile } from "node:fs/promises";
import { parse } from "yaml";

// The built-in adventures are YAML files that the games import as data.

function moduleOf(text) {
  return `export default JSON.parse(${JSON.stringify(JSON.stringify(parse(text)))});`;
}

/** For rolldown, Vite and Vitest. */
export const yamlPlugin = {
  name: "yaml",
  transform: { filter: { id: /\.yaml$/ }, handler: (text) => ({ code: moduleOf(text), map: null, moduleType: "js" }) },
};

/** For `module.register`, where Node loads the source itself, as in the browser tests. */
export async function load(url, context, next) {
  if (!url.endsWith(".yaml")) return next(url, context);
  return { format: "module", source: moduleOf(await readFile(new URL(url), "utf8")), shortCircuit: true };
}
