import type * as z from "zod";
import { matchName, nearestName } from "../names.ts";
import { listed, plural } from "../words.ts";

/** A schema of one value, with no parts. */
export type Leaf = z.ZodString | z.ZodNumber | z.ZodBoolean | z.ZodEnum | z.ZodLiteral;

const SWITCHES = { true: true, yes: true, on: true, false: false, no: false, off: false };

export function choicesIn(leaf: Leaf): unknown[] {
  if (leaf.type === "enum") return leaf.options;
  return leaf.type === "literal" ? [...leaf.values] : [];
}

/** What a person meant by `raw`, as the type that the leaf holds. It may still be out of range. */
export function coerce(leaf: Leaf, raw: unknown): unknown {
  if (typeof raw === "object") return raw;
  const text = String(raw).trim();
  if (leaf.type === "string") return text;
  if (leaf.type === "number") return /^[+−-]?\d+(\.\d+)?$/.test(text) ? Number(text.replace("−", "-")) + 0 : raw;
  if (leaf.type === "boolean") {
    const word = matchName(text, Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]);
    return word ? SWITCHES[word] : raw;
  }
  const choices = choicesIn(leaf);
  const names = choices.map(String);
  // Matching ignores hyphens, which would make -1 of 1.
  if (/^[+-]?\d+$/.test(text)) return choices[names.indexOf(text)] ?? choices[names.indexOf(`${+text}`)] ?? raw;
  return choices[names.indexOf(matchName(text, names) ?? "")] ?? raw;
}

function rangeOf({ minValue, maxValue }: z.ZodNumber): [number, number] {
  return [minValue ?? Number.NEGATIVE_INFINITY, maxValue ?? Number.POSITIVE_INFINITY];
}

/** What would be legal, as in "a whole number from 1 to 6". */
export function describeLegal(leaf: Leaf): string {
  if (leaf.type === "boolean") return "true or false";
  if (leaf.type === "string") return leaf.maxLength ? `text of up to ${plural(leaf.maxLength, "character")}` : "text";
  if (leaf.type !== "number") return listed(choicesIn(leaf).map(String), "or");
  const [low, high] = rangeOf(leaf).map((end) => (Math.abs(end) < Number.MAX_SAFE_INTEGER ? end : undefined));
  const number = leaf.isInt ? "a whole number" : "a number";
  if (low === undefined) return high === undefined ? number : `${number} up to ${high}`;
  return high === undefined ? `${number} of ${low} or more` : `${number} from ${low} to ${high}`;
}

/** The legal value that a wrong one comes close to, if any. */
export function nearest(leaf: Leaf, value: unknown): unknown {
  if (leaf.type === "number" && typeof value === "number") {
    const [low, high] = rangeOf(leaf);
    return Math.min(high, Math.max(low, Math.round(value)));
  }
  if (typeof value !== "string") return undefined;
  if (leaf.type === "string") return value === "" ? undefined : value.slice(0, leaf.maxLength ?? undefined);
  return nearestName(
    value,
    choicesIn(leaf).filter((choice) => typeof choice === "string"),
  );
}

/** Some legal value, to hold the place of one that is missing. */
export function placeholder(leaf: Leaf): unknown {
  if (leaf.type === "string") return "?".repeat(leaf.minLength ?? 0);
  if (leaf.type === "number") return nearest(leaf, 0);
  return leaf.type === "boolean" ? false : choicesIn(leaf)[0];
}

export function quote(raw: unknown): string {
  if (typeof raw === "object") return Array.isArray(raw) ? "a list" : "a set of fields";
  const text = String(raw);
  if (text.length > 60) return `text of ${text.length} characters`;
  return typeof raw === "string" ? `"${text}"` : text;
}
