import { applyChanges, type Path, valueAt } from "../engine/changes.ts";
import { entryOf, isKeyOf } from "../engine/records.ts";
import { bookOf } from "./book.ts";
import type { Dialect } from "./dialect.ts";
import { itemsIn, usesIn, walk } from "./file/checking/uses.ts";
import { type Kind, MOST, type Script } from "./format.ts";

// Parts refer to each other by name, so a part that is renamed takes these references along.

export interface PartRef {
  kind: Kind;
  id: string;
}

type Dialected = { dialect: Dialect };

const NAMING: NonNullable<Dialect["naming"]> = {
  at: ["places"],
  "places.doors": ["places"],
  "doors.to": ["places"],
  "clues.from": ["people"],
};

/** The kinds of part whose name this field holds, if it holds one. `owner` is the key of what holds the field. */
export function kindsNamedBy({ naming = {} }: Dialect, owner: string, key: string): readonly Kind[] | undefined {
  return [`${owner}.${key}`, key].map((name) => entryOf(naming, name) ?? entryOf(NAMING, name)).find(Boolean);
}

/** The key of the field at a path, or of the list that it is an item of. */
export function keyAt(path: readonly string[]): string {
  return path.findLast((key) => !/^\d+$/.test(key)) ?? "adventure";
}

/** A checker's path, with a part's id in place of its position. */
export function pathById(script: Script, path: string): string[] {
  const steps = path ? path.split(".") : [];
  const [kind = "", at] = steps;
  const id = isKeyOf(MOST, kind) ? script[kind][Number(at)]?.id : undefined;
  return id ? steps.with(1, id) : steps;
}

/** Everywhere that a part's name may stand, with the kinds that it may be of. */
export function namingPaths(game: Dialected, script: Script): { path: Path; kinds: readonly Kind[] }[] {
  const fields: { path: Path; kinds: readonly Kind[] }[] = [];
  walk(script, "", (value, path) => {
    if (typeof value !== "string") return;
    const steps = path.split(".");
    const key = keyAt(steps);
    const kinds = kindsNamedBy(game.dialect, keyAt(steps.slice(0, steps.lastIndexOf(key))), key);
    if (kinds) fields.push({ path: pathById(script, path), kinds });
  });
  // The adventure's own `when` is about those before it in a season.
  const uses = usesIn(game.dialect, itemsIn({ ...script, when: [] })).flatMap(({ path, term, value }) => {
    const paths = Array.isArray(value) ? value.map((_, at) => `${path}.${at}`) : [path];
    return paths.map((one) => ({ path: pathById(script, one), kinds: term.names ?? [] }));
  });
  return [...fields, ...uses.filter(({ kinds }) => kinds.length > 0)];
}

/** The paths of the names that lead to this part. */
export function referencesTo(game: Dialected, script: Script, { kind, id }: PartRef): Path[] {
  const book = bookOf(script);
  return namingPaths(game, script).flatMap(({ path, kinds }) => {
    if (!kinds.includes(kind)) return [];
    const name = valueAt(script, path);
    return kinds.map((one) => book.find(one, name)).find(Boolean)?.id === id ? [path] : [];
  });
}

/**
 * Renames a part and these references to it. They are found once, before the typing starts: on its way a name may be
 * that of something else.
 */
export function withName(script: Script, { kind, id }: PartRef, name: string, references: readonly Path[]): Script {
  const others = references.map((path) => ({ path, now: name.trim() }));
  return applyChanges(script, [{ path: [kind, id, "name"], now: name }, ...others]);
}
