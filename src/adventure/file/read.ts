import { readShape, type Stray } from "../../engine/files/shape.ts";
import { isObject, type Json, type JsonObject } from "../../engine/json.ts";
import { didYouMean, foldName, matchName } from "../../engine/names.ts";
import { once } from "../../engine/once.ts";
import { error, type Problem, type SheetKind } from "../../engine/sheets.ts";
import type { Dialect } from "../dialect.ts";
import type { Adventure, Season } from "../format.ts";
import { schemasOf, seasonHeading } from "../schema.ts";

export interface ReadAdventure {
  /** Where there are problems, it is the adventure as far as it could be read. */
  adventure: Adventure | undefined;
  problems: Problem[];
  strays: Stray[];
}

/** The ready-made ones that a part may be `like`, with every default filled in. */
export const modelsOf = once((kind: SheetKind) =>
  kind.examples().map((model) => kind.schema.parse(model) as JsonObject),
);

/** How a key was spelled, if it is there. */
export function keyIn(fields: JsonObject, name: string): string | undefined {
  return Object.keys(fields).find((key) => foldName(key) === foldName(name));
}

/** Takes from the ready-made one that it is `like` whatever fields it does not give itself. */
function withLikeness(kind: SheetKind, part: Json, path: string, problems: Problem[]): Json {
  const key = isObject(part) ? keyIn(part, "like") : undefined;
  const like = isObject(part) && key ? part[key] : undefined;
  if (!isObject(part) || !key || typeof like !== "string") return part;
  const models = modelsOf(kind);
  const names = models.map(({ name }) => String(name));
  const name = matchName(like, names);
  if (!name) problems.push(error(`${path}.like`, `No ready-made one is called "${like}". ${didYouMean(like, names)}`));
  const taken = Object.entries(models.find((model) => model.name === name) ?? {});
  return { ...Object.fromEntries(taken.filter(([field]) => !keyIn(part, field))), ...part, [key]: name ?? like };
}

/** An adventure from its fields as they were typed, without `game` and `kind`. It judges only their shape. */
export function readAdventure(dialect: Dialect, typed: JsonObject): ReadAdventure {
  const fields = { ...typed };
  const problems: Problem[] = [];
  for (const [list, kind] of Object.entries(dialect.sheets)) {
    const key = keyIn(fields, list);
    const parts = key === undefined ? undefined : fields[key];
    if (key === undefined || parts === undefined) continue;
    fields[key] = [parts].flat().map((part, at) => withLikeness(kind, part, `${list}.${at}`, problems));
  }
  const shape = readShape(schemasOf(dialect).adventure, fields, { keepsOrder: true });
  return { adventure: shape.data, problems: [...problems, ...shape.problems], strays: shape.strays };
}

/** For the adventures that Seance itself brings, where a problem is a bug. */
export function readBuiltIn(dialect: Dialect, { game, kind, ...fields }: JsonObject): Adventure {
  const { adventure, problems } = readAdventure(dialect, fields);
  if (adventure && problems.length === 0) return adventure;
  throw new Error(`${fields.name}: ${problems.map(({ path, message }) => `${path}: ${message}`).join("\n")}`);
}

/** A built-in season, read when it is first wanted. `files` has each adventure that its file names. */
export function builtInSeason(
  dialect: Dialect,
  { game, kind, adventures, ...heading }: JsonObject,
  files: Readonly<Record<string, JsonObject>>,
): () => Season {
  const read = (name: string): Adventure => {
    const file = files[name];
    if (!file) throw new Error(`${heading.name} names ${name}, which is not imported.`);
    return readBuiltIn(dialect, file);
  };
  let season: Season | undefined;
  return () => {
    season ??= { ...seasonHeading.parse(heading), adventures: (adventures as string[]).map(read) };
    return season;
  };
}
