import { backend } from "#backend";
import type { Socket } from "../../client/table-client.ts";
import type { Joined, Welcome } from "../../table/protocol.ts";
import { api, BUILD } from "./api.ts";
import { known } from "./keys.ts";
import { type Sitting, sittingAt } from "./sitting.ts";

interface Link {
  socket: Socket;
  preview?: Promise<Welcome | undefined>;
}

const early = new Map<string, Link>();

/** Whom this window was, or else the seat that this device last had. */
export function expectedAt(table: string): Sitting {
  return sittingAt(table) ?? { seat: known(table).seat };
}

/** A table's socket and its first welcome, which may both be on their way already. */
export function linkTo(table: string): Link {
  const opened = early.get(table);
  early.delete(table);
  if (opened) return opened;
  const { seat = "" } = expectedAt(table);
  const path = `tables/${table}/preview?${new URLSearchParams({ build: BUILD, seat })}`;
  return { preview: backend.device ? undefined : api(path, known(table).keys), socket: backend.openSocket(table) };
}

export function linkEarly(table: string): void {
  const link = linkTo(table);
  // The client goes without it, once it is made.
  link.preview?.catch(() => {});
  early.set(table, link);
}

/** Opens the socket while a seat is being taken. The answer to that brings the welcome. */
export function linkOnJoining(table: string, joining: Promise<Joined>): void {
  early.get(table)?.socket.close();
  const socket = backend.openSocket(table);
  const refused = (): undefined => {
    early.delete(table);
    socket.close();
  };
  early.set(table, { socket, preview: joining.then(({ welcome }) => welcome, refused) });
}
