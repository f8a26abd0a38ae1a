import type { JSX } from "preact";
import { Guarded } from "../ui/Guarded.tsx";
import { useTable } from "../ui/table.ts";
import { lazyWithWhole } from "../ui/whole.tsx";
import { PlayersStage } from "./PlayersStage.tsx";
import { storyViewOf } from "./presence.ts";

// A player's choices come with the table. The GM's parts are fetched by the GM.

const GmStage = lazyWithWhole(async () => (await import("./gm/GmStage.tsx")).GmStage, true);
export const GmScreen = lazyWithWhole(async () => (await import("./gm/GmScreen.tsx")).GmScreen);

/** What the story asks of this seat now. The game's own question comes first. */
export function Stage(): JSX.Element | null {
  const table = useTable();
  if (!storyViewOf(table)) return null;
  return (
    <div class="stage" hidden={table.sight.prompts.length > 0}>
      <Guarded what="The story">{table.isGm ? <GmStage /> : <PlayersStage />}</Guarded>
    </div>
  );
}
