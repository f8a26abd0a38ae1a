import { equal, isObject, type Json, type JsonObject, own } from "./json.ts";
import { capitalised, spaced, valueInWords } from "./words.ts";

/** A value that two people changed in different ways. */
export interface Conflict {
  /** The keys that lead to it, with an item of a list under its name. */
  place: string[];
  mine?: Json;
  theirs?: Json;
}

type Value = Json | undefined;
export type Side = "mine" | "theirs";

/** Joins two people's changes to `base`. Where they conflict, the result has the `winner`'s value. */
export function merge<T>(base: T, mine: T, theirs: T, winner: Side = "mine"): { result: T; conflicts: Conflict[] } {
  const conflicts: Conflict[] = [];

  const values = (was: Value, mine: Value, theirs: Value, place: string[]): Value => {
    if (equal(was, theirs) || equal(mine, theirs)) return mine;
    if (equal(was, mine)) return theirs;
    if (isObject(was) && isObject(mine) && isObject(theirs)) return records(was, mine, theirs, place);
    if (Array.isArray(was) && Array.isArray(mine) && Array.isArray(theirs)) return lists(was, mine, theirs, place);
    conflicts.push({ place, mine, theirs });
    return winner === "mine" ? mine : theirs;
  };

  const records = (was: JsonObject, mine: JsonObject, theirs: JsonObject, place: string[]): JsonObject => {
    const entries = Object.keys({ ...theirs, ...mine }).map((key) => {
      return [key, values(own(was, key), own(mine, key), own(theirs, key), [...place, spaced(key)])] as const;
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  };

  const lists = (was: Json[], mine: Json[], theirs: Json[], place: string[]): Json[] => {
    const [my, their] = [matchItems(was, mine), matchItems(was, theirs)];
    const kept = was.map((item, i) => values(item, my.became[i], their.became[i], [...place, nameOf(item)]));
    // What both added is one change, made twice.
    const { added } = matchItems(their.added, my.added, [equal]);
    return [...kept, ...their.added, ...added].filter((item) => item !== undefined);
  };

  return { result: values(base as Value, mine as Value, theirs as Value, []) as T, conflicts };
}

/** Sheets are written by hand too, so their items may have no id: then their name, or else their first text, serves. */
function nameOf(item: Json): string {
  if (!isObject(item)) return String(item);
  return String(item.name ?? Object.values(item).find((value) => typeof value === "string") ?? "");
}

function sameThing(a: Json, b: Json): boolean {
  return isObject(a) && isObject(b) && (a.id === undefined ? nameOf(a) === nameOf(b) : a.id === b.id);
}

/** What each item of `before` has become in `after`, and what is new there. */
function matchItems(before: Json[], after: Json[], tests = [equal, sameThing]): { became: Value[]; added: Json[] } {
  const became: Value[] = [];
  let added = after;
  for (const same of tests) {
    added = added.filter((item) => {
      const from = before.findIndex((earlier, i) => became[i] === undefined && same(earlier, item));
      if (from >= 0) became[from] = item;
      return from < 0;
    });
  }
  return { became, added };
}

export function conflictInWords({ place, mine, theirs }: Conflict): string {
  const what = capitalised(place.join(" › ")) || "This";
  if (theirs === undefined) return `${what}: you changed it, and it has been removed since.`;
  if (mine === undefined) return `${what}: you removed it, and it has been changed since.`;
  return `${what}: you put ${valueInWords(mine)}, and it is now ${valueInWords(theirs)}.`;
}
