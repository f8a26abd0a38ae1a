import { sheetKind } from "../../../engine/sheets.ts";
import { BESTIARY } from "../catalogue/bestiary.ts";
import { FRANCHISE, ROSTER } from "../catalogue/roster.ts";
import { busterSheet, reviewBuster } from "./buster.ts";
import { franchiseSheet, reviewFranchise } from "./franchise.ts";
import { ghostSheet, reviewGhost } from "./ghost.ts";

export const busterKind = sheetKind("buster", busterSheet, reviewBuster, () => ROSTER);

export const ghostKind = sheetKind("ghost", ghostSheet, reviewGhost, () => BESTIARY);

export const franchiseKind = sheetKind("franchise", franchiseSheet, reviewFranchise, () => [FRANCHISE]);
