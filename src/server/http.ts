import { createServer, type Server as HttpServer, IncomingMessage, type RequestListener } from "node:http";
import { Refusal } from "../refusal.ts";
import { socketTableOf } from "./sockets.ts";

const TIMEOUTS = {
  headersTimeout: 60_000,
  // Node's five minutes would cut off a large import on a slow line. One that is unfinished is swept away after a day.
  requestTimeout: 12 * 3_600_000,
  // A proxy must be the first to let go of an idle connection, or it may send a request into one that is closing.
  keepAliveTimeout: 125_000,
};

/**
 * Node hands every request with an `Upgrade` header to the sockets, such as the offer of HTTP/2 from curl or Java.
 * It goes by this property, and Node 20 has no `shouldUpgradeCallback`.
 */
class Incoming extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && socketTableOf(this) !== undefined;
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

export function createHttpServer(listener: RequestListener): HttpServer {
  return createServer({ ...TIMEOUTS, IncomingMessage: Incoming }, listener);
}

/** A request's body, for as long as it keeps coming. The time that its reader takes is not held against the sender. */
export async function* bodyOf(incoming: IncomingMessage, silentSeconds: number): AsyncIterable<Uint8Array> {
  const watch = (): NodeJS.Timeout =>
    setTimeout(() => incoming.destroy(new Refusal("The upload stopped coming.", "limit")), silentSeconds * 1000);
  let silence = watch();
  try {
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      clearTimeout(silence);
      yield chunk;
      silence = watch();
    }
  } finally {
    clearTimeout(silence);
  }
}
