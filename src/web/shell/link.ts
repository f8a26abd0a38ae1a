import { backend } from "#backend";
import type { Socket } from "../../client/table-client.ts";
import type { Joined, Welcome } from "../../table/protocol.ts";
import { api, BUILD } from "./api.ts";
import { known } from "./keys.ts";

interface Link {
  socket: Socket;
  preview?: Promise<Welcome | undefined>;
}

const early = new Map<string, Link>();

/** A table's socket and its first welcome, which may both be on their way already. */
export function linkTo(table: string, seat = ""): Link {
  const opened = early.get(table);
  early.delete(table);
  if (opened) return opened;
  const path = `tables/${table}/preview?${new URLSearchParams({ build: BUILD, seat })}`;
  return { preview: backend.device ? undefined : api(path, known(table).keys), socket: backend.openSocket(table) };
}

/** Opens the socket while a seat is being taken. The answer to that brings the welcome. */
export function linkEarly(table: string, joining: Promise<Joined>): void {
  early.get(table)?.socket.close();
  const socket = backend.openSocket(table);
  const refused = (): undefined => {
    early.delete(table);
    socket.close();
  };
  early.set(table, { socket, preview: joining.then(({ welcome }) => welcome, refused) });
}
