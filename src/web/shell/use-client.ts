import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { TableClient } from "../../client/table-client.ts";
import { BUILD } from "./api.ts";
import { refreshDevice } from "./device.ts";
import { known, remember } from "./keys.ts";
import { storedOutbox } from "./outbox.ts";
import { socketOf } from "./socket.ts";

const HEARTBEAT_MS = 15_000;

/** This page's link to a table. Its user is drawn again whenever that changes. */
export function useClient(table: string): TableClient {
  const client = useMemo(() => {
    const options = {
      build: BUILD,
      keys: () => known(table).keys,
      seat: known(table).seat,
      outbox: storedOutbox(table),
    };
    return new TableClient(socketOf(table), options);
  }, [table]);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    client.onChange = (message) => {
      if (message?.type === "welcome") {
        const { title, game } = message.sight.room;
        remember(table, { seat: message.actor.seat, title, game, visited: Date.now() });
        refreshDevice(table);
      }
      redraw(0);
    };
    const heartbeat = setInterval(() => client.checkPulse(), HEARTBEAT_MS);
    // A phone that has slept holds a socket that is open in name only.
    const woken = (): unknown => document.hidden || client.doubt();
    document.addEventListener("visibilitychange", woken);
    return () => {
      clearInterval(heartbeat);
      document.removeEventListener("visibilitychange", woken);
      client.close();
    };
  }, [client]);
  return client;
}
