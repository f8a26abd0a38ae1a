import type { JSX } from "preact";
import { useLocation } from "wouter-preact";
import type { MadeTable, SoloWanted } from "../../table/protocol.ts";
import type { Listing } from "../games/listing.ts";
import { api } from "../shell/api.ts";
import { addKeys, hostKeys } from "../shell/keys.ts";
import { readStored } from "../ui/stored.ts";
import { useTask } from "../ui/task.tsx";

/** Starts a game with a bot for a GM, in one tap. */
export function PlayNow({ listing }: { listing: Listing }): JSX.Element {
  const [, navigate] = useLocation();
  const task = useTask();
  const start = async (): Promise<void> => {
    const wanted: SoloWanted = { game: listing.cover.id, name: readStored("name") };
    const [made] = await Promise.all([api<MadeTable>("solo", hostKeys(), wanted), listing.load()]);
    addKeys(made.table, made.keys);
    navigate(`/t/${made.table}`);
  };
  return (
    <>
      {task.problem}
      <button
        type="button"
        class="button primary"
        title="Play on your own, with a bot for a GM"
        aria-disabled={task.busy}
        onClick={() => task.run(start)}
      >
        Play now
      </button>
    </>
  );
}
