import { Hono } from "hono";
import { answerFailures } from "../failures.ts";
import type { App } from "../request.ts";
import type { Runtime } from "../runtime.ts";
import { botRoutes } from "./bots.ts";
import { campaignRoutes } from "./campaign.ts";
import { chronicleRoutes } from "./chronicle.ts";
import { commandRoutes } from "./commands.ts";
import { deskRoutes } from "./desk.ts";
import { deviceRoutes } from "./device.ts";
import { discordRoutes } from "./discord.ts";
import { doorRoutes } from "./door.ts";
import { faceRoutes } from "./faces.ts";
import { keyRoutes } from "./keys.ts";
import { lobbyRoutes } from "./lobby.ts";
import { previewRoutes } from "./preview.ts";
import { recoveryRoutes } from "./recovery.ts";
import { shelfRoutes } from "./shelf.ts";
import { soloRoutes } from "./solo.ts";
import { stateRoutes } from "./state.ts";

const ROUTES: readonly ((app: App, runtime: Runtime) => void)[] = [
  botRoutes,
  campaignRoutes,
  chronicleRoutes,
  commandRoutes,
  deskRoutes,
  deviceRoutes,
  discordRoutes,
  doorRoutes,
  faceRoutes,
  keyRoutes,
  lobbyRoutes,
  previewRoutes,
  recoveryRoutes,
  shelfRoutes,
  soloRoutes,
  stateRoutes,
];

/** Every request under `api/`, as a function from a standard `Request` to a `Response`. */
export function createApi(runtime: Runtime): App {
  const app: App = new Hono();
  for (const addRoutes of ROUTES) addRoutes(app, runtime);
  return answerFailures(app, runtime.log);
}
