import { Document, isCollection, isMap, isPair, isScalar, isSeq, type Scalar } from "yaml";
import * as z from "zod";
import { equal, isObject, type Json, type JsonObject } from "../../../engine/json.ts";
import { foldName } from "../../../engine/names.ts";
import { once } from "../../../engine/once.ts";
import { entryOf, isKeyOf } from "../../../engine/records.ts";
import type { Dialect } from "../../dialect.ts";
import { LIMITS, MOST } from "../../format.ts";
import { modelsOf } from "../read.ts";
import { wantedBy } from "./wanted.ts";

type Any = z.core.$ZodType;

const WIDTH = 110;
/** A longer text gets lines of its own, and a longer list a line for each item. */
const LONGEST_INLINE = 80;

const defaultOf = once((schema: Any) => ({ value: z.safeParse(schema, undefined).data }));

/** A value with its fields in the schema's order, and without those that the reader would fill in by itself. */
export function tidied(dialect: Dialect, schema: Any | undefined, value: Json, list = ""): Json {
  const { item, fields, isMixed } = wantedBy(schema);
  if (Array.isArray(value)) return value.map((one) => tidied(dialect, item, one, list));
  if (!isObject(value) || !fields || isMixed) return value;
  const kind = entryOf(dialect.sheets, list);
  const model =
    kind && modelsOf(kind).find(({ name }) => foldName(String(name)) === foldName(String(value.like ?? "")));
  const tidy: JsonObject = {};
  for (const { name, schema: field } of fields.values()) {
    const own = value[name];
    const taken = name === "name" ? undefined : model?.[name];
    if (own === undefined && taken !== undefined) tidy[name] = null;
    else if (own !== undefined && !equal(own, taken ?? defaultOf(field).value)) {
      tidy[name] = tidied(dialect, field, own, name);
    }
  }
  const unknown = Object.entries(value).filter(([key]) => fields.get(foldName(key))?.name !== key);
  return { ...tidy, ...Object.fromEntries(unknown) };
}

/** Spaces that folding, or the reader's forgiveness of pasted text, would change. */
const FRAGILE = /[^\S \n]|\p{Cc}(?<!\n)|\p{Cs}| \n|\n |^\s|\s$/u;

function styleOf(text: string): Scalar.Type | undefined {
  if (FRAGILE.test(text)) return "QUOTE_DOUBLE";
  if (text.length <= LONGEST_INLINE && !text.includes("\n")) return undefined;
  const lines = text.split("\n");
  return lines.length > 1 && lines.every(({ length }) => length <= LONGEST_INLINE) ? "BLOCK_LITERAL" : "BLOCK_FOLDED";
}

/** A short list or set of fields goes on one line, unless it holds prose, whose commas would need quotes there. */
function layOut(node: unknown, schema: Any | undefined, key = ""): boolean {
  const wanted = wantedBy(schema);
  if (isScalar(node)) {
    const style = typeof node.value === "string" ? styleOf(node.value) : undefined;
    if (style) node.type = style;
    return wanted.text <= LIMITS.label && !style;
  }
  if (!isCollection(node)) return true;
  const hasParts = key === "adventures" || isKeyOf(MOST, key);
  const fit = node.items.map((item, at) => {
    if (isMap(item) && hasParts) item.spaceBefore = at > 0 && item.items.length > 1;
    if (!isPair(item) || !isScalar(item.key))
      return layOut(item, wanted.item, hasParts || key === "choices" ? "part" : "");
    const name = String(item.key.value);
    item.key.spaceBefore = isSeq(item.value) && (name === "adventures" || isKeyOf(MOST, name));
    return layOut(item.value, wanted.fields?.get(foldName(name))?.schema ?? wanted.value, name);
  });
  node.flow = key !== "part" && !hasParts && !fit.includes(false) && JSON.stringify(node).length <= LONGEST_INLINE;
  return node.flow;
}

/** Fields as a person would type them: prose folded, short lists on one line, and room between the parts. */
export function yamlOf(schema: Any, fields: JsonObject): string {
  const document = new Document(fields, { aliasDuplicateObjects: false });
  layOut(document.contents, schema, "part");
  const options = { lineWidth: WIDTH, doubleQuotedMinMultiLineLength: Number.POSITIVE_INFINITY };
  // A no-break space is always in double quotes, where this spelling keeps it from being taken for a pasted one.
  return document.toString(options).replaceAll("\u00A0", "\\_");
}
