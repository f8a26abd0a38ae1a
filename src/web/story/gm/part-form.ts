import * as z from "zod";
import type { Dialect } from "../../../adventure/dialect.ts";
import type { Kind } from "../../../adventure/format.ts";
import { schemasOf } from "../../../adventure/schema.ts";
import { valueAt } from "../../../engine/changes.ts";
import type { Answers, Field } from "../../../engine/fields.ts";
import { capitalised, spaced } from "../../../engine/words.ts";
import { fieldAt, shapesOf } from "../../ui/schema-field.ts";

/** A control for one plain value of a part. Its key is the value's path, with dots. */
export interface PartField {
  key: string;
  field: Field;
  /** What the game gives it when nothing is entered. */
  usual?: unknown;
}

/** The paths of the plain values under these keys, such as `test.skill`. Lists are left at their defaults. */
function pathsIn(shape: z.ZodRawShape): string[][] {
  return Object.entries(shape).flatMap(([key, schema]) => {
    const inner = shapesOf(schema).find((one) => one instanceof z.ZodObject);
    return inner ? pathsIn(inner.shape).map((path) => [key, ...path]) : [[key]];
  });
}

/** The controls for what the game adds to this kind of part, from its dialect's schema. */
export function gameFields(dialect: Dialect, kind: Kind): PartField[] {
  const schema = schemasOf(dialect).parts[kind];
  const usuals = schema.safeParse({ name: "?" }).data;
  const sheet = kind === "people" ? dialect.sheets.people?.schema : undefined;
  const { name, notes, about, ...ofSheet } = sheet instanceof z.ZodObject ? sheet.shape : ({} as z.ZodRawShape);
  return pathsIn({ ...dialect.fields[kind], ...ofSheet }).flatMap((path) => {
    const usual = valueAt(usuals, path);
    const field = fieldAt(schema, path, capitalised(path.map(spaced).join(": ")), usual);
    return field ? { key: path.join("."), field: { ...field, advanced: true }, usual } : [];
  });
}

/** The part that these answers make. What was left empty is left out. */
export function partFrom(fields: readonly PartField[], answers: Answers): Record<string, unknown> {
  const part: Record<string, unknown> = {};
  for (const { key } of fields) {
    const value = answers[key];
    if (value === undefined || value === "") continue;
    const path = key.split(".");
    const parent = path.slice(0, -1).reduce((within, step) => {
      within[step] ??= {};
      return within[step] as typeof part;
    }, part);
    parent[path.at(-1) ?? key] = value;
  }
  return part;
}
