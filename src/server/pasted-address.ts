import { Hono } from "hono";
import * as z from "zod";
import { Refusal } from "../refusal.ts";
import { tooFast } from "../runtime/rate-limiter.ts";
import { type App, forbidden, isHost, readBody } from "../runtime/request.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { randomId } from "../table/command-id.ts";
import type { AddressOnTrial } from "../table/protocol.ts";
import { rootOf } from "./root.ts";

/** Answered under any name and from any page, since the name is not yet this server's. */
export const PROOF_PATH = "/proof/";

/** A mistyped address gives the secret to a stranger, so it soon lapses. */
const TRIAL_MS = 15_000;

const PASTED = z.object({ address: z.string().trim().max(500) });

/**
 * Lets the host give the server a tunnel's address while it runs. The server calls nobody: it takes up the address
 * when a secret that only the host's page has comes in, which that page sends to the address.
 */
export function createAddressApi(runtime: Runtime): App {
  const app: App = new Hono();
  let trial: { url: URL; secret: string; until: number } | undefined;

  app.post("/api/address", async (call) => {
    if (!(await isHost(call, runtime))) throw forbidden("Only the host can give this server an address.");
    if (runtime.urlIsGiven) throw new Refusal("This server has its address from --url or --share.", "illegal");
    const { address } = await readBody(call, PASTED);
    const url = rootOf(address.includes("://") ? address : `https://${address}`);
    if (!url) throw new Refusal("That is not a web address. It looks like https://my-tunnel.example.org/", "malformed");
    trial = { url, secret: randomId(), until: Date.now() + TRIAL_MS };
    return call.json<AddressOnTrial>({ address: url.href, proof: new URL(`.${PROOF_PATH}${trial.secret}`, url).href });
  });

  app.post(`${PROOF_PATH}:secret`, (call) => {
    if (!runtime.rates.address.take(call.env.address)) throw tooFast();
    if (call.req.param("secret") !== trial?.secret || Date.now() > trial.until)
      throw new Refusal("No address is on trial.", "not-found");
    runtime.url = trial.url;
    trial = undefined;
    return call.json({}, 200, { "access-control-allow-origin": "*" });
  });
  return app;
}
