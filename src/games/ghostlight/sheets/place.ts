import { error, type Review } from "../../../engine/sheets.ts";
import { failureDamage } from "../checks/hurdles.ts";
import { HOUSE } from "../state/house.ts";
import { MOST } from "../state/parts.ts";
import { ETHOS, PATHOS, type Place } from "../state/scenery.ts";
import { ANY_RANK, countProblems, nameProblems, rangeProblems, rankedOf, rankProblems, recordOf } from "./ranks.ts";
import type { PlaceSheet } from "./schemas.ts";

export function placeOf({ name, look, pathos, ethos, corpus = 0, logos, folds }: PlaceSheet, id: string): Place {
  const ranked = rankedOf(pathos).map(({ name, rank }, at) => ({ id: `p${at + 1}`, name, rank }));
  const unvisited = { explored: false, generated: false };
  return { id, name: name.trim(), look, pathos: ranked, ethos, corpus, logos, folds: folds.slice(), ...unvisited };
}

export function sheetOfPlace({ name, look, pathos, ethos, corpus, logos, folds }: Place): PlaceSheet {
  const felt = recordOf(pathos.filter(({ rank }) => rank !== 0));
  return { name, look, pathos: felt, ethos, ...(corpus > 0 && { corpus }), logos, folds };
}

export function reviewPlace(sheet: PlaceSheet): Review {
  const pathos = rankedOf(sheet.pathos, "pathos");
  const problems = [
    ...nameProblems(sheet),
    ...countProblems("pathos", "kinds of Pathos", pathos.length, MOST.pathos),
    ...rankProblems(pathos.slice(0, MOST.pathos), PATHOS),
    ...pathos
      .filter(({ rank }) => rank === 0)
      .map(({ path, name }) => error(path, `${name} is 0, and would do nothing. Leave it out.`)),
    ...rangeProblems("ethos", "Ethos", sheet.ethos, ETHOS),
    ...rangeProblems("corpus", "Corpus", sheet.corpus, ANY_RANK),
  ];
  const damage = Object.entries(HOUSE.difficulties).map(([level, value]) => [
    level,
    failureDamage(sheet.ethos + value),
  ]);
  return { problems, derived: { failureDamage: Object.fromEntries(damage) } };
}
