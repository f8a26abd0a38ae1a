import { bookOf, scriptOf } from "../../../adventure/book.ts";
import { itemsIn } from "../../../adventure/file/checking/uses.ts";
import { namesOf } from "../../../engine/lists.ts";
import { didYouMean, matchName } from "../../../engine/names.ts";
import { keysOf } from "../../../engine/records.ts";
import { error, errorsIn, type Problem, warning } from "../../../engine/sheets.ts";
import { givables } from "../actions/crew/shopping.ts";
import { meansOf } from "../actions/site/clues.ts";
import { MYSTIC_POWERS } from "../catalogue/mystic-powers.ts";
import { takenName, termsWith } from "../sheets/additions.ts";
import { capsOf } from "../sheets/building.ts";
import { STANDARD_BUILDING } from "../sheets/building-file.ts";
import { reviewBuster } from "../sheets/buster-review.ts";
import { USUAL_TERMS } from "../state/house.ts";
import { MEANS, type Means } from "../state/site.ts";
import type { Case, Extras } from "./fields.ts";
import { hostCalled } from "./foes.ts";
import { PRINTED_SKILLS, type Trial } from "./test.ts";

function unknown(path: string, what: string, typed: unknown, known: readonly string[]): Problem[] {
  if (typeof typed !== "string" || matchName(typed, known)) return [];
  return [error(path, `There is no ${what} called "${typed}". ${didYouMean(typed, known)}`.trim())];
}

/** Any team can search, ask and read. The other means take gear or a gift. */
const PLAIN_MEANS: readonly Means[] = ["search", "interview", "books"];

function* clueProblems({ clues, foes, places }: Case): Generator<Problem> {
  const caps = capsOf(STANDARD_BUILDING);
  const things = places.flatMap((place) => place.things);
  for (const [at, clue] of clues.entries()) {
    const { by, tn, tells, of, on, from, then, secret } = clue;
    const path = `clues.${at}`;
    const isTouched = by === "moment" || by === "photo";
    if (foes.length > 0) yield* unknown(`${path}.of`, "foe", of, namesOf(foes));
    yield* unknown(`${path}.on`, "object", on, things);
    if (on && !isTouched) yield error(`${path}.on`, 'Only "by: moment" and "by: photo" find a clue on an object.');
    if (of && !tells) yield warning(`${path}.of`, 'Without "tells", this does nothing.');
    if (secret) continue;
    if ((by === "books" || by === "specimen") && (clue.at || from))
      yield warning(`${path}.by`, 'Research is done anywhere, so its "at" and "from" are not used.');
    const cap = by === "books" ? caps.books : by === "specimen" ? caps.specimens : tn;
    if (then.length === 0) continue;
    if (tn > cap)
      yield warning(
        `${path}.tn`,
        `The standard firehouse can research only up to TN ${cap}, and something hangs on this clue.`,
      );
    if (by && !meansOf(clue).some((means) => PLAIN_MEANS.includes(means)))
      yield warning(
        `${path}.by`,
        `${MEANS[by]} takes gear or a gift that a team may lack, and something hangs on this clue.`,
      );
  }
}

function* foeProblems(adventure: Case): Generator<Problem> {
  const book = bookOf<Extras>(scriptOf(adventure));
  const hosts = [...namesOf(adventure.people), ...adventure.places.flatMap(({ things }) => things)];
  for (const [at, foe] of adventure.foes.entries()) {
    yield* unknown(`foes.${at}.inside`, "person or object", foe.inside, hosts);
    const room = hostCalled(book, foe.inside)?.room;
    if (room && room !== (book.placeOf(foe) ?? room))
      yield error(`foes.${at}.inside`, `"${foe.inside}" is not in "${foe.at}". Move one of them.`);
  }
}

function* termProblems(adventure: Case): Generator<Problem> {
  const { additions, scenes, busters } = adventure;
  const terms = termsWith(USUAL_TERMS, additions);
  const skills = [...PRINTED_SKILLS, ...namesOf(additions.filter(({ kind }) => kind === "skill"))];
  const gear = givables(terms);
  for (const [scene, { choices }] of scenes.entries()) {
    for (const [at, { test }] of choices.entries()) {
      yield* unknown(
        `scenes.${scene}.choices.${at}.test.skill`,
        "skill or attribute",
        (test as Trial | undefined)?.skill,
        skills,
      );
    }
  }
  for (const { path, terms: item } of itemsIn(adventure)) {
    yield* unknown(`${path}.give`, "item", item.give, gear);
    yield* unknown(`${path}.break`, "item", item.break, gear);
    if (item.has)
      yield* unknown(`${path}.has`, "item, skill or power", item.has, [
        ...gear,
        ...skills,
        ...keysOf(MYSTIC_POWERS),
        ...namesOf(additions),
      ]);
  }
  for (const [at, { name }] of additions.entries()) {
    if (takenName(USUAL_TERMS, name)) yield error(`additions.${at}.name`, `"${name}" is in a catalogue already.`);
  }
  for (const [at, file] of busters.entries()) {
    for (const problem of errorsIn(reviewBuster(file, terms).problems))
      yield { ...problem, path: `busters.${at}${problem.path && `.${problem.path}`}` };
  }
}

export function reviewCase(adventure: Case): Problem[] {
  return [...clueProblems(adventure), ...foeProblems(adventure), ...termProblems(adventure)];
}
