import * as z from "zod";
import { readShape } from "../../engine/files/shape.ts";
import { isObject, type JsonObject } from "../../engine/json.ts";
import { namesOf } from "../../engine/lists.ts";
import { isKeyOf } from "../../engine/records.ts";
import { error, errorsIn, type Problem, warningsIn } from "../../engine/sheets.ts";
import { capitalised } from "../../engine/words.ts";
import { type Adventure, isSeason, LIMITS, MOST, type Season, SINGULAR } from "../format.ts";
import type { CheckableGame } from "../library.ts";
import { seasonHeading } from "../schema.ts";
import { factProblems, factsOf, nameProblems, namesakes } from "./checking/names.ts";
import { partProblems } from "./checking/parts.ts";
import { type Past, Subject } from "./checking/subject.ts";
import { unreachedParts } from "./checking/unreached.ts";
import { draftOf } from "./draft.ts";
import { type ReadAdventure, readAdventure } from "./read.ts";

interface Verdict {
  /** It has no errors, so it can be run. */
  ok: boolean;
  /** The errors, and then the warnings. */
  problems: Problem[];
}

export interface CheckedAdventure extends Verdict {
  /** Where there are errors, it is the adventure as far as it could be read, with wrong values mended or left out. */
  adventure: Adventure | undefined;
  /** The same with nothing cut or left out, to edit and to save. With no errors, it is `adventure` itself. */
  draft: Adventure | undefined;
}

export interface CheckedSeason extends Verdict {
  season: Season | undefined;
  draft: Season | undefined;
}

const MOST_PROBLEMS = 300;

export function verdictOn(problems: readonly Problem[]): Verdict {
  const errors = errorsIn(problems);
  return { ok: errors.length === 0, problems: [...errors, ...warningsIn(problems)].slice(0, MOST_PROBLEMS) };
}

/** Starts the message with the part that it is about, unless it names that already. */
function naming(adventure: Adventure | undefined, problem: Problem): Problem {
  const [kind = "", at, field, choice] = problem.path.split(".");
  if (!adventure || !isKeyOf(MOST, kind)) return problem;
  const part = adventure[kind][Number(at)];
  if (!part || part.name === "?" || problem.message.startsWith(part.name)) return problem;
  const label = field === "choices" && "choices" in part ? part.choices[Number(choice)]?.label : undefined;
  const about = `${capitalised(SINGULAR[kind])} "${part.name}"${label ? `, choice "${label}"` : ""}`;
  return { ...problem, message: `${about}: ${problem.message}` };
}

/** What is said of a value that was mended is not about what was typed. */
function withoutEchoes(problems: readonly Problem[], ofShape: readonly Problem[]): Problem[] {
  const itemOf = (path: string): string => path.replace(/(?<=\.\d+)\.[^.]+$/, "");
  const mended = new Set(ofShape.map(({ path }) => path));
  const holders = new Set(ofShape.map(({ path }) => itemOf(path)));
  return problems.filter(
    ({ severity, path }) =>
      !mended.has(path) && !mended.has(itemOf(path)) && !(severity === "error" && holders.has(path)),
  );
}

function oversized(value: unknown, most: number, help: string): Problem[] {
  const { length } = new TextEncoder().encode(JSON.stringify(value));
  return length > most
    ? [error("", `It holds ${Math.ceil(length / 1000)} kB, and the limit is ${most / 1000} kB. ${help}`)]
    : [];
}

function judge(game: CheckableGame, { adventure, problems, strays }: ReadAdventure, past?: Past) {
  if (!adventure) return { checked: { ...verdictOn(problems), adventure, draft: adventure }, facts: [] };
  const subject = new Subject(game, adventure, past);
  const found = [
    ...oversized(adventure, LIMITS.bytes, "Make it a season of shorter adventures."),
    ...nameProblems(subject),
    ...partProblems(subject),
    ...(game.adventures?.review(adventure) ?? []),
    ...factProblems(subject),
    ...unreachedParts(subject),
  ];
  const verdict = verdictOn([...problems, ...withoutEchoes(found, problems)]);
  const named = verdict.problems.map((problem) => naming(adventure, problem));
  const draft = strays.length > 0 ? draftOf(adventure, strays) : adventure;
  return { checked: { ...verdict, problems: named, adventure, draft }, facts: factsOf(subject) };
}

/** Judges an adventure's fields, without `game` and `kind`, and tells every problem at once. */
export function checkAdventure(game: CheckableGame, fields: JsonObject): CheckedAdventure {
  return judge(game, readAdventure(game.dialect, fields)).checked;
}

const typedSeason = seasonHeading.extend({ adventures: z.array(z.unknown()).min(1) });

/** A problem of one of a season's adventures, as a problem of the season. */
function inSeason(at: number, name: string | undefined, problem: Problem): Problem {
  const path = `adventures.${at}${problem.path && `.${problem.path}`}`;
  return { ...problem, path, message: name && name !== "?" ? `In "${name}": ${problem.message}` : problem.message };
}

/** Names the part that a problem is about, for one that the checker did not find itself. */
export function namingIn(story: Adventure | Season | undefined, problem: Problem): Problem {
  if (!story || !isSeason(story)) return naming(story, problem);
  const [, at, path] = /^adventures\.(\d+)\.(.+)/s.exec(problem.path) ?? [];
  const adventure = story.adventures[Number(at)];
  return adventure && path ? inSeason(Number(at), adventure.name, naming(adventure, { ...problem, path })) : problem;
}

/** Judges a season of whole adventures. Each may ask about the people and the facts of those before it. */
export function checkSeason(game: CheckableGame, fields: JsonObject): CheckedSeason {
  const { data, problems, strays } = readShape(typedSeason, fields);
  const typed = (data?.adventures ?? []).filter((one) => one !== undefined);
  if (typed.length > LIMITS.adventures) {
    problems.push(error("adventures", `List at most ${LIMITS.adventures}, not ${typed.length}.`));
    return { ...verdictOn(problems), season: undefined, draft: undefined };
  }
  const read = typed.map((one) => readAdventure(game.dialect, isObject(one) ? one : { notes: JSON.stringify(one) }));
  const adventures = read.flatMap(({ adventure }) => adventure ?? []);
  const drafts: Adventure[] = [];
  let past: Past = { met: [], facts: [], finished: [], toCome: namesOf(adventures) };
  for (const [at, one] of read.entries()) {
    const { checked, facts } = judge(game, one, past);
    const { adventure, draft } = checked;
    problems.push(...checked.problems.map((problem) => inSeason(at, adventure?.name, problem)));
    if (!adventure || !draft) continue;
    drafts.push(draft);
    past = {
      met: [...past.met, ...namesOf([...adventure.people, ...adventure.foes])],
      facts: [...past.facts, ...facts],
      finished: [...past.finished, adventure.name],
      toCome: past.toCome.slice(1),
    };
  }
  if (!data || adventures.length < read.length) return { ...verdictOn(problems), season: undefined, draft: undefined };
  problems.push(...namesakes(adventures, "adventures", "adventure"));
  problems.push(...oversized(adventures, LIMITS.seasonBytes, "Make two seasons of it."));
  const draft = { ...draftOf({ ...data, adventures: [] }, strays), adventures: drafts };
  return { ...verdictOn(problems), season: { ...data, adventures }, draft };
}
