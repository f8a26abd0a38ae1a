import type * as z from "zod";
import { foldName } from "../../../engine/names.ts";
import { once } from "../../../engine/once.ts";

type Any = z.core.$ZodType;

/** The plain shapes that a schema allows, without what wraps them. */
export function optionsOf(schema: Any): Any[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ("innerType" in def) return optionsOf(def.innerType);
  if (def.type === "union") return def.options.flatMap(optionsOf);
  if (def.type === "lazy") return optionsOf(def.getter());
  return def.type === "pipe" ? optionsOf(def.in) : [schema];
}

/** What a schema takes, whatever it is wrapped in. It may take several kinds of value. */
export interface Wanted {
  /** The length of the longest text, or 0 if it takes none. */
  text: number;
  /** The schema of a list's items. */
  item?: Any;
  /** An object's fields in their order, by their folded names. */
  fields?: ReadonlyMap<string, { name: string; schema: Any }>;
  /** The schema of a record's values. */
  value?: Any;
  /** It takes several kinds of object. */
  isMixed: boolean;
}

const wantedOnce = once((schema: Any): Wanted => {
  const options = optionsOf(schema);
  const ofType = <T extends Any>(type: T["_zod"]["def"]["type"]) =>
    options.filter((option): option is T => option._zod.def.type === type);
  const objects = ofType<z.ZodObject>("object");
  const fields = objects.flatMap(({ shape }) => Object.entries<Any>(shape));
  return {
    text: Math.max(0, ...ofType<z.ZodString>("string").map(({ maxLength }) => maxLength ?? Number.POSITIVE_INFINITY)),
    item: ofType<z.ZodArray>("array")[0]?.element,
    fields: objects[0] && new Map(fields.map(([name, field]) => [foldName(name), { name, schema: field }])),
    value: ofType<z.ZodRecord>("record")[0]?.valueType,
    isMixed: objects.length > 1,
  };
});

/** Nothing in particular is wanted of a field that no schema knows. */
export function wantedBy(schema: Any | undefined): Wanted {
  return schema ? wantedOnce(schema) : { text: 0, isMixed: false };
}
