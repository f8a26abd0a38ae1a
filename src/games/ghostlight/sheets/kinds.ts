import { sheetKind } from "../../../engine/sheets.ts";
import { BEINGS } from "../catalogue/beings.ts";
import { GHOSTS } from "../catalogue/ghosts.ts";
import { PLACES } from "../catalogue/places.ts";
import { reviewBeing } from "./being.ts";
import { reviewGhost } from "./ghost-review.ts";
import { reviewPlace } from "./place.ts";
import { beingSheet, ghostSheet, placeSheet } from "./schemas.ts";

export const ghostFile = sheetKind("ghost", ghostSheet, reviewGhost, () => GHOSTS);
export const beingFile = sheetKind("being", beingSheet, reviewBeing, () => BEINGS);
export const placeFile = sheetKind("place", placeSheet, reviewPlace, () => PLACES);
