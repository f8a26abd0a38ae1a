import { listingOf } from "../games/index.ts";
import type { GameUi } from "../ui/game-ui.ts";
import type { TableScreen } from "./table/TableScreen.tsx";

/** Fetches the table's screen and, if it is known, the game's board. */
export async function loadTable(game = ""): Promise<{ TableScreen: typeof TableScreen; ui: GameUi } | undefined> {
  const [{ TableScreen }, ui] = await Promise.all([import("./table/TableScreen.tsx"), listingOf(game)?.load()]);
  return ui && { TableScreen, ui };
}
