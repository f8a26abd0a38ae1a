import * as z from "zod";
import { id, keyOf, name, prose, whole } from "../engine/kit/schema.ts";
import { once } from "../engine/once.ts";
import { keysOf } from "../engine/records.ts";
import type { Dialect } from "./dialect.ts";
import { type Adventure, type Kind, LIMITS, MOST, type Script, type Season } from "./format.ts";
import { CONDITIONS, EFFECTS, LASTING_CONDITIONS, type Terms } from "./terms.ts";

/** The outcome of a party that gives up. Every game has it. */
export const WITHDREW = "withdrew";

const flag = z.boolean().optional();
const label = z.string().trim().min(1).max(LIMITS.label);
const picture = z.string().trim().min(1).max(LIMITS.label).optional();
const square = whole(0, LIMITS.map - 1).optional();
const notes = z.string().max(LIMITS.notes).optional();

export const seasonHeading = z.object({ name, pitch: prose.optional(), notes });

function listOf<T extends z.ZodType>(item: T, most: number) {
  return z.array(item).max(most).default([]);
}

function shapeOf(terms: Terms): z.ZodRawShape {
  return Object.fromEntries(Object.entries(terms).map(([key, { schema }]) => [key, schema.optional()]));
}

function sheetShape(dialect: Dialect, kind: "people" | "foes"): z.ZodRawShape {
  const schema = dialect.sheets[kind]?.schema;
  return schema instanceof z.ZodObject ? { like: name.optional(), ...schema.shape } : {};
}

function whenSchema(terms: Terms) {
  const nested = z.lazy((): z.ZodType => z.array(condition).max(LIMITS.terms)).optional();
  const condition = z.object({ ...shapeOf(terms), not: nested, any: nested });
  return listOf(condition, LIMITS.terms);
}

function partSchemas(dialect: Dialect) {
  const when = whenSchema({ ...CONDITIONS, ...dialect.conditions });
  const then = listOf(z.object(shapeOf({ ...dialect.effects, ...EFFECTS })), LIMITS.terms);
  const variant = z.union([prose, z.object({ text: prose, when })]);
  const text = z.union([prose, z.array(variant).max(LIMITS.variants)]).optional();
  const door = z.union([name, z.object({ to: name, secret: flag, locked: flag })]);
  const result = z.object({ text, then }).optional();
  const test = dialect.test.schema.optional();
  const choice = z.object({
    label,
    when,
    stakes: label.optional(),
    once: flag,
    test,
    success: result,
    failure: result,
  });
  const at = name.optional();
  const outcome = keyOf({ ...dialect.outcomes, [WITHDREW]: 0 }).optional();

  // A character file's own `name` may have a default, which a part's must not.
  const part = (own: z.ZodRawShape, game?: z.ZodRawShape) =>
    z.object({ name, ...own, ...game, notes }).extend({ name });
  const { fields } = dialect;
  const parts: Record<Kind, z.ZodObject> = {
    places: part(
      { text, doors: listOf(door, LIMITS.doors), secret: flag, locked: flag, x: square, y: square, picture },
      fields.places,
    ),
    people: part(
      { about: label.optional(), at, when, secret: flag, says: text, picture, ...sheetShape(dialect, "people") },
      fields.people,
    ),
    clues: part({ at, from: name.optional(), when, secret: flag, text, then, picture }, fields.clues),
    foes: part({ at, when, secret: flag, text, picture, ...sheetShape(dialect, "foes") }, fields.foes),
    clocks: part({ size: whole(1, LIMITS.clockSize).default(4), secret: flag, text, then }, fields.clocks),
    scenes: part(
      { at, when, text, then, choices: listOf(choice, LIMITS.choices), repeat: flag, picture },
      fields.scenes,
    ),
    endings: part({ text, rank: whole(-99, 99).default(0), outcome, when, then }, fields.endings),
  };
  return { parts, heading: part({ pitch: text, picture, when: whenSchema(LASTING_CONDITIONS) }, fields.adventure) };
}

export interface Schemas {
  parts: Record<Kind, z.ZodObject>;
  adventure: z.ZodType<Adventure>;
  script: z.ZodType<Script>;
  season: z.ZodType<Season>;
}

/** The shape of a game's adventures. Whether their names lead anywhere is for `checkAdventure`. */
export const schemasOf = once((dialect: Dialect): Schemas => {
  const { parts, heading } = partSchemas(dialect);
  const withLists = (more: z.ZodRawShape): z.ZodType =>
    heading.extend(
      Object.fromEntries(keysOf(MOST).map((kind) => [kind, listOf(parts[kind].extend(more), MOST[kind])])),
    );
  const adventure = withLists({}) as z.ZodType<Adventure>;
  const adventures = z.array(adventure).min(1).max(LIMITS.adventures);
  return {
    parts,
    adventure,
    script: withLists({ id }) as z.ZodType<Script>,
    season: seasonHeading.extend({ adventures }),
  };
});
