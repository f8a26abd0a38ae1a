import { ghostKind } from "../sheets/kinds.ts";
import { dialect as atATable } from "./dialect.ts";

/** The dialect for reading files, in which a foe can be `like` a ready-made ghost. */
export const dialect: typeof atATable = { ...atATable, sheets: { foes: ghostKind() } };
