import type { JSX } from "preact";
import { Guarded } from "../ui/Guarded.tsx";
import { lazy } from "../ui/loading.tsx";
import { useTable } from "../ui/table.ts";
import { storyViewOf } from "./presence.ts";

// All of a story that the shell itself holds. The rest is fetched by the tables and the seats that need it.

const PlayersStage = lazy(async () => (await import("./PlayersStage.tsx")).PlayersStage, true);
const GmStage = lazy(async () => (await import("./gm/GmStage.tsx")).GmStage, true);
export const GmScreen = lazy(async () => (await import("./gm/GmScreen.tsx")).GmScreen);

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
