import { adventureJsonSchema } from "../adventure/file/json-schema.ts";
import { requireAdventures } from "../adventure/library.ts";
import type { JsonObject } from "../engine/json.ts";
import { loadGame } from "./load.ts";

/** The JSON Schema of a game's adventure and season files. */
export async function adventureSchema(game: string): Promise<JsonObject> {
  return adventureJsonSchema(requireAdventures(await loadGame(game)));
}
