import type { App } from "../request.ts";
import type { Service } from "../service.ts";
import { campaignRoutes } from "./campaign.ts";
import { chronicleRoutes } from "./chronicle.ts";
import { deskRoutes } from "./desk.ts";
import { deviceRoutes } from "./device.ts";
import { doorRoutes } from "./door.ts";
import { faceRoutes } from "./faces.ts";
import { keyRoutes } from "./keys.ts";
import { lobbyRoutes } from "./lobby.ts";
import { recoveryRoutes } from "./recovery.ts";
import { soloRoutes } from "./solo.ts";
import { stateRoutes } from "./state.ts";

export const ROUTES: readonly ((app: App, service: Service) => void)[] = [
  // One a line.
  campaignRoutes,
  chronicleRoutes,
  deskRoutes,
  deviceRoutes,
  doorRoutes,
  faceRoutes,
  keyRoutes,
  lobbyRoutes,
  recoveryRoutes,
  soloRoutes,
  stateRoutes,
];
