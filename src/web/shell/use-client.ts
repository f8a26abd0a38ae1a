import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { TableClient } from "../../client/table-client.ts";
import { BUILD } from "./api.ts";
import { refreshDevice } from "./device.ts";
import { inherit } from "./inherit.ts";
import { known, remember } from "./keys.ts";
import { expectedAt, linkTo } from "./link.ts";
import { storedOutbox } from "./outbox.ts";

const HEARTBEAT_MS = 15_000;
const OUTBOX_MS = 1_000;

/** This page's link to a table. Its user is drawn again whenever that changes. */
export function useClient(table: string): TableClient {
  const client = useMemo(() => {
    const { seat, person } = expectedAt(table);
    const { socket, preview } = linkTo(table);
    const options = {
      build: BUILD,
      keys: () => known(table).keys,
      seat,
      person,
      outbox: storedOutbox(table),
      preview,
    };
    return new TableClient(socket, options);
  }, [table]);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    client.onChange = (message) => {
      if (message?.type === "welcome") {
        const { title, game } = message.sight.room;
        remember(table, { title, game, visited: Date.now() });
        inherit(table, message.sight.me);
      }
      const greeted = client.status === "live" && (message?.type === "welcome" || message?.type === "current");
      if (greeted) refreshDevice(table).then((more) => more && client.hello());
      redraw(0);
    };
    const heartbeat = setInterval(() => client.checkPulse(), HEARTBEAT_MS);
    const adopting = setInterval(() => client.adopt(), OUTBOX_MS);
    // A phone that has slept holds a socket that is open in name only.
    const woken = (): unknown => document.hidden || client.doubt();
    document.addEventListener("visibilitychange", woken);
    return () => {
      clearInterval(heartbeat);
      clearInterval(adopting);
      document.removeEventListener("visibilitychange", woken);
      client.close();
    };
  }, [client]);
  return client;
}
