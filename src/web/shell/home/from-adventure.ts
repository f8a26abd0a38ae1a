import type { OpenedAdventure } from "../../../adventure/file/open.ts";
import type { MadeTable } from "../../../table/protocol.ts";
import { shelveFile } from "../../story/shelf/files.ts";
import { postCommand } from "../../story/shelf/shelf.ts";
import { api } from "../api.ts";
import { forgetTable } from "../keys.ts";

/**
 * Puts an adventure on the shelf of a table that has just been made and, `forBot`, hands it to the automated GM. Bots
 * hold still until somebody comes to the table, so they begin no other story meanwhile.
 */
export async function furnish({ table, keys }: MadeTable, opened: OpenedAdventure, forBot: boolean): Promise<void> {
  const at = { id: table, actor: { seat: "" } };
  try {
    const saved = await shelveFile(at, opened);
    if (forBot) await postCommand(at, { type: "runShelved", ...saved });
  } catch (error) {
    // It would be a table without what it was made for.
    await api(`tables/${table}/delete`, keys, {}).then(
      () => forgetTable(table),
      () => {},
    );
    throw error;
  }
}
