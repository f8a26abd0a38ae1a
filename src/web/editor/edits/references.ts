import { bookOf } from "../../../adventure/book.ts";
import { itemsIn, usesIn, walk } from "../../../adventure/file/checking/uses.ts";
import { type Kind, MOST, type Script } from "../../../adventure/format.ts";
import { applyChanges, type Path, valueAt } from "../../../engine/changes.ts";
import { isKeyOf } from "../../../engine/records.ts";
import { fieldLabel, keyAt, type Labelled } from "../labels.ts";
import { type PartRef, partsOf } from "./parts.ts";

/** A checker's path, with a part's id in place of its position. */
export function pathById(script: Script, path: string): string[] {
  const steps = path ? path.split(".") : [];
  const [kind = "", at] = steps;
  const id = isKeyOf(MOST, kind) ? partsOf(script, kind)[Number(at)]?.id : undefined;
  return id ? steps.with(1, id) : steps;
}

/** Everywhere that a part's name may stand, with the kinds that it may be of. */
export function namingPaths(game: Labelled, script: Script): { path: Path; kinds: readonly Kind[] }[] {
  const fields: { path: Path; kinds: readonly Kind[] }[] = [];
  walk(script, "", (value, path) => {
    if (typeof value !== "string") return;
    const steps = path.split(".");
    const key = keyAt(steps);
    const kinds = fieldLabel(game, keyAt(steps.slice(0, steps.lastIndexOf(key))), key).names;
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
export function referencesTo(game: Labelled, script: Script, { kind, id }: PartRef): Path[] {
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
