import { useHashLocation } from "wouter-preact/use-hash-location";
import { DEVICE_KEY } from "../../device/messages.ts";
import type { Backend } from "../shell/backend.ts";
import { ROOT } from "../shell/root.ts";
import { lazy } from "../ui/loading.tsx";
import { fetchFromDevice } from "./errands.ts";
import { keepOffline } from "./install.ts";
import { PortSocket } from "./port-socket.ts";

const notices = () => import("./Notices.tsx");

keepOffline();

export const backend: Backend = {
  fetch: fetchFromDevice,
  openSocket: (table) => new PortSocket(table),
  // A static host has one page, and rewrites nothing.
  router: { hook: useHashLocation },
  addressOf: (page, search = "") => `${new URL(location.pathname, ROOT)}${search}#/${page}`,
  device: {
    hostKey: DEVICE_KEY,
    HomeNotice: lazy(async () => (await notices()).HomeNotice, true),
    TableNotice: lazy(async () => (await notices()).TableNotice, true),
    Invite: lazy(async () => (await notices()).Invite),
  },
};
