import { randomUUID } from "node:crypto";
import { WebSocket } from "ws";
import { TableClient } from "../../src/client/table-client.ts";

/** The page's own client on one socket. Beside it, a test can send any message by hand and see all that comes back. */
export class Client {
  socket: WebSocket;
  table: TableClient;
  /** Every message, as it came. */
  heard = [];
  closed;
  private waiters = new Set<() => void>();

  constructor(url: string, options = {}) {
    this.socket = new WebSocket(url, options);
    this.table = new TableClient(this.socket, { build: "", keys: () => undefined });
    this.table.onChange = (message) => {
      if (message) this.heard.push(message);
      this.wake();
    };
    this.socket.on("error", () => {});
    this.socket.on("close", (code) => {
      this.closed = code;
      this.wake();
    });
    this.socket.on("open", () => this.wake());
  }

  get sight() {
    return this.table.seated?.sight;
  }

  get actor() {
    return this.table.seated?.actor;
  }

  get held() {
    return this.table.seated?.held;
  }

  get online() {
    return this.table.seated?.online ?? [];
  }

  get lines() {
    return this.table.seated?.lines ?? [];
  }

  get before() {
    return this.table.seated?.before;
  }

  get bye() {
    return this.table.bye;
  }

  /** Resolves with the first true value of `look`, which is tried again at each message. */
  until<T>(look: () => T, seconds = 20): Promise<NonNullable<T>> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Never came true: ${look}`)), seconds * 1000).unref();
      const check = () => {
        const found = look();
        if (!found && this.closed === undefined) return;
        this.waiters.delete(check);
        clearTimeout(timer);
        if (found) resolve(found);
        else reject(new Error(`The socket closed with ${this.closed}. ${this.bye?.message ?? ""}`));
      };
      this.waiters.add(check);
      check();
    });
  }

  /** Sends a message, or raw text, and gives the next one that `answers` it. */
  async ask(message, answers: (reply) => boolean) {
    await this.until(() => this.socket.readyState === WebSocket.OPEN);
    const from = this.heard.length;
    this.socket.send(typeof message === "string" ? message : JSON.stringify(message));
    return this.until(() => this.heard.slice(from).find(answers));
  }

  /** Gives the welcome, or the bye. */
  hello(keys: string[], more = {}) {
    return this.ask({ type: "hello", build: "", keys, ...more }, ({ type }) => type === "welcome" || type === "bye");
  }

  /** Gives the answer, whatever it is: an update, a refusal or "unsaved". */
  attempt(command, id = randomUUID()) {
    return this.ask({ type: "command", id, command }, (reply) => reply.ack === id || reply.id === id);
  }

  /** Throws unless the command is acknowledged. */
  async send(command, id?: string) {
    const reply = await this.attempt(command, id);
    if (!reply.ack) throw new Error(`${command.type} was ${reply.type}: ${reply.message}`);
    return reply;
  }

  act(action: string, input?: unknown) {
    return this.send({ type: "act", action, input });
  }

  /** Once this resolves, all that the server sent earlier has arrived. */
  settle() {
    return this.ask({ type: "ping" }, ({ type }) => type === "pong");
  }

  async readWholeLog() {
    while (this.before) await this.ask({ type: "older", before: this.before }, ({ type }) => type === "older");
    return this.lines;
  }

  close() {
    this.socket.terminate();
  }

  private wake() {
    for (const check of this.waiters) check();
  }
}
