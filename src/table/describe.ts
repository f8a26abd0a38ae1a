import { type Path, valueAt } from "../engine/changes.ts";
import { isObject } from "../engine/json.ts";
import { capitalised, spaced } from "../engine/words.ts";

/** `["residents", "x4-1", "joy"]` reads as `Edith › joy`. */
export function describePath(root: unknown, path: Path): string {
  let words: string[] = [];
  path.forEach((key, depth) => {
    const value = valueAt(root, path.slice(0, depth + 1));
    const inList = Array.isArray(valueAt(root, path.slice(0, depth)));
    if (inList && isObject(value) && typeof value.name === "string") words = [...words.slice(0, -1), value.name];
    else if (!inList) words.push(spaced(key));
    else if (/^\d+$/.test(key)) words.push(`no. ${Number(key) + 1}`);
  });
  return capitalised(words.join(" › "));
}
