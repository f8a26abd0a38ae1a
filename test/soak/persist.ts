import { setTimeout as sleep } from "node:timers/promises";
import { ApiClient } from "../../src/client/api-client.ts";
import { oneOf } from "../../src/engine/chance.ts";

/** Tries `call` on any node until it gives something. */
export async function persist(world, call) {
  for (;;) {
    world.deadline.throwIfAborted();
    const node = oneOf(world.die, world.nodes);
    const result = node.up && (await call(node));
    if (result) return result;
    await sleep(30);
  }
}

/** Gives nothing when the answer was lost or the store is away, and throws when the request is refused. */
export async function post(node, path: string, keys: string[], body: object, cookie = "") {
  const headers = { origin: new URL(node.url).origin, ...(cookie && { cookie }) };
  const response = await new ApiClient(node.url).call(path, keys, body, { headers }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (!answer || response.status === 503) return undefined;
  if (!response.ok) throw new Error(`${path} gave ${response.status}: ${answer.message}`);
  return { ...answer, cookie: response.headers.get("set-cookie")?.split(";")[0] };
}
