import { type SheetKind, sheetKind } from "../../../engine/sheets.ts";
import { readyBusters } from "../catalogue/ready-busters.ts";
import type { Terms } from "../state/house.ts";
import { type BusterFile, busterFileSchema } from "./buster-file.ts";
import { reviewBuster } from "./buster-review.ts";

/** Apart from the other kinds, so that hiring does not load the ready-made ghosts. */
export function busterKind(terms?: Terms): SheetKind<BusterFile> {
  return sheetKind("buster", busterFileSchema, (file) => reviewBuster(file, terms), readyBusters);
}
