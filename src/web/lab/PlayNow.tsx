import type { JSX } from "preact";
import { Link, useLocation } from "wouter-preact";
import type { MadeTable, SoloWanted } from "../../table/protocol.ts";
import type { Listing } from "../games/listing.ts";
import { api } from "../shell/api.ts";
import { addKeys, hostKeys, knownTables, remember } from "../shell/keys.ts";
import { loadTable } from "../shell/load-table.ts";
import { readStored } from "../ui/stored.ts";
import { useTask } from "../ui/task.tsx";

/** The newest table of this game that Play now has made on this device. */
function soloTable(game: string): string | undefined {
  return Object.entries(knownTables()).findLast(([, table]) => table.solo === game)?.[0];
}

/** Starts a game with a bot for a GM in one tap, or goes on with the one that was started before. */
export function PlayNow({ listing }: { listing: Listing }): JSX.Element {
  const [, navigate] = useLocation();
  const task = useTask();
  const start = async (): Promise<void> => {
    const wanted: SoloWanted = { game: listing.cover.id, name: readStored("name") };
    const [made] = await Promise.all([api<MadeTable>("solo", hostKeys(), wanted), loadTable(listing.cover.id)]);
    addKeys(made.table, made.keys);
    remember(made.table, { solo: listing.cover.id });
    navigate(`/t/${made.table}`);
  };
  const earlier = soloTable(listing.cover.id);
  return (
    <>
      {task.problem}
      {earlier && (
        <Link href={`/t/${earlier}`} class="button primary" title="Go on with your own table, and its season">
          Play on
        </Link>
      )}
      <button
        type="button"
        class={earlier ? "button" : "button primary"}
        title="Play on your own, with a bot for a GM"
        aria-disabled={task.busy}
        onClick={() => task.run(start)}
      >
        {earlier ? "Start afresh" : "Play now"}
      </button>
    </>
  );
}
