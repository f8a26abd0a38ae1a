import { sheetKind } from "../../../engine/sheets.ts";
import { BEINGS } from "../catalogue/beings.ts";
import { GHOSTS } from "../catalogue/ghosts.ts";
import { PLACES } from "../catalogue/places.ts";
import { beingSheet, reviewBeing } from "./being.ts";
import { ghostSheet, reviewGhost } from "./ghost.ts";
import { placeSheet, reviewPlace } from "./place.ts";

export const ghostFile = sheetKind("ghost", ghostSheet, reviewGhost, () => GHOSTS);
export const beingFile = sheetKind("being", beingSheet, reviewBeing, () => BEINGS);
export const placeFile = sheetKind("place", placeSheet, reviewPlace, () => PLACES);
