import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface Relay {
  url: string;
  /** What a socket's round trip takes, in milliseconds. */
  latency: number;
  stop(): void;
}

/** Chromium's slow network delays requests, but not a WebSocket's handshake or messages. This relay delays those. */
export async function startRelay(server: string): Promise<Relay> {
  const listener = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: Number(new URL(server).port), noDelay: true });
    let isSocket = false;
    near.once("data", (head) => {
      isSocket = /^upgrade: websocket/im.test(head.toString("latin1"));
    });
    const carry = (from: Socket, to: Socket): void => {
      const later = (work: () => unknown): unknown =>
        isSocket && relay.latency > 0 ? setTimeout(work, relay.latency / 2) : work();
      from.on("data", (bytes) => later(() => to.write(bytes)));
      from.on("close", () => later(() => to.end()));
      from.on("error", () => to.destroy());
    };
    carry(near, far);
    carry(far, near);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}/`;
  const relay = { url, latency: 0, stop: () => void listener.close() };
  return relay;
}
