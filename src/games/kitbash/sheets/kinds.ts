import { sheetKind } from "../../../engine/sheets.ts";
import { BESTIARY } from "../catalogue/bestiary.ts";
import { FRANCHISE, ROSTER } from "../catalogue/roster.ts";
import { reviewBuster } from "./buster.ts";
import { reviewFranchise } from "./franchise.ts";
import { reviewGhost } from "./ghost.ts";
import { busterSheet, franchiseSheet, ghostSheet } from "./schemas.ts";

export const busterKind = sheetKind("buster", busterSheet, reviewBuster, () => ROSTER);

export const ghostKind = sheetKind("ghost", ghostSheet, reviewGhost, () => BESTIARY);

export const franchiseKind = sheetKind("franchise", franchiseSheet, reviewFranchise, () => [FRANCHISE]);
