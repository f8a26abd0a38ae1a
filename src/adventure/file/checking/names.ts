import { namesOf } from "../../../engine/lists.ts";
import { foldName } from "../../../engine/names.ts";
import { keysOf } from "../../../engine/records.ts";
import { error, type Problem, warning } from "../../../engine/sheets.ts";
import { listed } from "../../../engine/words.ts";
import { type Kind, MOST, type Part, SINGULAR } from "../../format.ts";
import { isAmongNames } from "../../running/conditions.ts";
import type { Subject } from "./subject.ts";
import { namesIn, type Use } from "./uses.ts";

export function* namesakes(parts: readonly Part[], list: string, singular: string): Generator<Problem> {
  const taken = new Set<string>();
  for (const [at, { name }] of parts.entries()) {
    if (taken.size === taken.add(foldName(name)).size) {
      yield error(`${list}.${at}.name`, `An earlier ${singular} is called "${name}" too. Give each its own name.`);
    }
  }
}

function* leadsNowhere(
  subject: Subject,
  path: string,
  name: string | undefined,
  kinds: readonly Kind[],
  earlier: readonly string[] = [],
): Generator<Problem> {
  const { adventure, book, dialect } = subject;
  if (name === undefined || kinds.some((kind) => book.find(kind, name)) || isAmongNames(earlier, name)) return;
  const used = kinds.filter((kind) => kinds.length === 1 || !dialect.unused[kind]);
  const wanted = listed(
    used.map((kind) => SINGULAR[kind]),
    "or",
  );
  const other = keysOf(MOST).find((kind) => book.find(kind, name));
  const isList = name.split(",").every((one) => kinds.some((kind) => book.find(kind, one)));
  const help =
    (other && `That is the name of one of the ${other}.`) ??
    (isList ? "Give each an item of its own, in a list." : undefined) ??
    subject.guess(name, () => [...kinds.flatMap((kind) => namesOf(adventure[kind])), ...earlier]) ??
    `Add it to the ${listed(used, "or")}, or name one that is there.`;
  yield error(path, `There is no ${wanted} called "${name}". ${help}`);
}

function* namesInFields(subject: Subject): Generator<Problem> {
  const { adventure, dialect } = subject;
  const check = (path: string, key: string, name: string | undefined, kind: Kind) =>
    dialect.unused[key] ? [] : leadsNowhere(subject, path, name, [kind]);
  for (const [at, { doors }] of adventure.places.entries()) {
    for (const [door, far] of doors.entries()) {
      const path = `places.${at}.doors.${door}`;
      yield* typeof far === "string"
        ? check(path, "doors", far, "places")
        : check(`${path}.to`, "doors", far.to, "places");
    }
  }
  for (const kind of ["people", "clues", "foes", "scenes"] as const) {
    for (const [at, part] of adventure[kind].entries()) yield* check(`${kind}.${at}.at`, "at", part.at, "places");
  }
  for (const [at, { from }] of adventure.clues.entries()) yield* check(`clues.${at}.from`, "from", from, "people");
}

function* namesInTerm(subject: Subject, { path, list, key, term, value }: Use): Generator<Problem> {
  const { book, past, dialect } = subject;
  // On its own, an adventure cannot know whom the one before it had.
  if (!term.names || dialect.unused[key] || (!past && path.startsWith("when."))) return;
  for (const name of namesIn(value)) {
    yield* leadsNowhere(subject, path, name, term.names, key === "met" ? past?.met : undefined);
    const kinds = term.names.filter((kind) => book.find(kind, name)).map((kind) => `a ${SINGULAR[kind]}`);
    if (list === "then" && kinds.length > 1) {
      yield error(path, `"${name}" is the name of ${listed(kinds)}, so "${key}" could mean either. Rename one.`);
    }
  }
}

function* finishedNever(subject: Subject, { path, key, value }: Use): Generator<Problem> {
  const { past } = subject;
  const name = String(value);
  if (key !== "finished" || !past || isAmongNames(past.finished, name)) return;
  if (isAmongNames(past.toCome, name)) {
    yield warning(path, `"${name}" cannot have been finished by then. Put it earlier in the season.`);
  } else {
    const help = subject.guess(name, () => past.finished) ?? "Name one that comes earlier.";
    yield error(path, `The season has no adventure called "${name}". ${help}`);
  }
}

/** Every name must be one part's, and lead to one. */
export function* nameProblems(subject: Subject): Generator<Problem> {
  for (const kind of keysOf(MOST)) yield* namesakes(subject.adventure[kind], kind, SINGULAR[kind]);
  yield* namesInFields(subject);
  for (const use of subject.uses) {
    yield* namesInTerm(subject, use);
    yield* finishedNever(subject, use);
  }
}

/** What an adventure can leave remembered. */
export function factsOf({ uses, brought }: Subject): string[] {
  const own = uses.flatMap(({ key, value }) => (key === "remember" ? namesIn(value) : []));
  return [...own, ...brought.flatMap(({ remember }) => namesIn(remember))];
}

export function* factProblems(subject: Subject): Generator<Problem> {
  const { uses, past } = subject;
  const facts = [...new Set([...factsOf(subject), ...(past?.facts ?? [])])];
  for (const { path, key, value } of uses) {
    const fact = String(value);
    if (key !== "remembered" && key !== "forget") continue;
    if (isAmongNames(facts, fact) || (!past && path.startsWith("when."))) continue;
    const help = subject.guess(fact, () => facts) ?? `Add "remember: ${fact}" to what should cause it.`;
    yield warning(path, `Nothing ${past ? "by then" : "here"} remembers "${fact}". ${help}`);
  }
}
