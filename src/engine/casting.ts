import * as z from "zod";
import { Refusal } from "../refusal.ts";
import { equal } from "./json.ts";
import { clamp, inTurn, sum } from "./lists.ts";
import type { Sheet, SheetKind } from "./sheets.ts";

/** A cast's sheets of one kind. More than can be played are refused, so that none is dropped unseen. */
export function castAs<T>(cast: readonly Sheet[], kind: string, most: number): T[] {
  const found = cast.filter((sheet) => sheet.kind === kind).map(({ data }) => data as T);
  if (found.length <= most) return found;
  throw new Refusal(`cast: it has ${found.length} sheets of the kind "${kind}", and the most is ${most}.`, "limit");
}

export function repeatToLength<T>(items: readonly T[], count: number): T[] {
  return Array.from({ length: count }, (_, turn) => inTurn(items, turn));
}

/** To the nearest whole number. */
export function averageOf(scores: readonly number[]): number {
  return Math.round(sum(scores) / scores.length);
}

/** Moves scores up or down together, each from 0 to `most`, until they have this average. */
export function shiftToAverage(average: number, scores: readonly number[], most: number): number[] {
  const step = Math.sign(average - averageOf(scores));
  let moved = [...scores];
  while (step * (clamp(average, 0, most) - averageOf(moved)) > 0) {
    moved = moved.map((score) => clamp(score + step, 0, most));
  }
  return moved;
}

const HOUSE = "house";

function withDefaults(schema: z.ZodType, usual: unknown): z.ZodType {
  if (!(schema instanceof z.ZodObject)) return schema.default(usual);
  const fields = Object.entries<z.ZodType>(schema.shape).map(([key, field]) => {
    return [key, withDefaults(field, (usual as Record<string, unknown>)[key])];
  });
  return z.object(Object.fromEntries(fields)).prefault({});
}

/** The numbers that a GM may edit, as a sheet in a cast. What it leaves out is as usual. */
export function houseKind<H>(schema: z.ZodType<H>, usual: H): SheetKind {
  return {
    kind: HOUSE,
    label: "House rules",
    schema: withDefaults(schema, usual),
    review: () => ({ problems: [], derived: {} }),
    examples: () => [usual],
  };
}

export function houseIn<H>(cast: readonly Sheet[], usual: H): H {
  return castAs<H>(cast, HOUSE, 1)[0] ?? usual;
}

/** No sheet at all for a table that has changed nothing. */
export function houseSheets<H>(house: H, usual: H): Sheet[] {
  return equal(house, usual) ? [] : [{ kind: HOUSE, data: house }];
}
