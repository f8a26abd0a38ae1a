import * as z from "zod";
import { type Change, child, type Path } from "../engine/changes.ts";
import type { Json } from "../engine/json.ts";
import { once } from "../engine/once.ts";

/** What a schema asks of a record or a list itself, such as a length, and what it asks of the part at a key. */
interface Layer {
  own?: z.ZodType;
  at(key: string, part: Json | undefined): z.ZodType | undefined;
}

const ANYTHING = z.unknown();

function layerOf(schema: z.ZodType): Layer | null {
  const hasChecks = (schema.def.checks?.length ?? 0) > 0;
  if (!hasChecks && (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional)) {
    return layers(schema.unwrap() as z.ZodType);
  }
  if (schema instanceof z.ZodArray) {
    const own = hasChecks ? schema.clone({ ...schema.def, element: ANYTHING }) : undefined;
    return { own, at: (_, item) => (item === undefined ? ANYTHING : (schema.element as z.ZodType)) };
  }
  if (hasChecks || !(schema instanceof z.ZodObject)) return null;
  const parts = new Map(Object.entries<z.ZodType>(schema.shape));
  return { at: (key) => parts.get(key) };
}

const layers = once(layerOf);
const compiled = once((schema: z.ZodType) => z.compile(schema));

/** Whether a value that fitted its schema before these changes still does. Only what they touched is looked at. */
export function changesFit(whole: z.ZodType, after: Json, changes: readonly Change[]): boolean {
  // Neighbouring changes lie in the same lists, which need no second look.
  const lastPassed = new Map<z.ZodType, Json>();

  function fits(schema: z.ZodType, value: Json | undefined): boolean {
    if (value !== undefined && lastPassed.get(schema) === value) return true;
    if (value !== undefined) lastPassed.set(schema, value);
    return z.validate(compiled(schema), value);
  }

  function fitsAlong(schema: z.ZodType, value: Json | undefined, path: Path, depth: number): boolean {
    const key = path[depth];
    if (key === undefined || typeof value !== "object" || value === null) return fits(schema, value);
    const [layer, part] = [layers(schema), child(value, key)];
    const inner = layer?.at(key, part);
    if (!inner) return fits(schema, value);
    return fitsAlong(inner, part, path, depth + 1) && (!layer?.own || fits(layer.own, value));
  }

  return changes.every(({ path }) => fitsAlong(whole, after, path, 0));
}
