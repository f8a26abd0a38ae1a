import { type SheetKind, sheetKind } from "../../../engine/sheets.ts";
import { readyGhosts } from "../catalogue/ready-ghosts.ts";
import type { Terms } from "../state/house.ts";
import { type Building, buildingSchema, STANDARD_BUILDING } from "./building-file.ts";
import { reviewBuilding } from "./building-review.ts";
import type { BusterFile } from "./buster-file.ts";
import { busterKind } from "./buster-kind.ts";
import { type GhostFile, ghostFileSchema } from "./ghost-file.ts";
import { reviewGhost } from "./ghost-review.ts";

const readyBuildings = (): Building[] => [STANDARD_BUILDING];

export function ghostKind(terms?: Terms): SheetKind<GhostFile> {
  return sheetKind("ghost", ghostFileSchema, (file) => reviewGhost(file, terms), readyGhosts);
}

/** The three kinds of file, checked on a table's terms or else on the usual ones. */
export function sheetKinds(terms?: Terms): [SheetKind<BusterFile>, SheetKind<GhostFile>, SheetKind<Building>] {
  return [
    busterKind(terms),
    ghostKind(terms),
    sheetKind("building", buildingSchema, (file) => reviewBuilding(file, terms), readyBuildings),
  ];
}
