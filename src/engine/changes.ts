import { clone, equal, isObject, isPlain, type Json, type JsonObject, own } from "./json.ts";
import { unlessCopied } from "./lazy-copy.ts";

/** Where a value lives. An item of a list is named by its `id`, so a path outlives changes to its neighbours. */
export type Path = readonly string[];

/** One value that changed. No `was` means that it was added; no `now`, that it was removed. */
export interface Change {
  path: Path;
  was?: Json;
  now?: Json;
  /** The place in its list of an item that was added or removed. */
  at?: number;
}

/** The changes may share their values with `after`, so it must not change again. */
export function diff(before: unknown, after: unknown): Change[] {
  const changes: Change[] = [];
  compare(before as Json, after as Json, [], changes);
  for (const change of changes) if (!isPlain(change.now)) change.now = clone(change.now);
  return changes;
}

/** The same changes, to be sent at once: they cannot be reversed. */
export function patch(before: unknown, after: unknown, under: Path = []): Change[] {
  const changes: Change[] = [];
  compare(before as Json, after as Json, under.slice(), changes);
  for (const change of changes) change.was = undefined;
  return changes;
}

function compare(was: Json | undefined, now: Json | undefined, path: string[], changes: Change[]): void {
  if (was === now) return;
  if (isObject(was) && isObject(now)) compareRecords(was, now, path, changes);
  else if (!(Array.isArray(was) && Array.isArray(now) && compareLists(was, unlessCopied(now), path, changes))) {
    changes.push({ path: path.slice(), was, now });
  }
}

function compareRecords(was: JsonObject, now: JsonObject, path: string[], changes: Change[]): void {
  forEachDifference(was, now, (key, before, after) => descend(before, after, key, path, changes));
}

/** Visits each key at which two records do not hold the very same value. */
export function forEachDifference(
  before: object,
  after: object,
  visit: (key: string, was: Json | undefined, now: Json | undefined) => void,
): void {
  // Keys mostly keep their order, and reading values in order is much quicker than looking each one up.
  const keys = Object.keys(after);
  const values = Object.values(after);
  let next = 0;
  for (const key in before) {
    const was = (before as JsonObject)[key];
    const now = keys[next] === key ? values[next++] : own(after as JsonObject, key);
    if (was !== now) visit(key, was, now);
  }
  for (; next < keys.length; next++) {
    const key = keys[next] as string;
    if (values[next] !== undefined && !Object.hasOwn(before, key)) visit(key, undefined, values[next]);
  }
}

function descend(was: Json | undefined, now: Json | undefined, key: string, path: string[], changes: Change[]): void {
  if (was === now) return;
  path.push(key);
  compare(was, now, path, changes);
  path.pop();
}

/** Compares item by item. Lists without distinct ids, and lists that were reordered, change as a whole instead. */
function compareLists(was: Json[], now: Json[], path: string[], changes: Change[]): boolean {
  if (was === now) return true;
  if (inStep(was, now)) {
    const found = changes.length;
    for (let i = 0; i < now.length; i++) descend(was[i], now[i], (now[i] as Item).id, path, changes);
    if (changes.length === found || indexById(now)) return true;
    changes.length = found;
    return false;
  }
  if (equal(was, now)) return true;
  const before = indexById(was);
  const after = before && indexById(now);
  if (!before || !after) return false;
  let previous = -1;
  for (const id of after.keys()) {
    const at = before.get(id);
    if (at === undefined) continue;
    if (at < previous) return false;
    previous = at;
  }
  let removed = 0;
  for (const [id, at] of before) {
    if (!after.has(id)) changes.push({ path: [...path, id], was: was[at], at: at - removed++ });
  }
  for (const [id, at] of after) {
    const from = before.get(id);
    if (from === undefined) changes.push({ path: [...path, id], now: now[at], at });
    else descend(was[from], now[at], id, path, changes);
  }
  return true;
}

type Item = JsonObject & { id: string };

function isItem(value: Json | undefined): value is Item {
  return isObject(value) && typeof value.id === "string";
}

/** Whether both have the same ids in the same order, as most lists do after most changes. */
function inStep(was: Json[], now: Json[]): boolean {
  if (was.length !== now.length) return false;
  for (let i = 0; i < now.length; i++) {
    const [one, other] = [was[i], now[i]];
    if (!isItem(one) || (one !== other && !(isItem(other) && one.id === other.id))) return false;
  }
  return true;
}

function indexById(list: Json[]): Map<string, number> | undefined {
  const found = new Map<string, number>();
  for (const item of list) {
    if (!isItem(item) || found.has(item.id)) return undefined;
    found.set(item.id, found.size);
  }
  return found;
}

/** In a list whose items have no ids, a key is a position. */
function indexOf(list: Json[], key: string): number {
  if (isItem(list[0])) return list.findIndex((item) => isObject(item) && item.id === key);
  return /^\d+$/.test(key) && Number(key) < list.length ? Number(key) : -1;
}

export function child(parent: Json | undefined, key: string): Json | undefined {
  if (Array.isArray(parent)) return parent[indexOf(parent, key)];
  return isObject(parent) ? own(parent, key) : undefined;
}

export function valueAt(root: unknown, path: Path): Json | undefined {
  return path.reduce(child, root as Json | undefined);
}

function put(parent: Json[] | JsonObject, key: string, value: Json | undefined, at?: number): void {
  if (Array.isArray(parent)) {
    const index = indexOf(parent, key);
    if (index < 0) {
      if (value !== undefined) parent.splice(at ?? parent.length, 0, value);
    } else if (value === undefined) parent.splice(index, 1);
    else parent[index] = value;
  } else if (value === undefined) delete parent[key];
  else if (key !== "__proto__") parent[key] = value;
}

/** Returns a changed copy that shares all that is unchanged. A change whose parent is gone is passed over. */
export function applyChanges<T>(root: T, changes: readonly Change[]): T {
  let result = root as Json | undefined;
  const copies: Json[] = [];
  for (const change of changes) result = applyChange(result, change, 0, copies);
  return result as T;
}

/** `copies` holds the last copy that was made at each depth. Neighbouring changes lie in the same ones. */
function applyChange(node: Json | undefined, change: Change, depth: number, copies: Json[] = []): Json | undefined {
  const key = change.path[depth];
  if (key === undefined) return change.now;
  if (typeof node !== "object" || node === null) return node;
  const copy = node === copies[depth] ? node : Array.isArray(node) ? node.slice() : { ...node };
  copies[depth] = copy;
  put(copy, key, applyChange(child(node, key), change, depth + 1, copies), change.at);
  return copy;
}

/** Changes `root` itself, so that a paused rule's references into it see the new values. What is `shared` is replaced instead. */
export function applyInPlace(root: unknown, changes: readonly Change[], shared: readonly string[] = []): void {
  for (const change of changes) {
    const depth = shared.includes(change.path[0] ?? "") ? 1 : change.path.length;
    const parent = valueAt(root, change.path.slice(0, depth - 1));
    const key = change.path[depth - 1];
    if (typeof parent !== "object" || parent === null || key === undefined) continue;
    put(parent, key, applyChange(child(parent, key), { ...change, now: clone(change.now) }, depth), change.at);
  }
}

/** Takes `changes` back out of `root`, and names the values that something else has changed since. */
export function revertChanges<T>(root: T, changes: readonly Change[]): { result: T; clashes: Path[] } {
  const clashes: Path[] = [];
  let result = root;
  for (const { path, was, now, at } of changes.toReversed()) {
    if (!equal(valueAt(result, path), now)) clashes.push(path);
    result = applyChanges(result, [{ path, now: was, at }]);
  }
  return { result, clashes };
}
