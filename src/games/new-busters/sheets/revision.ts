import { merge } from "../../../engine/merge.ts";
import { error, type Problem, warning } from "../../../engine/sheets.ts";
import type { Buster } from "../state/characters.ts";
import type { Terms } from "../state/house.ts";
import type { BusterFile } from "./buster-file.ts";
import { type BusterReview, costOfGoods, reviewBuster } from "./buster-review.ts";
import { busterFileOf, busterFrom } from "./convert.ts";
import { assignedGoalChanges, missingFrom, takenBack } from "./fixed.ts";

/** The Power that was rolled at a rank of Mysticism, if one ever was. */
function powerRolledAt({ priorities, power, pastPowers }: Buster, rank: number): number | undefined {
  return (rank === priorities.mysticism ? power : pastPowers[rank - 1]) || undefined;
}

/** The sheet as it would stand. What has come from play is the table's to say, however old the draft. */
export function revised(terms: Terms, buster: Buster, sheet: BusterFile): BusterFile {
  const before = busterFileOf(buster, terms);
  const { experience, advances, granted, debt, lost } = before;
  const power = sheet.power ?? powerRolledAt(buster, sheet.priorities.mysticism);
  const file = { ...sheet, power, experience, advances, granted, debt, lost, earned: before.earned };
  if (!buster.played) return file;
  // Once they have been used, goods that are given up bring nothing back.
  const givenUp = missingFrom(sheet.goods, before.goods);
  return { ...file, earned: before.earned - costOfGoods(before, givenUp, terms) };
}

function changesForGm(terms: Terms, buster: Buster, file: BusterFile): string[] {
  const asRolled = file.power === powerRolledAt(buster, file.priorities.mysticism);
  const before = busterFileOf(buster, terms);
  return [
    ...(buster.played ? takenBack(before, file) : []),
    ...(asRolled ? [] : [`Power is set to ${file.power} without a roll.`]),
    ...assignedGoalChanges(before, file),
  ];
}

/** What stands against a revision: the rules of creation, and what only the GM may change. */
export function reviewRevision(terms: Terms, buster: Buster, sheet: BusterFile): BusterReview {
  const file = revised(terms, buster, sheet);
  const review = reviewBuster(file, terms);
  const fixed = changesForGm(terms, buster, file).map((change) =>
    sheet.leave ? warning("", `${change} The GM will be asked.`) : error("", `${change} That needs the GM's leave.`),
  );
  return { ...review, problems: [...fixed, ...review.problems] };
}

function bendsIn(file: BusterFile, terms: Terms): Problem[] {
  const { problems } = reviewBuster({ ...file, leave: false }, terms);
  return problems.filter(({ severity, path }) => severity === "error" || path === "additions");
}

/** The rules that a buster breaks, by leave or by an override, and what it brings that is new. */
export function bendsOf(buster: Buster, terms: Terms): Problem[] {
  return bendsIn(busterFileOf(buster, terms), terms);
}

/** Whether a revised sheet must wait for the GM. One who is waiting already has no standing sheet to protect. */
export function needsLeave(terms: Terms, buster: Buster, file: BusterFile): boolean {
  if (changesForGm(terms, buster, file).length > 0) return true;
  if (buster.leave === "asked") return false;
  const allowed = bendsOf(buster, terms).map(({ message }) => message);
  return bendsOf(busterFrom(file, buster.id, buster.seat, terms), terms).some(
    ({ message }) => !allowed.includes(message),
  );
}

/** The sheet as its player wants it: their waiting revision with all that has happened since, or else as it is. */
export function wantedSheet(terms: Terms, buster: Buster): BusterFile {
  const now = busterFileOf(buster, terms);
  return buster.revision ? revised(terms, buster, merge(buster.revision.base, buster.revision.sheet, now).result) : now;
}

/** All that the GM is asked to allow. */
export function asksOf(terms: Terms, buster: Buster): Problem[] {
  const file = wantedSheet(terms, buster);
  return [...changesForGm(terms, buster, file).map((change) => error("", change)), ...bendsIn(file, terms)];
}
