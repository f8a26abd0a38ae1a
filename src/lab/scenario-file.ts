import * as z from "zod";
import type { Answers } from "../engine/fields.ts";
import { readShape } from "../engine/files/shape.ts";
import { heading, readSheet, writeSheet } from "../engine/files/sheet-file.ts";
import { isObject, type JsonObject } from "../engine/json.ts";
import { didYouMean, matchName } from "../engine/names.ts";
import { namedSettings } from "../engine/settings.ts";
import type { Problem, Review, Sheet, SheetKind } from "../engine/sheets.ts";
import { errorsIn } from "../engine/sheets.ts";
import type { LabGame } from "../engine/whole-game.ts";
import { Refusal } from "../refusal.ts";
import { fieldsOf, keysFormOf, scenarioOf, stagerOf } from "./scenario.ts";
import { LAB_LIMITS } from "./study.ts";

export interface ScenarioFile {
  name?: string;
  /** With these, the file gives the same report each time. */
  seed?: number;
  runs?: number;
  keys: Answers;
  cast: Sheet[];
}

const KIND = "scenario";
const MOST_CAST = 40;
const LONGEST_NAME = 120;

const shape = z.object({
  game: z.string().optional(),
  kind: z.string(),
  name: z.string().max(LONGEST_NAME).optional(),
  seed: z.int().min(0).max(LAB_LIMITS.seed).optional(),
  runs: z.int().min(1).max(LAB_LIMITS.runs).optional(),
  keys: z.record(z.string(), z.unknown()).default({}),
  cast: z.array(z.unknown()).max(MOST_CAST).default([]),
});

function refuseErrors(problems: readonly Problem[], place: string): void {
  const errors = errorsIn(problems);
  const lines = errors.map(({ path, message }) => `${[place, path].filter(Boolean).join(".")}: ${message}`);
  if (lines.length > 0) throw new Refusal(lines.join("\n"), "illegal");
}

function kindsOf({ sheets = [], encounter: { house } }: LabGame): readonly SheetKind[] {
  return house ? [...sheets, house] : sheets;
}

function sheetIn(game: LabGame, fields: unknown, place: string): Sheet {
  if (!isObject(fields)) throw new Refusal(`${place}: write a whole sheet here, with its "kind".`, "malformed");
  const { problems, sheet } = readSheet({ id: game.id, sheets: kindsOf(game) }, fields);
  refuseErrors(problems, place);
  return sheet as Sheet;
}

/** The sheets of a cast that is written as in a scenario file. */
export function readCast(game: LabGame, cast: unknown): Sheet[] {
  if (!Array.isArray(cast) || cast.length > MOST_CAST)
    throw new Refusal(`cast: list up to ${MOST_CAST} sheets.`, "limit");
  return cast.map((fields, i) => sheetIn(game, fields, `cast.${i}`));
}

export function isScenario(file: JsonObject): boolean {
  return matchName(heading(file, "kind") ?? "", [KIND]) !== undefined;
}

/** Reads a parsed scenario file. A character file stands for a scenario with a cast of one. */
export function readScenario(game: LabGame, file: JsonObject): ScenarioFile {
  const named = heading(file, "game") ?? game.id;
  if (!matchName(named, [game.id])) throw new Refusal(`This file is for ${named}, not ${game.id}.`, "foreign");
  const kinds = [KIND, ...kindsOf(game).map(({ kind }) => kind)];
  const kind = heading(file, "kind") ?? "";
  if (!matchName(kind, kinds))
    throw new Refusal(
      `kind: ${kind ? `there is no "${kind}"` : "this is missing"}. ${didYouMean(kind, kinds)}`,
      "foreign",
    );
  if (!isScenario(file)) return { keys: {}, cast: [sheetIn(game, file, "")] };
  const form = keysFormOf(game);
  const stray = Object.keys(file).find(
    (name) => !matchName(name, Object.keys(shape.shape)) && matchName(name, Object.keys(form)),
  );
  if (stray !== undefined) throw new Refusal(`Put "${stray}" under "keys:".`, "malformed");
  const { data, problems } = readShape(shape, file);
  refuseErrors(problems, "");
  const { name, seed, runs, keys, cast } = data as z.infer<typeof shape>;
  return {
    name,
    seed,
    runs,
    keys: namedSettings(form, Object.entries(keys)),
    cast: readCast(game, cast),
  };
}

/** Judges a scenario file as `readSheet` does a character file. What follows from it is its keys. */
export function checkScenario(
  game: LabGame,
  file: JsonObject,
): Review & { ok: boolean; kind: { label: string }; sheet: Sheet } {
  const about = { kind: { label: "Scenario" }, sheet: { kind: KIND, data: { name: heading(file, "name") } } };
  try {
    const { keys, cast } = readScenario(game, file);
    const scenario = scenarioOf(game, cast, keys);
    stagerOf(game, scenario);
    return { ...about, ok: true, problems: [], derived: scenario.keys as JsonObject };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const problems = error.message.split("\n").map((message): Problem => ({ severity: "error", path: "", message }));
    return { ...about, ok: false, problems, derived: {} };
  }
}

export function writeScenario(game: string, { name, seed, runs, keys, cast }: ScenarioFile): string {
  const sheets = cast.length > 0 ? cast.map(fieldsOf) : undefined;
  return writeSheet(game, { kind: KIND, data: { name: name?.slice(0, LONGEST_NAME), seed, runs, keys, cast: sheets } });
}
