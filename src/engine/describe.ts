import type { core } from "zod";
import { type Path, valueAt } from "./changes.ts";
import { isObject, type Json } from "./json.ts";
import { capitalised, listed, plural, spaced } from "./words.ts";

/** `["residents", "x4-1", "joy"]` reads as `Edith › joy`. An item of a list may be given by its position too. */
export function describePath(root: unknown, path: Path): string {
  const words = stepsOf(root, path).map(({ word }) => word);
  return capitalised(words.join(" › "));
}

/** The same for a sentence, as in "Edith's joy". `names` has words for the keys that do not speak for themselves. */
export function pathInWords(root: unknown, path: Path, names: Readonly<Record<string, string>> = {}): string {
  const steps = stepsOf(root, path);
  const owner = steps.findLastIndex(({ named }) => named);
  const name = steps[owner]?.word;
  const within = steps.slice(owner + 1).map(({ word }) => word);
  const last = within.splice(within.at(-1)?.startsWith("no. ") ? -2 : -1).join(" ");
  if (!last) return name ?? "something";
  const what = Object.hasOwn(names, last) ? names[last] : last;
  return `${name ? `${name}'s` : "the"} ${what}${within.length > 0 ? ` (${within.join(", ")})` : ""}`;
}

interface Step {
  word: string;
  named?: boolean;
}

function stepsOf(root: unknown, path: Path): Step[] {
  const steps: Step[] = [];
  let parent = root as Json | undefined;
  for (const key of path) {
    const value: Json | undefined = valueAt(parent, [key]) ?? (Array.isArray(parent) ? parent[Number(key)] : undefined);
    if (!Array.isArray(parent)) steps.push({ word: spaced(key) });
    else if (isObject(value) && value.name && typeof value.name === "string")
      steps.splice(-1, 1, { word: value.name, named: true });
    else if (/^\d+$/.test(key)) steps.push({ word: `no. ${Number(key) + 1}` });
    parent = value;
  }
  return steps;
}

const KINDS: Readonly<Record<string, string>> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "on or off",
  array: "a list",
};

/** What a schema wants of a value, without the schema's own words. */
export function wantInWords(issue: core.$ZodIssue): string {
  switch (issue.code) {
    case "too_big":
      if (issue.origin === "string") return `keep it to ${plural(Number(issue.maximum), "character")}.`;
      return issue.origin === "array" ? `there is room for ${issue.maximum}.` : `the most is ${issue.maximum}.`;
    case "too_small":
      if (issue.origin === "string") return "write something.";
      return issue.origin === "array" ? `it needs at least ${issue.minimum}.` : `the least is ${issue.minimum}.`;
    case "invalid_type":
      return `it must be ${KINDS[issue.expected] ?? "given"}.`;
    case "invalid_value":
      return `choose ${listed(
        issue.values.map((value) => `“${String(value)}”`),
        "or",
      )}.`;
    default:
      // Our own checks give sentences, and the schema's library starts each of its own with one of these words.
      return /^(Invalid|Unrecognized)\b/.test(issue.message)
        ? "it cannot hold that."
        : issue.message.replace(/\.?$/, ".");
  }
}

/** Where a value is wrong and what is wanted there, as in `Edith › joy: the most is 6.` */
export function describeIssue(root: unknown, issue: core.$ZodIssue): string {
  const place = describePath(root, issue.path.map(String));
  return place ? `${place}: ${wantInWords(issue)}` : capitalised(wantInWords(issue));
}
