import * as z from "zod";
import { error, type Problem, type SheetKind, warning } from "../../engine/sheets.ts";
import { CAST } from "./catalogue/cast.ts";
import { FEELINGS, scoreIn } from "./state/feelings.ts";
import { LENGTHS, LOOKS, PAIR, type Person } from "./state/schema.ts";

export type ResidentSheet = Omit<Person, "id">;

export function sheetOf({ name, who, sorrow, look, joy, fear }: ResidentSheet): ResidentSheet {
  return { name, who, sorrow, look, joy, fear };
}

export const residentSheet: SheetKind<ResidentSheet> = {
  kind: "resident",
  label: "Resident",
  schema: z.object({
    name: z.string().max(LENGTHS.name).default(""),
    who: z.string().max(LENGTHS.who).default(""),
    sorrow: z.string().max(LENGTHS.sorrow).default(""),
    look: z.enum(LOOKS).default("tall"),
    joy: z.int().default(2),
    fear: z.int().default(3),
  }),
  review(sheet) {
    const problems: Problem[] = [];
    if (sheet.name === "") problems.push(error("name", "A Resident needs a name."));
    for (const path of ["joy", "fear"] as const) {
      const message = `${FEELINGS[path]} is ${sheet[path]}, and must be from 0 to ${PAIR}.`;
      if (sheet[path] < 0 || sheet[path] > PAIR) problems.push(error(path, message));
    }
    if (sheet.sorrow === "") problems.push(warning("sorrow", "Say why they are sad."));
    return { problems, derived: { sadness: scoreIn(sheet, "sadness"), courage: scoreIn(sheet, "courage") } };
  },
  examples: () => CAST.map(sheetOf),
};
