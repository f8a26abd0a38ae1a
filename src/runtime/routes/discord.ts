import * as z from "zod";
import { Refusal } from "../../refusal.ts";
import { sitterIn } from "../../table/people.ts";
import type { DiscordUser } from "../../table/protocol.ts";
import { tellOfRelay } from "../discord/delivery.ts";
import { escaped } from "../discord/messages.ts";
import { type Answer, post, readWebhook } from "../discord/webhook.ts";
import { type App, forbidden, readBody, requestAtTable, type TableRequest } from "../request.ts";
import type { Runtime } from "../runtime.ts";

const WEBHOOK = z.object({ address: z.string().trim().max(500) });
const USER = z.object({ user: z.string().trim().max(100) });
/** As Discord copies it, or as it writes a mention. */
const USER_ID = /^(?:<@!?)?(\d{17,20})>?$/;

function whyNotPosted({ result, needsThread }: Answer): string {
  if (needsThread) return "That channel is a forum. Add ?thread_id= and the id of one of its posts to the address.";
  if (result === "gone") return "Discord does not know that webhook. Copy its address again.";
  if (result === "refused") return "Discord refused to post there.";
  return "Discord did not answer. Try again in a minute.";
}

/** The person in the seat, and then all whom they have been. */
function peopleAt({ open, actor }: TableRequest): readonly [string, ...string[]] {
  const [person, ...earlier] = sitterIn(open.table.room, actor().seat);
  if (!person) throw forbidden("That needs a seat at this table.");
  return [person, ...earlier];
}

export function discordRoutes(app: App, runtime: Runtime): void {
  const { rates, discord } = runtime;
  const { webhooks } = runtime.store;
  if (!webhooks) return;

  app.post("/api/tables/:table/webhook", async (call) => {
    const { open, access } = await requestAtTable(call, runtime);
    if (!access().owner) throw forbidden("Only the table's owner can do that.");
    const { address: pasted } = await readBody(call, WEBHOOK);
    if (!pasted) {
      if (open.table.room.relayed) await tellOfRelay(open, "ended");
      await webhooks.remove(open.id);
      return call.json({});
    }
    const address = readWebhook(pasted);
    // Discord shuts out a server that keeps trying bad addresses.
    if (!rates.webhooks.take(call.env.address)) throw new Refusal("That is too many webhooks for one hour.", "rate");
    const content = `The story of **${escaped(open.table.room.title)}** will be posted here.`;
    const answer = await post(discord, address, { content });
    if (answer.result !== "posted") throw new Refusal(whyNotPosted(answer), "illegal");
    // Everybody is told first, so that nothing is posted which was said before they knew.
    await webhooks.set(open.id, address, await tellOfRelay(open, "begun"));
    return call.json({});
  });

  app.get("/api/tables/:table/discord-user", async (call) => {
    const at = await requestAtTable(call, runtime);
    const people = peopleAt(at);
    const known = await webhooks.users(at.open.id);
    return call.json<DiscordUser>({ user: people.flatMap((one) => known.get(one) ?? [])[0] ?? "" });
  });

  app.post("/api/tables/:table/discord-user", async (call) => {
    const at = await requestAtTable(call, runtime);
    const [person, ...earlier] = peopleAt(at);
    const { user: typed } = await readBody(call, USER);
    const user = typed && USER_ID.exec(typed)?.[1];
    if (user === undefined)
      throw new Refusal("A Discord id is a number of 17 to 20 digits, and not your name there.", "malformed");
    for (const one of earlier) await webhooks.setUser(at.open.id, one, "");
    await webhooks.setUser(at.open.id, person, user);
    return call.json<DiscordUser>({ user });
  });
}
