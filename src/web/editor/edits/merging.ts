import type { Adventure, Script } from "../../../adventure/format.ts";
import { equal } from "../../../engine/json.ts";
import { idsOf } from "../../../engine/lists.ts";
import { type Conflict, merge, type Side } from "../../../engine/merge.ts";
import { namesake } from "../../../engine/names.ts";
import { freshId, partsOf, withLists } from "./parts.ts";

/** Gives each part the id that it has in an earlier version: by its name or, if only that has changed, by the rest. */
export function scriptAfter(earlier: Script, adventure: Adventure): Script {
  return withLists(adventure, (kind) => {
    const left = new Set(partsOf(earlier, kind));
    const named = adventure[kind].map((part) => {
      const known = namesake(part.name, [...left]);
      if (known) left.delete(known);
      return known;
    });
    return adventure[kind].map((part, at) => {
      const known = named[at] ?? [...left].find(({ id, ...old }) => equal({ ...old, name: part.name }, part));
      if (known) left.delete(known);
      return { ...part, id: known?.id ?? freshId(kind) };
    });
  });
}

/** Joins two sets of changes. The order of parts matters in play, so it is mine if I moved any, and otherwise theirs. */
export function mergeScripts(
  base: Script,
  mine: Script,
  theirs: Script,
  winner?: Side,
): { result: Script; conflicts: Conflict[] } {
  const { result, conflicts } = merge(base, mine, theirs, winner);
  const ordered = withLists<Script>(result, (kind) => {
    const [was = [], my = [], their = []] = [base, mine, theirs].map((script) => idsOf(partsOf(script, kind)));
    const unmoved = [...was.filter((id) => my.includes(id)), ...my.filter((id) => !was.includes(id))];
    const order = equal(my, unmoved) ? [...their, ...my] : [...my, ...their];
    return partsOf(result, kind).toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  });
  return { result: ordered, conflicts };
}
