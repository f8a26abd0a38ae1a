import { once } from "node:events";
import { type Server as HttpServer, type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { Refusal } from "../refusal.ts";
import { Connection } from "../runtime/connection/connection.ts";
import { CLOSE } from "../runtime/connection/transport.ts";
import { failureOf, statusOf } from "../runtime/failures.ts";
import { addressOf, checkCaller, checkHost } from "./gate.ts";
import { GuardedSocket } from "./guarded-socket.ts";
import type { Server } from "./server.ts";

const PATH = /^\/api\/tables\/([\w-]{1,40})\/socket(\?|$)/;

/** The table whose socket a request asks for, if it does. */
export function socketTableOf({ headers, url = "" }: IncomingMessage): string | undefined {
  return headers.upgrade?.toLowerCase() === "websocket" ? PATH.exec(url)?.[1] : undefined;
}

/** Lets sockets in, within the limits, and lets go of those that fall silent. */
export class Sockets {
  private readonly upgrader: WebSocketServer;
  private readonly open = new Set<GuardedSocket>();
  private readonly perAddress = new Map<string, number>();
  private readonly pulse: NodeJS.Timeout;
  private readonly server: Server;

  constructor(http: HttpServer, server: Server) {
    this.server = server;
    const { messageBytes, silentSeconds } = server.runtime.limits;
    const options = { noServer: true, clientTracking: false, maxPayload: messageBytes, closeTimeout: 2_000 };
    this.upgrader = new WebSocketServer(options);
    this.pulse = setInterval(() => {
      for (const guarded of this.open) guarded.checkPulse();
    }, silentSeconds * 500).unref();
    http.on("upgrade", (request, stream, head) => this.upgrade(request, stream, head));
  }

  /** Resolves once every socket has sent what it holds, or has been cut off for not taking it. */
  async close(): Promise<void> {
    clearInterval(this.pulse);
    this.upgrader.close();
    const sockets = [...this.open].map(({ socket }) => socket);
    for (const guarded of this.open) guarded.close(CLOSE.restart);
    await Promise.allSettled(sockets.map((socket) => once(socket, "close")));
  }

  private upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { server } = this;
    const { runtime } = server;
    try {
      checkHost(request, server);
      checkCaller(request, server, 1);
      const table = socketTableOf(request) ?? "";
      const address = addressOf(request, server);
      const { connections, addressConnections } = runtime.limits;
      if (this.open.size >= connections) throw new Refusal(`This server takes ${connections} connections.`, "rate");
      if ((this.perAddress.get(address) ?? 0) >= addressConnections) {
        throw new Refusal(`This server takes ${addressConnections} connections from one address.`, "rate");
      }
      this.upgrader.handleUpgrade(request, stream, head, (socket) => this.accept(socket, address, table));
    } catch (error) {
      const failure = failureOf(error, runtime.log, {});
      const status = statusOf(failure);
      const lines = [
        `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
        "Connection: close",
        "Content-Type: application/json",
      ];
      stream.on("error", () => stream.destroy());
      stream.end([...lines, "", JSON.stringify(failure)].join("\r\n"), () => stream.destroy());
    }
  }

  private accept(socket: WebSocket, address: string, table: string): void {
    const guarded = new GuardedSocket(socket, address, this.server.runtime);
    const connection = new Connection(guarded, table, this.server.runtime);
    this.open.add(guarded);
    this.count(address, 1);
    socket.on("message", (data: Buffer) => guarded.admits(data.length) && connection.receive(data.toString()));
    socket.on("ping", () => guarded.admits(0));
    socket.on("pong", () => guarded.admits(0));
    // ws has already begun to close it, with the code that says why.
    socket.on("error", () => connection.end());
    socket.on("close", () => {
      this.open.delete(guarded);
      this.count(address, -1);
      connection.end();
    });
  }

  private count(address: string, change: number): void {
    const count = (this.perAddress.get(address) ?? 0) + change;
    if (count > 0) this.perAddress.set(address, count);
    else this.perAddress.delete(address);
  }
}
