import { effectsIn } from "../../../adventure/book.ts";
import type { Adventure } from "../../../adventure/format.ts";
import { namesake, sameName } from "../../../engine/names.ts";
import { error, type Problem, warning } from "../../../engine/sheets.ts";
import { reviewBuster } from "../sheets/buster.ts";
import type { Extras } from "./fields.ts";

type Job = Adventure<Extras>;

function* busterProblems({ busters = [] }: Job): Generator<Problem> {
  for (const [at, sheet] of busters.entries()) {
    if (namesake(sheet.name, busters.slice(0, at)))
      yield error(`busters.${at}.name`, `Two busters are called ${sheet.name}. Rename one.`);
    for (const problem of reviewBuster(sheet).problems) {
      const path = `busters.${at}${problem.path && `.${problem.path}`}`;
      yield { ...problem, path, message: `${sheet.name}: ${problem.message}` };
    }
  }
}

function* courseProblems(job: Job): Generator<Problem> {
  const { foes, clues, endings, time } = job;
  const effects = effectsIn(job);
  const ends = effects.flatMap(({ end }) => (typeof end === "string" ? end : []));
  if (foes.length > 0 && foes.every(({ lesser }) => lesser) && ends.length === 0)
    yield warning("foes", 'Every foe is lesser, so there is no showdown. Take "lesser" off one, or add an "end".');
  if (time === 0 && clues.some(({ secret }) => !secret) && !effects.some((effect) => Number(effect.time) > 0))
    yield warning("time", "With no time, no lead can be followed. Give it some, or leave it out.");
  for (const [at, { name, outcome }] of endings.entries()) {
    if (outcome === "solved" && !ends.some((end) => sameName(end, name)))
      yield warning(`endings.${at}.outcome`, `No showdown ends as "solved". Add "end: ${name}" to something.`);
  }
}

function* ghostProblems(job: Job): Generator<Problem> {
  const tellsMotive =
    job.clues.some(({ gain = "motive" }) => gain === "motive") || effectsIn(job).some(({ gain }) => gain === "motive");
  for (const [at, { lesser, farewell }] of job.foes.entries()) {
    if (!farewell) continue;
    if (lesser) yield warning(`foes.${at}.farewell`, "Only the job's ghost has a farewell, and this one is lesser.");
    else if (!tellsMotive && !effectsIn(job).some(({ ghost }) => ghost === "at-peace"))
      yield warning(`foes.${at}.farewell`, 'Nobody can talk it down without its motive. Give a clue "gain: motive".');
  }
}

/** What is wrong with an adventure by this game's rules. */
export function review(adventure: Adventure): Problem[] {
  return [busterProblems, courseProblems, ghostProblems].flatMap((check) => [...check(adventure as Job)]);
}
