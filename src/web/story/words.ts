import type { Dialect, Staging } from "../../adventure/dialect.ts";
import { termOf } from "../../adventure/file/checking/uses.ts";
import type { Condition, Effect, Kind, Part, Text } from "../../adventure/format.ts";
import type { FieldLabel } from "../../adventure/library.ts";
import { WITHDREW } from "../../adventure/schema.ts";
import { isObject, type Json, type JsonObject } from "../../engine/json.ts";
import { entryOf } from "../../engine/records.ts";
import { capitalised, listed, spaced } from "../../engine/words.ts";

// An adventure's data as a GM reads it, on their screen or in a booklet. None of this needs a table.

function isSentence(value: Json): boolean {
  return typeof value === "string" && /[.?!”]$/.test(value);
}

function valueWords(value: Json | undefined): string {
  if (Array.isArray(value))
    return value.map(valueWords).join(value.some(isSentence) ? " / " : value.some(isObject) ? "; " : ", ");
  if (!isObject(value)) return typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "");
  return Object.entries(value)
    .filter(([, inner]) => isGiven(inner))
    .map(([key, inner]) =>
      key === "name" ? valueWords(inner) : `${spaced(key)} ${inner === true ? "" : valueWords(inner)}`.trim(),
    )
    .join(", ");
}

function isGiven(value: Json | undefined): boolean {
  return value !== undefined && value !== false && valueWords(value) !== "";
}

function clausesOf(dialect: Dialect, list: "when" | "then", item: Condition | Effect): string[] {
  return Object.entries(item).flatMap(([key, value]) => {
    if (value === undefined) return [];
    if (key === "not" || key === "any") {
      const inner = (value as Condition[]).map((one) => listed(clausesOf(dialect, list, one)));
      if (inner.length === 1) return key === "not" ? `not ${inner[0]}` : inner;
      return key === "not" ? `(neither ${inner.join(" nor ")})` : `(${inner.join(" or ")})`;
    }
    const label = (termOf(dialect, list, key)?.label ?? spaced(key)).replace(/^.(?![A-Z])/, (first) =>
      first.toLowerCase(),
    );
    if (typeof value === "boolean") return value ? label : `not ${label}`;
    if (typeof value === "number" && label.endsWith("at least")) return `${label} ${value}`;
    return typeof value === "string" ? `${label} “${value}”` : `${label} (${valueWords(value)})`;
  });
}

/** A `when` or a `then`, to follow "When" or "Then": `found “The wall” and not met “Mrs. Voss”`. Empty if it has no terms. */
export function termsInWords(
  dialect: Dialect,
  list: "when" | "then",
  items: readonly (Condition | Effect)[] = [],
): string {
  return listed(items.flatMap((item) => clausesOf(dialect, list, item)));
}

/** Each wording of a text, after its conditions if it has any. */
export function variantsInWords(dialect: Dialect, text: Text | undefined): string[] {
  return [text ?? []].flat().map((variant) => {
    if (typeof variant === "string") return variant;
    const when = termsInWords(dialect, "when", variant.when);
    return when ? `[If ${when}] ${variant.text}` : variant.text;
  });
}

type LabelFor = (key: string) => FieldLabel;

/** Fields, some of which hold prose or fields of their own, and so would not read as one phrase. */
export function isDeep(value: Json | undefined): value is JsonObject {
  return isObject(value) && Object.values(value).some((inner) => typeof inner === "object" || /\s/.test(String(inner)));
}

/** The fields that the game adds to this kind of part, by their labels. `labelsOf` takes the key of what holds them. */
export function gameFieldsInWords(
  dialect: Dialect,
  kind: Kind,
  part: Part,
  labelsOf?: (owner: string) => LabelFor,
): Record<string, string> {
  const entries = [...Object.keys(dialect.fields[kind] ?? {}), "like"].flatMap((key) => {
    const value = (part as object as JsonObject)[key];
    const whole = Object.entries(fieldsInWords(dialect, [key], part, labelsOf?.(kind)));
    if (key === "test" || !isDeep(value)) return whole;
    const inner = Object.entries(fieldsInWords(dialect, Object.keys(value), value, labelsOf?.(key)));
    return inner.map(([label, words]) => [`${whole[0]?.[0]} · ${label}`, words]);
  });
  const fields: Record<string, string> = Object.fromEntries(entries);
  if (kind !== "people" || !dialect.ownRole) return fields;
  const named = (words: string): string => words.replaceAll(`{${dialect.ownRole}}`, () => part.name);
  return Object.fromEntries(Object.entries(fields).map(([label, words]) => [label, named(words)]));
}

/** Those of these fields that hold something, by their labels. */
export function fieldsInWords(
  dialect: Dialect,
  keys: readonly string[],
  part: object,
  labelFor: LabelFor = (key) => ({ label: capitalised(spaced(key)) }),
): Record<string, string> {
  const given = Object.entries(part as Record<string, Json>).filter(
    ([key, value]) => keys.includes(key) && isGiven(value),
  );
  const wordsFor = (key: string, value: Json): string => {
    const test = key === "test" ? dialect.test.schema.safeParse(value) : undefined;
    if (test?.success) return dialect.test.describe(test.data);
    if (key === "when" || key === "then") return termsInWords(dialect, key, value as Effect[]);
    return entryOf(labelFor(key).values ?? {}, String(value)) ?? valueWords(value);
  };
  return Object.fromEntries(given.map(([key, value]) => [labelFor(key).label, wordsFor(key, value)]));
}

export function outcomeInWords(dialect: Staging, outcome: string): string {
  return (
    entryOf(dialect.outcomes, outcome)?.label ?? (outcome === WITHDREW ? "Given up" : capitalised(spaced(outcome)))
  );
}
