import type { ComponentChildren, ComponentType } from "preact";
import type { BaseLocationHook } from "wouter-preact";
import type { Socket } from "../../client/table-client.ts";
import type { ShownLine } from "../../table/log.ts";

/** Where a page's tables live. `#backend` is the server's in one build, and the device's in the other. */
export interface Backend {
  fetch(url: URL, init: RequestInit): Promise<Response>;
  openSocket(table: string): Socket;
  router: { base?: string; hook?: BaseLocationHook };
  /** The address of one of Seance's pages, such as "odds". */
  addressOf(page: string, search?: string): string;
  /** Present when they live on this device, where no link can bring anybody. */
  device?: {
    hostKey: string;
    HomeNotice: ComponentType;
    TableNotice: ComponentType<{ lines: readonly ShownLine[] }>;
    Invite: ComponentType<{ children: ComponentChildren }>;
  };
}
