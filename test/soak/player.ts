import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import ReconnectingWebSocket from "partysocket/ws";
import { WebSocket } from "ws";
import { TableClient } from "../../src/client/table-client.ts";
import { oneOf } from "../../src/engine/chance.ts";
import { chooseBotCommand } from "../../src/table/bot-turn.ts";
import { WAYS_BACK } from "./returning.ts";

/** One that is closed while it connects would otherwise throw, with nobody left to listen. */
class QuietSocket extends WebSocket {
  constructor(url: string) {
    super(url);
    this.on("error", () => {});
  }
}

/** A bot with the page's own client, on a socket that reconnects to any node. */
export class Player {
  acknowledged = new Set<string>();
  /** What each of its connections had been shown when it ended. */
  memories = [];
  /** Answers that no right server gives, such as a bug's. */
  faults = [];
  /** The way that it took, each time that it left and came back. */
  returns: string[] = [];
  lastMove = Date.now();
  private socket: ReconnectingWebSocket;
  private client: TableClient;

  constructor(
    private world,
    private table,
    readonly seat: string,
    private keys: string[],
    private bot?,
  ) {
    this.connect();
    world.deadline.addEventListener("abort", () => this.socket.close());
  }

  private connect() {
    const { world, table, keys } = this;
    const url = () => `${oneOf(world.die, world.nodes).url.replace("http", "ws")}api/tables/${table.id}/socket`;
    const patience = { minReconnectionDelay: 20, maxReconnectionDelay: 60, minUptime: 0, maxEnqueuedMessages: 0 };
    this.socket = new ReconnectingWebSocket(url, [], { WebSocket: QuietSocket, ...patience });
    // The pause card is anonymous, so its id is not kept.
    const remove = ({ id, command }, saved) => saved && command.type !== "halt" && this.acknowledged.add(id);
    const outbox = { add() {}, remove, list: () => [] };
    const client = new TableClient(this.socket, { build: world.nodes[0].build, keys: () => keys, outbox });
    client.onChange = (message) => {
      if (message?.type === "welcome") this.memories.push(undefined);
      if (client.seated) this.memories[this.memories.length - 1] = client.seated;
    };
    this.client = client;
  }

  /** Sends something, if it has anything to send. */
  async step() {
    const { die } = this.world;
    const { sight } = await this.connected();
    const move = this.bot && chooseBotCommand(this.bot, this.seat, sight, die);
    if (die(40) === 1) await this.send({ type: "chat", text: randomUUID() });
    else if (this.seat === "gm" && die(60) === 1 && sight.undo)
      await this.send({ type: "undo", deed: sight.undo.deed });
    else if (this.seat === "gm" && sight.room.botsPaused) await this.send({ type: "wakeBots" });
    else if (this.seat !== "gm" && die(80) === 1) await this.comeBack();
    else if (move && (await this.send(move))) this.lastMove = Date.now();
  }

  /** Hangs up, and comes back with new keys. It must be the same person in the same seat. */
  private async comeBack() {
    const { world, table, seat, keys } = this;
    const { person, sight } = this.client.seated;
    const { name, role } = sight.room.seats.find(({ id }) => id === seat);
    const way = oneOf(world.die, Object.keys(WAYS_BACK));
    this.client.onChange = () => {};
    this.client.close();
    this.keys = await WAYS_BACK[way](world, table, { keys, seat, person, name, role });
    this.connect();
    const back = await this.connected();
    if (back.person !== person || back.actor.seat !== seat) this.faults.push({ way, message: "Came back a stranger" });
    this.returns.push(way);
  }

  /** True once it is acknowledged, false if it is refused. */
  async send(command) {
    const { world } = this;
    await this.connected();
    const answer = this.client.send(command);
    // The worst moment: the command is on its way, and the answer is not.
    if (world.stormy && world.die(25) === 1) setTimeout(() => this.socket.reconnect(), world.die(4) - 1);
    let saved: boolean | undefined;
    answer.then(
      () => (saved = true),
      ({ code, message }) => {
        if (["error", "malformed", "rate"].includes(code)) this.faults.push({ command, message });
        saved = false;
      },
    );
    await this.until(() => saved !== undefined);
    if (saved) world.saves++;
    return saved;
  }

  /** Waits until it has seen the pause card that ends its table, and hangs up. */
  async finish() {
    await this.until(() => this.sight?.room.halted);
    this.client.close();
  }

  get sight() {
    return this.client.seated?.sight;
  }

  private async connected() {
    await this.until(() => this.client.status === "live" || this.client.bye);
    if (this.client.bye) throw new Error(`${this.seat} is locked out: ${this.client.bye.message}`);
    return this.client.seated;
  }

  private async until(done: () => unknown) {
    while (!done()) await sleep(2, undefined, { signal: this.world.deadline });
  }
}
