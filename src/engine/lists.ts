/** For a link between things, which an override may have left dangling. */
export function findById<T extends { id: string }>(items: readonly T[], id: string | null | undefined): T | undefined {
  for (const item of items) if (item.id === id) return item;
  return undefined;
}

/** The item that a form or a rule has already vouched for. Its absence is a bug, and commits nothing. */
export function byId<T extends { id: string }>(items: readonly T[], id: string): T {
  for (const item of items) if (item.id === id) return item;
  throw new Error(`Nothing has the id "${id}".`);
}

/** Removes an item from the list itself, if it is there. */
export function removeById(items: { id: string }[], id: string): void {
  const at = items.findIndex((item) => item.id === id);
  if (at >= 0) items.splice(at, 1);
}

/** Removes every such item from the list itself. */
export function removeWhere<T>(items: T[], unwanted: (item: T) => boolean): void {
  for (let at = items.length - 1; at >= 0; at--) if (unwanted(items[at] as T)) items.splice(at, 1);
}

/** Adds to a list that holds each item once, and says whether it was new. */
export function addOnce<T>(items: T[], item: T): boolean {
  return !items.includes(item) && items.push(item) > 0;
}

/** Adds to a list that keeps only its latest. */
export function pushCapped<T>(items: T[], item: T, most: number): void {
  items.push(item);
  if (items.length > most) items.shift();
}

/**
 * As `map`, for what a simulation does on every step. Once V8 has compiled a call of `map` it gives another kind of array,
 * and all the code that was compiled for the first kind is thrown away.
 */
export function mapped<T, U>(items: readonly T[], change: (item: T, at: number) => U): U[] {
  const changed = items.slice() as unknown[] as U[];
  for (let at = 0; at < items.length; at++) changed[at] = change(items[at] as T, at);
  return changed;
}

const idOf = ({ id }: { id: string }): string => id;
const nameOf = ({ name }: { name: string }): string => name;

export function idsOf(items: readonly { id: string }[]): string[] {
  return mapped(items, idOf);
}

export function namesOf(items: readonly { name: string }[]): string[] {
  return mapped(items, nameOf);
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** Goes round and round a list that is not empty, so that no item comes twice running. */
export function inTurn<T>(items: readonly T[], turn: number): T {
  return items[Math.floor(turn) % items.length] as T;
}

/** The first item with the highest score. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let found: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [found, highest] = [item, value];
  }
  return found;
}
