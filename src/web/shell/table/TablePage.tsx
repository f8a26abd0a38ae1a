import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { DAYS_KEPT } from "../../../table/keeping.ts";
import { OfflineContext, useLoaded, Waiting } from "../../ui/loading.tsx";
import { api } from "../api.ts";
import { Door } from "../door/Door.tsx";
import { checkLink, needsDoor } from "../door/way-in.ts";
import { known, remember } from "../keys.ts";
import { loadTable } from "../load-table.ts";
import { DeadEnd, useTitleAndTheme } from "../Page.tsx";
import { useClient } from "../use-client.ts";
import { WhoIsHere } from "./WhoIsHere.tsx";

const RETRY_MS = 4_000;

/** Decides between the door and the table, by the keys that this device holds. */
export function TablePage({ id }: { id: string }): JSX.Element {
  const [visit, setVisit] = useState(0);
  const [turnedAway, setTurnedAway] = useState(false);
  const enter = (): void => {
    setTurnedAway(false);
    setVisit((count) => count + 1);
  };
  if (turnedAway || needsDoor(id)) return <Door key={visit} id={id} turnedAway={turnedAway} onEnter={enter} />;
  return <Seat key={visit} id={id} onTurnedAway={setTurnedAway} onRestored={enter} />;
}

/** Its keys stay, in case the table is restored. Then the page goes back to it. */
function Gone({ id, onRestored }: { id: string; onRestored(): void }): JSX.Element {
  useEffect(() => {
    remember(id, { title: undefined });
    const look = (): unknown => document.hidden || api(`tables/${id}/door`, known(id).keys).then(onRestored, () => {});
    const timer = setInterval(look, RETRY_MS);
    return () => clearInterval(timer);
  }, [id]);
  return (
    <DeadEnd title="This table is gone">
      If it was deleted in the last {DAYS_KEPT} days, its owner can restore it from the first page.
    </DeadEnd>
  );
}

interface SeatProps {
  id: string;
  onTurnedAway(turnedAway: boolean): void;
  onRestored(): void;
}

function Seat({ id, onTurnedAway, onRestored }: SeatProps): JSX.Element {
  const client = useClient(id);
  const { seated, bye, status } = client;
  const turnedAway = bye?.code === "no-seat";
  useLayoutEffect(() => onTurnedAway(turnedAway), [turnedAway]);
  const game = seated?.sight.room.game ?? known(id).game;
  const { value: loaded, error } = useLoaded(() => loadTable(game), game);
  const { value: link, error: unchecked } = useLoaded(() => checkLink(id));

  if (bye?.code === "no-table") return <Gone id={id} onRestored={onRestored} />;
  if (bye && !turnedAway)
    return (
      <DeadEnd title="Seance has changed" reload>
        {bye.message}
      </DeadEnd>
    );
  if (seated && loaded && link && !bye) {
    const { TableScreen, ui } = loaded;
    return (
      <WhoIsHere id={id} client={client} seated={seated} voidKey={link.voidKey}>
        <OfflineContext.Provider value={status === "offline"}>
          <TableScreen key={seated.person} id={id} ui={ui} client={client} seated={seated} />
        </OfflineContext.Provider>
      </WhoIsHere>
    );
  }
  return <Opening id={id} error={error ?? unchecked} offline={status === "offline"} />;
}

/** In the table's own theme and fonts, which are then ready when the board is. */
function Opening({ id, error, offline }: { id: string; error?: Error; offline: boolean }): JSX.Element {
  const { title, game } = known(id);
  useTitleAndTheme(title, game);
  return (
    <main class="dead-end stack">
      {title && <p class="opening">{title}</p>}
      <Waiting error={error}>
        {offline ? "The server cannot be reached. Trying again…" : "Lighting the candles…"}
      </Waiting>
    </main>
  );
}
