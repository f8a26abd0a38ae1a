import { isLazy, unlessCopied } from "./lazy-copy.ts";

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A deep copy of plain data. `structuredClone` is several times slower. */
export function clone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return unlessCopied(value).map(clone) as T;
  const copy = Object.values(value).includes(undefined) ? withoutUndefined(value) : { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = clone(copy[key]);
  return copy;
}

/** `delete` would leave a record that is slow to read, and several times as large. */
function withoutUndefined<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}

/** Whether a value holds nothing that `clone` would leave out or replace: no `undefined`, and no lazy list. */
export function isPlain(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (Array.isArray(value)) return !isLazy(value) && value.every(isPlain);
  for (const key in value) {
    const item = (value as JsonObject)[key];
    if (item === undefined || !isPlain(item)) return false;
  }
  return true;
}

/** Whether two values are the same once written as JSON, whatever the order of their keys. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && equalLists(unlessCopied(a), unlessCopied(b));
  if (!isObject(a) || !isObject(b)) return false;
  let unmatched = 0;
  for (const key in b) if (b[key] !== undefined) unmatched++;
  for (const key in a) {
    const value = a[key];
    if (value === undefined) continue;
    const other = own(b, key);
    if (value !== other && !equal(value, other)) return false;
    unmatched--;
  }
  return unmatched === 0;
}

function equalLists(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !equal(a[i], b[i])) return false;
  return true;
}

/** All that a plain object inherits is functions and `__proto__`, and this is quicker than asking of every key. */
export function own(object: JsonObject, key: string): Json | undefined {
  const value = object[key];
  return typeof value === "function" || (key === "__proto__" && !Object.hasOwn(object, key)) ? undefined : value;
}
