import { checkAdventure, checkSeason } from "../../adventure/file/check.ts";
import type { Adventure, Season } from "../../adventure/format.ts";
import type { AdventureGame } from "../../adventure/library.ts";
import type { JsonObject } from "../../engine/json.ts";
import type { Problem } from "../../engine/sheets.ts";
import type { ShelfKind } from "./note.ts";

/** As much of it as could be read, and what is wrong with it. */
interface Judged {
  adventure?: Adventure;
  season?: Season;
  problems: Problem[];
}

/** Judges what is on a shelf by today's rules, from the text of its note. */
export function judgeShelved(game: AdventureGame, kind: ShelfKind, text: string | undefined): Judged {
  const fields = JSON.parse(text ?? "{}") as JsonObject;
  return kind === "season" ? checkSeason(game, fields) : checkAdventure(game, fields);
}
