import * as z from "zod";
import type { Path } from "../../engine/changes.ts";
import type { Field } from "../../engine/fields.ts";
import { capitalised, spaced } from "../../engine/words.ts";

type Schema = z.core.$ZodType;

/** The plain shapes that a schema allows, without what wraps them. */
export function shapesOf(schema: Schema | undefined): Schema[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault)
    return shapesOf(schema.unwrap());
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(shapesOf);
  return schema ? [schema] : [];
}

function within(schema: Schema, key: string): Schema | undefined {
  if (schema instanceof z.ZodObject) return schema.shape[key];
  if (schema instanceof z.ZodArray) return schema.element;
  if (schema instanceof z.ZodTuple) return schema.def.items[Number(key)];
  return schema instanceof z.ZodRecord ? schema.valueType : undefined;
}

const FAR = 1e9;

/** The control for the plain value at `path`, with the bounds that the state's schema gives it. */
export function fieldAt(root: Schema, path: Path, label: string, value: unknown): Field | undefined {
  const shapes = path.reduce((found, key) => found.flatMap((shape) => shapesOf(within(shape, key))), shapesOf(root));
  const shape = shapes.find((one) => z.safeParse(one, value).success) ?? shapes[0];
  if (shape instanceof z.ZodEnum) {
    const choices = shape.options.map((option) => ({
      value: String(option),
      label: capitalised(spaced(String(option))),
    }));
    return { type: "pick", label, choices };
  }
  if (shape instanceof z.ZodNumber) {
    return {
      type: "number",
      label,
      min: Math.max(shape.minValue ?? -FAR, -FAR),
      max: Math.min(shape.maxValue ?? FAR, FAR),
    };
  }
  if (shape instanceof z.ZodBoolean) return { type: "toggle", label };
  if (!(shape instanceof z.ZodString)) return undefined;
  const max = shape.maxLength ?? 5000;
  return { type: "text", label, max, long: max > 200 };
}
