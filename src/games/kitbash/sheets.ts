import { sheetKind } from "../../engine/sheets.ts";
import { BESTIARY } from "./bestiary.ts";
import { busterSheet, reviewBuster } from "./records/buster.ts";
import { franchiseSheet, reviewFranchise } from "./records/franchise.ts";
import { ghostSheet, reviewGhost } from "./records/ghost.ts";
import { FRANCHISE, ROSTER } from "./roster.ts";

export const busterKind = sheetKind("buster", busterSheet, reviewBuster, () => ROSTER);

export const ghostKind = sheetKind("ghost", ghostSheet, reviewGhost, () => BESTIARY);

export const franchiseKind = sheetKind("franchise", franchiseSheet, reviewFranchise, () => [FRANCHISE]);
