import type { Adventure } from "../../../adventure/format.ts";
import { error, type Problem, warning } from "../../../engine/sheets.ts";
import { reviewPlace } from "../sheets/place.ts";
import type { Additions, Trial } from "./fields.ts";
import { isHostile, sheetOfPart } from "./setting.ts";

function* trialProblems(path: string, { difficulty, effect, harmless }: Trial): Generator<Problem> {
  if (effect && difficulty !== undefined) {
    const help = 'Keep "effect" for a reach into the World, or "difficulty" for a roll in the Id.';
    yield error(`${path}.difficulty`, `An effect has a difficulty of its own. ${help}`);
  }
  if (effect && harmless)
    yield warning(`${path}.harmless`, "Failure in the World never costs Integrity. Leave it out.");
}

function* problemsIn({ places, scenes, foes, clues, enough = 0 }: Adventure<Additions>): Generator<Problem> {
  if (enough > clues.length) {
    yield warning("enough", `It asks for ${enough} clues, and there are ${clues.length}. Lower it, or add clues.`);
  }
  for (const [at, place] of places.entries()) {
    const problems = reviewPlace(sheetOfPart(place)).problems.filter(({ path }) => path.startsWith("pathos"));
    for (const problem of problems) yield { ...problem, path: `places.${at}.${problem.path}` };
    for (const [nth, one] of (place.obstacles ?? []).entries())
      yield* trialProblems(`places.${at}.obstacles.${nth}`, one);
    if (at === 0 && place.rest && !place.reach) {
      yield warning("places.0.rest", "Play starts here, so no day goes by first. Put it on a later place.");
    }
  }
  for (const [at, { choices }] of scenes.entries()) {
    for (const [nth, { test }] of choices.entries()) {
      if (test) yield* trialProblems(`scenes.${at}.choices.${nth}.test`, test as Trial);
    }
  }
  for (const [at, foe] of foes.entries()) {
    if (foe.nature !== "power" || (!isHostile(foe) && foe.outranks === undefined)) continue;
    yield warning(`foes.${at}`, 'A power has no stats and cannot be fought. Leave out "hostile" and "outranks".');
  }
}

export function review(adventure: Adventure): Problem[] {
  return [...problemsIn(adventure as Adventure<Additions>)];
}
