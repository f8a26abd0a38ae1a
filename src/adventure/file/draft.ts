import type { Stray } from "../../engine/files/shape.ts";
import { clone, isObject, type Json, type JsonObject, own } from "../../engine/json.ts";
import { isKeyOf } from "../../engine/records.ts";
import { MOST } from "../format.ts";

/** Starts a line of the notes that holds what no field could. */
export const NOT_UNDERSTOOD = "Not understood:";

function follow(root: Json | undefined, path: readonly string[]): Json | undefined {
  return path.reduce<Json | undefined>(
    (value, key) => (typeof value === "object" && value !== null ? own(value as JsonObject, key) : undefined),
    root,
  );
}

function keepInNotes(root: JsonObject, { path, typed }: Stray): void {
  const part = isKeyOf(MOST, path[0] ?? "") ? follow(root, path.slice(0, 2)) : undefined;
  const [owner, rest] = isObject(part) ? [part, path.slice(2)] : [root, path];
  const words = typeof typed === "string" ? typed : JSON.stringify(typed);
  const line = [NOT_UNDERSTOOD, rest.length > 0 && `${rest.join(".")}:`, words].filter(Boolean).join(" ");
  owner.notes = owner.notes ? `${owner.notes}\n${line}` : line;
}

/**
 * What was read, with all that was typed put back, to go on editing and to save. Every field still holds the kind of
 * value that it should, though it may be too long or too large. Anything else is kept in the notes.
 */
export function draftOf<T>(mended: T, strays: readonly Stray[]): T {
  const draft = clone(mended) as JsonObject;
  const lost: Stray[] = [];
  for (const stray of strays) {
    const { path, typed, fits } = stray;
    const parent = follow(draft, path.slice(0, -1));
    const key = path.at(-1) ?? "";
    if (fits && Array.isArray(parent)) parent[Math.min(parent.length, Number(key))] = typed as Json;
    else if (fits && isObject(parent)) parent[key] = typed as Json;
    else if (typed !== "" && typed !== undefined) lost.push(stray);
  }
  for (const stray of lost) keepInNotes(draft, stray);
  return draft as T;
}
