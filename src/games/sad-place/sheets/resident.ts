import { error, type Problem, type Review, sheetKind, warning } from "../../../engine/sheets.ts";
import { CAST } from "../catalogue/cast.ts";
import { PAIR } from "../state/bounds.ts";
import { FEELINGS, scoreIn } from "../state/feelings.ts";
import { type ResidentSheet, residentSchema } from "./schema.ts";

export function sheetOf({ name, who, sorrow, look, joy, fear }: ResidentSheet): ResidentSheet {
  return { name, who, sorrow, look, joy, fear };
}

function review(sheet: ResidentSheet): Review {
  const problems: Problem[] = [];
  if (sheet.name === "") problems.push(error("name", "A Resident needs a name."));
  for (const path of ["joy", "fear"] as const) {
    const message = `${FEELINGS[path]} is ${sheet[path]}, and must be from 0 to ${PAIR}.`;
    if (sheet[path] < 0 || sheet[path] > PAIR) problems.push(error(path, message));
  }
  if (sheet.sorrow === "") problems.push(warning("sorrow", "Say why they are sad."));
  return { problems, derived: { sadness: scoreIn(sheet, "sadness"), courage: scoreIn(sheet, "courage") } };
}

export const residentSheet = sheetKind("resident", residentSchema, review, () => CAST.map(sheetOf));
