import { isObject, type Json } from "../../../engine/json.ts";
import { entryOf } from "../../../engine/records.ts";
import type { Dialect } from "../../dialect.ts";
import type { Adventure, Condition, Effect } from "../../format.ts";
import { CONDITIONS, EFFECTS, type Term } from "../../terms.ts";

/** One item of a `when` or a `then`. */
export interface Item {
  path: string;
  list: "when" | "then";
  terms: Condition | Effect;
}

/** One term of an item, such as `found: The wall`. */
export interface Use {
  path: string;
  list: Item["list"];
  key: string;
  term: Term;
  value: Json;
}

/** Calls `visit` with every value inside this one, until it gives `false`. */
export function walk(
  value: unknown,
  path: string,
  visit: (value: unknown, path: string, key: string) => unknown,
): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, item] of Object.entries(value)) {
    const inner = path ? `${path}.${key}` : key;
    if (visit(item, inner, key) !== false) walk(item, inner, visit);
  }
}

const LISTS: Readonly<Record<string, Item["list"]>> = { when: "when", not: "when", any: "when", then: "then" };

/** Every condition and effect, however deep, and those in the game's own fields too. */
export function itemsIn(adventure: Adventure): Item[] {
  const items: Item[] = [];
  walk(adventure, "", (value, path, key) => {
    const list = entryOf(LISTS, key);
    if (!list || !Array.isArray(value)) return;
    for (const [at, terms] of value.entries()) if (isObject(terms)) items.push({ path: `${path}.${at}`, list, terms });
  });
  return items;
}

export function termOf(dialect: Dialect, list: Item["list"], key: string): Term | undefined {
  if (list === "when") return entryOf<Term>(CONDITIONS, key) ?? entryOf(dialect.conditions, key);
  return entryOf<Term>(EFFECTS, key) ?? entryOf(dialect.effects, key);
}

export function usesIn(dialect: Dialect, items: readonly Item[]): Use[] {
  return items.flatMap(({ path, list, terms }) =>
    Object.entries(terms).flatMap(([key, value]) => {
      const term = termOf(dialect, list, key);
      return term && value !== undefined ? { path: `${path}.${key}`, list, key, term, value } : [];
    }),
  );
}

/** The names in a term's value. A game's own term may take several. */
export function namesIn(value: Json | undefined): string[] {
  return [value].flat().filter((name) => typeof name === "string");
}
