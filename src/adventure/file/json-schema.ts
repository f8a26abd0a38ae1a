import * as z from "zod";
import { isObject, type Json, type JsonObject } from "../../engine/json.ts";
import { LIMITS } from "../format.ts";
import type { StoryGame } from "../game.ts";
import { schemasOf, seasonHeading } from "../schema.ts";

function jsonSchemaOf(schema: z.ZodType): JsonObject {
  return z.toJSONSchema(schema, { io: "input", target: "draft-7", unrepresentable: "any" }) as JsonObject;
}

/** Matches a word of a closed list whatever its letter case, spaces or hyphens. */
function spellingsOf(word: string): string {
  const letters = [...word.replace(/[\s_-]+/g, "")].map((letter) => {
    const [small, capital] = [letter.toLowerCase(), letter.toUpperCase()];
    return small === capital ? letter.replace(/[$()*+.?[\\\]^{|}/]/, "\\$&") : `[${small}${capital}]`;
  });
  return letters.join("[ _-]*");
}

/** Widens Zod's schema to what people type and the reader forgives, and keeps each of its lists' items once. */
class Widening {
  readonly definitions: JsonObject = {};
  private readonly known = new Map<string, string>();

  widen(node: Json | undefined, key: string): Json {
    if (!isObject(node)) return node ?? {};
    const wide = { ...node };
    for (const branch of ["anyOf", "oneOf"]) {
      const options = node[branch];
      delete wide[branch];
      if (Array.isArray(options)) wide.anyOf = options.map((option) => this.widen(option, key));
    }
    if (Array.isArray(node.allOf)) wide.allOf = node.allOf.map((part) => this.widen(part, key));
    if (node.type === "object") return this.fields(wide, key);
    if (node.type === "array" && isObject(node.items)) return this.list(wide, key);
    if (node.type !== "string") return wide;
    const words = "const" in node ? [node.const] : node.enum;
    // YAML reads a name such as 412 as a number.
    if (!Array.isArray(words)) return { ...wide, type: ["string", "number"] };
    const pattern = `^(${words.map(String).map(spellingsOf).join("|")})$`;
    return { anyOf: [wide, { type: "string", pattern }] };
  }

  private fields(node: JsonObject, key: string): JsonObject {
    const { properties, propertyNames, additionalProperties, required } = node;
    if (!isObject(properties)) {
      const keys = this.widen(propertyNames, key);
      return { type: "object", propertyNames: keys, additionalProperties: this.widen(additionalProperties, key) };
    }
    const fields = Object.entries(properties).map(([name, field]) => [name, this.widen(field, name)]);
    const wide = { ...node, properties: Object.fromEntries(fields), additionalProperties: false };
    // A ready-made one gives the fields that are left out.
    return "like" in properties && required
      ? { ...wide, required: ["name"], anyOf: [{ required: ["like"] }, { required }] }
      : wide;
  }

  /** One item may stand for a list of one. */
  private list(node: JsonObject, key: string): JsonObject {
    const items = this.define(key, this.widen(node.items, key));
    return { anyOf: [{ ...node, items }, items] };
  }

  private define(key: string, schema: Json): Json {
    const text = JSON.stringify(schema);
    let name = this.known.get(text);
    if (name === undefined) {
      name = key in this.definitions ? `${key}-${this.known.size}` : key;
      this.known.set(text, name);
      this.definitions[name] = schema;
    }
    return { $ref: `#/definitions/${name}` };
  }
}

/** A JSON Schema (draft 7) of a game's adventure and season files, for text editors. It judges only their shape. */
export function adventureJsonSchema({ id, title, dialect }: StoryGame): JsonObject {
  const heading = (kind: string) => ({ $schema: z.string().optional(), game: z.literal(id), kind: z.literal(kind) });
  const adventure = z.object({
    ...heading("adventure"),
    ...(schemasOf(dialect).adventure as z.ZodType as z.ZodObject).shape,
  });
  const listed = z.union([z.string(), adventure.partial({ game: true, kind: true })]);
  const adventures = z.array(listed).min(1).max(LIMITS.adventures);
  const season = z.object({ ...heading("season"), ...seasonHeading.shape, adventures });
  const { $schema, definitions, properties } = jsonSchemaOf(z.object({ adventure, season }));
  const widening = new Widening();
  const widened = (all: Json | undefined): JsonObject =>
    Object.fromEntries(Object.entries(isObject(all) ? all : {}).map(([key, one]) => [key, widening.widen(one, key)]));
  const [files, recursive] = [widened(properties), widened(definitions)];
  return {
    $schema,
    title: `An adventure or a season for ${title}`,
    if: { type: "object", required: ["adventures"] },
    then: files.season,
    else: files.adventure,
    definitions: { ...recursive, ...widening.definitions },
  };
}
