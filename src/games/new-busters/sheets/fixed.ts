import { equal } from "../../../engine/json.ts";
import { foldName, matchName, sameName } from "../../../engine/names.ts";
import { capitalised } from "../../../engine/words.ts";
import { CATEGORIES } from "../catalogue/priorities.ts";
import type { BusterFile } from "./buster-file.ts";
import { traitsIn } from "./buster-review.ts";
import type { Ratings } from "./parts.ts";

/** Those of `before` that `after` lacks, counting each as often as it is listed. */
export function missingFrom<T>(after: readonly T[], before: readonly T[]): T[] {
  const left = [...after];
  return before.filter((item) => {
    const at = left.findIndex((other) => equal(other, item));
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

export function assignedGoalChanges(before: BusterFile, after: BusterFile): string[] {
  const [had, has] = [before.goals.filter(({ assigned }) => assigned), after.goals.filter(({ assigned }) => assigned)];
  const told = ({ goal, rating }: BusterFile["goals"][number]): string => `"${goal.slice(0, 200)}" (${rating})`;
  return [
    ...missingFrom(has, had).map((goal) => `The GM's goal ${told(goal)} is changed or dropped.`),
    ...missingFrom(had, has).map((goal) => `${told(goal)} is listed as a goal from the GM.`),
  ];
}

/** A file may spell a name in any case. */
export function ratingOn(ratings: Ratings, name: string): number {
  return Object.entries(ratings).find(([key]) => sameName(key, name))?.[1] ?? 0;
}

function lowered(before: Ratings, after: Ratings): string[] {
  return Object.entries(before)
    .filter(([name, rating]) => ratingOn(after, name) < rating)
    .map(([name, rating]) => `${capitalised(name)} goes down from ${rating} to ${ratingOn(after, name)} after play.`);
}

/** Points that were left over may still be spent, but none are taken back. */
export function takenBack(before: BusterFile, after: BusterFile): string[] {
  const ranks = CATEGORIES.filter((one) => after.priorities[one] !== before.priorities[one]).map(
    (one) => `${capitalised(one)} goes from rank ${before.priorities[one]} to ${after.priorities[one]} after play.`,
  );
  const ratings = (["attributes", "skills", "knowledge", "powers"] as const).flatMap((key) =>
    lowered(before[key], after[key]),
  );
  const bought = ({ armor, exchange }: BusterFile): Ratings => ({ armor, "the bonus exchanged": exchange });
  const kept = after.equipment.map(foldName);
  const returned = missingFrom(kept, before.equipment.map(foldName)).map(
    (name) => `The ${matchName(name, before.equipment)} is handed back for its points after play.`,
  );
  const nature = (file: BusterFile) => [
    Object.fromEntries(traitsIn(file).map(({ id, points }) => [id, points])),
    file.hotShot,
    file.sense,
    file.gift,
  ];
  const reborn = equal(nature(before), nature(after)) ? [] : ["Merits, flaws or the kind of gift change after play."];
  return [...ranks, ...ratings, ...lowered(bought(before), bought(after)), ...returned, ...reborn];
}
