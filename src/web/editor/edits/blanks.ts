import * as z from "zod";
import { optionsOf } from "../../../adventure/file/yaml/wanted.ts";
import type { Json, JsonObject } from "../../../engine/json.ts";
import { clamp } from "../../../engine/lists.ts";

export type Schema = z.core.$ZodType;

const FAR = 1e9;

/** What a field holds when it is left out. Nothing, if it may not be. */
function usualOf(schema: Schema): { value: Json | undefined } | undefined {
  const { success, data } = z.safeParse(schema, undefined);
  return success ? { value: data as Json | undefined } : undefined;
}

export function isOptional(schema: Schema): boolean {
  const usual = usualOf(schema);
  return usual !== undefined && (usual.value ?? undefined) === undefined;
}

export function boundsOf({ minValue, maxValue }: z.ZodNumber): { min: number; max: number } {
  return { min: Math.max(minValue ?? -FAR, -FAR), max: Math.min(maxValue ?? FAR, FAR) };
}

/** The values that a schema lists by name. */
export function choicesOf(schema: Schema): Json[] {
  return optionsOf(schema).flatMap((shape) => {
    if (shape instanceof z.ZodEnum) return shape.options;
    return shape instanceof z.ZodLiteral ? ([...shape.values] as Json[]) : [];
  });
}

export function blankFields(shape: z.ZodRawShape): JsonObject {
  const entries = Object.entries(shape).map(([key, field]) => {
    const usual = usualOf(field);
    return [key, usual ? usual.value : blankOf(field)];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** What a value that has just been added starts as. Its texts are empty, so it may not check yet. */
export function blankOf(schema: Schema): Json {
  const usual = usualOf(schema)?.value;
  if (usual !== undefined && usual !== null) return usual;
  const [shape = schema] = optionsOf(schema);
  if (shape instanceof z.ZodObject) return blankFields(shape.shape);
  if (shape instanceof z.ZodTuple) return shape.def.items.map(blankOf);
  if (shape instanceof z.ZodArray) return [];
  if (shape instanceof z.ZodRecord) return {};
  if (shape instanceof z.ZodBoolean) return true;
  if (!(shape instanceof z.ZodNumber)) return choicesOf(shape)[0] ?? "";
  const { min, max } = boundsOf(shape);
  return clamp(1, min, max);
}
