import { sum } from "../../../engine/lists.ts";
import { error, firstError, type Problem, type Review, warning, warningsIn } from "../../../engine/sheets.ts";
import { FUNDS, type Fund } from "../catalogue/terms.ts";
import type { State } from "../state/schema.ts";
import type { FranchiseSheet } from "./schemas.ts";

export function reviewFranchise(sheet: FranchiseSheet): Review {
  const dice = sum(FUNDS.map((key) => sheet[key]));
  const message = `A franchise starts with 8 or 9 dice, and this has ${dice}.`;
  const problems: Problem[] = [];
  if (dice > 9) problems.push(error("", message));
  if (dice < 8) problems.push(warning("", message));
  return { problems: sheet.now?.pastLimits ? warningsIn(problems) : problems, derived: { dice } };
}

/** Dice that the table has spent stay spent, and it keeps its cash unless a file brings its own. */
export function newFranchise(sheet: FranchiseSheet, before?: State["franchise"]): State["franchise"] {
  const fundOf = (key: Fund) => {
    const spent = before ? Math.max(0, before[key].dice - before[key].left) : 0;
    return { dice: sheet[key], left: Math.max(0, sheet[key] - spent) };
  };
  return {
    name: sheet.name,
    information: fundOf("information"),
    equipment: fundOf("equipment"),
    capital: fundOf("capital"),
    cash: sheet.now?.cash ?? before?.cash ?? 0,
  };
}

/** Its sheet without the cash, which an edit leaves alone. */
export function franchiseToEdit(franchise: State["franchise"]): FranchiseSheet {
  return sheetOfFranchise({ ...franchise, cash: 0 });
}

export function sheetOfFranchise({ name, information, equipment, capital, cash }: State["franchise"]): FranchiseSheet {
  const sheet = { name, information: information.dice, equipment: equipment.dice, capital: capital.dice };
  const pastLimits = firstError(reviewFranchise(sheet).problems) !== undefined;
  if (!pastLimits && cash === 0) return sheet;
  return { ...sheet, now: { ...(pastLimits && { pastLimits }), ...(cash > 0 && { cash }) } };
}
