import type { core } from "zod";
import { type Path, valueAt } from "./changes.ts";
import { isObject, type Json } from "./json.ts";
import { capitalised, listed, plural, spaced } from "./words.ts";

/** `["residents", "x4-1", "joy"]` reads as `Edith › joy`. An item of a list may be given by its position too. */
export function describePath(root: unknown, path: Path): string {
  let words: string[] = [];
  let parent = root as Json | undefined;
  for (const key of path) {
    const value: Json | undefined = valueAt(parent, [key]) ?? (Array.isArray(parent) ? parent[Number(key)] : undefined);
    if (!Array.isArray(parent)) words.push(spaced(key));
    else if (isObject(value) && value.name && typeof value.name === "string")
      words = [...words.slice(0, -1), value.name];
    else if (/^\d+$/.test(key)) words.push(`no. ${Number(key) + 1}`);
    parent = value;
  }
  return capitalised(words.join(" › "));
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
