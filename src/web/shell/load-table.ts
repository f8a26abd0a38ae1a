import { listingOf } from "../games/index.ts";
import type { GameUi } from "../ui/game-ui.ts";
import type { TableScreen } from "./table/TableScreen.tsx";

/** Fetches the table's screen and, if it is known, the game's board. */
export async function loadTable(game = ""): Promise<{ TableScreen: typeof TableScreen; ui: GameUi } | undefined> {
  const [{ TableScreen }, ui] = await Promise.all([import("./table/TableScreen.tsx"), listingOf(game)?.load()]);
  return ui && { TableScreen, ui };
}

/** A server's page names its table's game, whose files can then come while the door and the socket answer. */
export function fetchTableEarly(): void {
  const game = document.querySelector<HTMLMetaElement>('meta[name="game"]')?.content;
  if (!game) return;
  const { dataset } = document.documentElement;
  dataset.fetching = "";
  // If it fails, the table tries again and says so.
  const done = (): boolean => delete dataset.fetching;
  loadTable(game).then(done, done);
}
