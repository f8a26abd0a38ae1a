import type { JsonObject } from "../../../engine/json.ts";
import { didYouMean, matchName } from "../../../engine/names.ts";
import { entryOf, keysOf } from "../../../engine/records.ts";
import { error, type Problem, type SheetKind, warning } from "../../../engine/sheets.ts";
import { MOST, type Part } from "../../format.ts";
import { doorsOf } from "../../layout.ts";
import { ROLES } from "../../running/text.ts";
import { NOT_UNDERSTOOD } from "../draft.ts";
import { modelsOf } from "../read.ts";
import type { Subject } from "./subject.ts";
import { walk } from "./uses.ts";

/** The adventure itself, its parts and their choices, each with what goes before its keys in a path. */
function recordsIn({ adventure }: Subject) {
  const choices = adventure.scenes.flatMap(({ choices }, scene) =>
    choices.map((fields, at) => ({ kind: "choices", start: `scenes.${scene}.choices.${at}.`, fields })),
  );
  const parts = keysOf(MOST).flatMap((kind) =>
    adventure[kind].map((fields, at) => ({ kind, start: `${kind}.${at}.`, fields })),
  );
  return [{ kind: "adventure", start: "", fields: adventure }, ...parts, ...choices];
}

function* unusedParts(subject: Subject): Generator<Problem> {
  const { unused } = subject.dialect;
  const refusal = (path: string, key: string): Problem[] => {
    const why = entryOf(unused, key);
    return why ? [error(path, `This game has no use for "${key}". ${why}`)] : [];
  };
  for (const { kind, start, fields } of recordsIn(subject)) {
    if (unused[kind]) continue;
    for (const [key, value] of Object.entries(fields)) {
      if (Array.isArray(value) ? value.length > 0 : value) yield* refusal(start + key, key);
    }
  }
  for (const { path, key } of subject.uses) yield* refusal(path, key);
}

const TOLD = ["pitch", "text", "says", "label", "stakes", "success", "failure"];

function unknownRoles(subject: Subject): Problem[] {
  const { fields: own, roles } = subject.dialect;
  const known = Object.keys({ ...ROLES, ...roles });
  const problems: Problem[] = [];
  const look = (value: unknown, path: string, key: string): boolean => {
    for (const [, role = ""] of typeof value === "string" ? value.matchAll(/\{(\w+)\}/g) : []) {
      if (known.includes(role)) continue;
      const help = didYouMean(
        `{${role}}`,
        known.map((one) => `{${one}}`),
      );
      problems.push(error(path, `There is no role {${role.slice(0, 60)}}. ${help}`));
    }
    return key !== "when" && key !== "then";
  };
  for (const { kind, start, fields } of recordsIn(subject)) {
    const added = entryOf(own, kind) ?? {};
    const told = Object.entries(fields).filter(([key]) => TOLD.includes(key) || Object.hasOwn(added, key));
    walk(Object.fromEntries(told), start.slice(0, -1), look);
  }
  return problems;
}

function* emptyItems({ items }: Subject): Generator<Problem> {
  for (const { path, list, terms } of items) {
    if (Object.values(terms).every((value) => value === undefined)) {
      const what =
        list === "when"
          ? 'condition is empty. Give it a term, such as "found"'
          : 'effect is empty. Give it a term, such as "reveal"';
      yield error(path, `This ${what}, or remove it.`);
    }
    for (const key of ["not", "any"]) {
      const inner = terms[key];
      if (Array.isArray(inner) && inner.length === 0) {
        yield error(`${path}.${key}`, `This "${key}" is empty. Give it a condition, or remove it.`);
      }
    }
  }
}

function* failuresWithNoTest({ adventure }: Subject): Generator<Problem> {
  for (const [scene, { choices }] of adventure.scenes.entries()) {
    for (const [at, { test, failure }] of choices.entries()) {
      if (test !== undefined || (!failure?.text && !failure?.then.length)) continue;
      const message = 'With no test it cannot fail. Give it a "test", or remove the "failure".';
      yield error(`scenes.${scene}.choices.${at}.failure`, message);
    }
  }
}

function* mapProblems({ adventure, book }: Subject): Generator<Problem> {
  const taken = new Map<string, string>();
  for (const [at, place] of adventure.places.entries()) {
    const { name, x, y } = place;
    const square = `x ${x}, y ${y}`;
    const other = taken.get(square);
    if (other) yield error(`places.${at}.x`, `"${other}" is on the same square, ${square}. Move one of them.`);
    else if (x !== undefined && y !== undefined) taken.set(square, name);
    else if (x !== y) yield warning(`places.${at}`, 'Give both "x" and "y", or neither: one alone is not used.');
    for (const [door, { to }] of doorsOf(place).entries()) {
      if (book.find("places", to) !== book.find("places", name)) continue;
      yield warning(
        `places.${at}.doors.${door}`,
        "This door leads back to the same place. Name another, or remove it.",
      );
    }
  }
}

/** A warning that a blank sheet or the ready-made one has too is not about anything that the author wrote. */
function reviewSheet(kind: SheetKind, part: Part & { like?: string }): Problem[] {
  const review = (fields: unknown): Problem[] => {
    const { data } = kind.schema.safeParse(fields);
    return data === undefined ? [] : kind.review(data).problems;
  };
  const problems = review(part);
  if (problems.every(({ severity }) => severity === "error")) return problems;
  const isModel = ({ name }: JsonObject): unknown => matchName(part.like ?? "", [String(name)]);
  const usual = review(modelsOf(kind).find(isModel) ?? { name: part.name });
  return problems.filter(({ severity, path }) => severity === "error" || !usual.some((one) => one.path === path));
}

function* sheetProblems({ adventure, dialect }: Subject): Generator<Problem> {
  for (const list of ["people", "foes"] as const) {
    const kind = dialect.sheets[list];
    for (const [at, part] of adventure[list].entries()) {
      for (const problem of kind ? reviewSheet(kind, part) : []) {
        yield { ...problem, path: `${list}.${at}${problem.path && `.${problem.path}`}` };
      }
    }
  }
}

function* idleFields(subject: Subject): Generator<Problem> {
  const { script, epilogues } = subject.book;
  for (const [at, ending] of script.endings.entries()) {
    if (ending.when.length === 0 || epilogues.includes(ending)) continue;
    yield warning(`endings.${at}.when`, 'An "end" names it, so its "when" is never asked. Put that on what ends it.');
  }
  for (const { start, fields } of recordsIn(subject)) {
    if (!("notes" in fields && fields.notes?.includes(NOT_UNDERSTOOD))) continue;
    const help = `Put it where it belongs, and delete the line that starts "${NOT_UNDERSTOOD}"`;
    yield warning(`${start}notes`, `The notes hold something from the file that could not be read. ${help}.`);
  }
}

/** What can be wrong with one part by itself. */
export function* partProblems(subject: Subject): Generator<Problem> {
  const checks = [unusedParts, unknownRoles, emptyItems, failuresWithNoTest, mapProblems, sheetProblems, idleFields];
  for (const check of checks) yield* check(subject);
}
