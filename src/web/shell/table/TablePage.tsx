import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import { DAYS_KEPT } from "../../../table/keeping.ts";
import { listingOf } from "../../games/index.ts";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import { Connection } from "../connection.ts";
import { hostKeys, known, remember } from "../keys.ts";
import { DeadEnd } from "../Page.tsx";
import { Door, HostDoor } from "./Door.tsx";
import { TableScreen } from "./TableScreen.tsx";

/** Decides between the door and the table, by the keys that this device holds. */
export function TablePage({ id }: { id: string }): JSX.Element {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const [turnedAway, setTurnedAway] = useState<string>();
  const { keys, invite } = known(id);
  const enter = (): void => {
    setTurnedAway(undefined);
    refresh(0);
  };
  if (keys.length > 0 && !turnedAway) return <Seat id={id} onTurnedAway={setTurnedAway} />;
  if (hostKeys().length > 0 && !invite) return <HostDoor id={id} onEnter={enter} />;
  if (invite) return <Door id={id} invite={invite} notice={turnedAway} onEnter={enter} />;
  return (
    <DeadEnd title="You have no seat here">
      {turnedAway} Ask whoever runs this table for an invite link, or for a link to your seat.
    </DeadEnd>
  );
}

function Seat({ id, onTurnedAway }: { id: string; onTurnedAway(message: string): void }): JSX.Element {
  const connection = useMemo(() => new Connection(id), [id]);
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    connection.onChange = () =>
      connection.bye?.code === "no-seat" ? onTurnedAway(connection.bye.message) : refresh(0);
    return () => connection.close();
  }, [connection, onTurnedAway]);
  const { seated, bye, status } = connection;
  const game = seated?.sight.room.game ?? known(id).game;
  const { value: ui, error } = useLoaded(async () => listingOf(game ?? "")?.load(), game);

  if (bye?.code === "no-table") {
    // Its keys stay, in case the table is restored.
    remember(id, { title: undefined });
    return (
      <DeadEnd title="This table is gone">
        If it was deleted in the last {DAYS_KEPT} days, its owner can restore it from the first page.
      </DeadEnd>
    );
  }
  if (bye)
    return (
      <DeadEnd title="Seance has changed" reload>
        {bye.message}
      </DeadEnd>
    );
  if (seated && ui) return <TableScreen key={seated.person} id={id} ui={ui} connection={connection} seated={seated} />;
  return (
    <main class="dead-end">
      <Waiting error={error}>
        {status === "offline" ? "The server cannot be reached. Trying again…" : "Lighting the candles…"}
      </Waiting>
    </main>
  );
}
