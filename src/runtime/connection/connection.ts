import { Refusal } from "../../refusal.ts";
import { readCommand } from "../../table/decide.ts";
import { bulkOf } from "../../table/entry.ts";
import type { Actor } from "../../table/room.ts";
import { failureOf } from "../failures.ts";
import { grantsOf } from "../keys.ts";
import { MOST_WAITING } from "../limits.ts";
import { logPage } from "../log-page.ts";
import { retireEarlierProofs } from "../new-keys.ts";
import type { Timer } from "../platform.ts";
import { tooFast } from "../rate-limiter.ts";
import { checkDepth } from "../read-json.ts";
import type { Runtime } from "../runtime.ts";
import { type Message, readMessage, sendMessage } from "./messages.ts";
import { type Session, Subscription } from "./subscription.ts";
import { CLOSE, type Transport } from "./transport.ts";
import { checkBuild } from "./welcome.ts";

const FINAL = ["no-seat", "no-table", "reload", "newer-version"] as const;

/** A page of the log takes more work than a command. */
const COSTS = { command: 1, hello: 5, older: 5 };

type Of<Type> = Extract<Message, { type: Type }>;

/** Answers one client's messages, in order. */
export class Connection {
  private readonly inbox: Message[] = [];
  private readonly subscription: Subscription;
  private readonly helloDue: Timer;

  constructor(
    private readonly transport: Transport,
    private readonly tableId: string,
    private readonly runtime: Runtime,
  ) {
    this.subscription = new Subscription(transport, runtime, (error) => this.turnAway(error));
    this.helloDue = setTimeout(() => transport.close(CLOSE.limit), runtime.limits.helloSeconds * 1000);
  }

  receive(text: string): void {
    let message: Message | undefined;
    try {
      message = readMessage(text);
      if (message.type === "ping") sendMessage(this.transport, { type: "pong" });
      else if (!this.mayAsk(COSTS[message.type])) throw tooFast();
      else if (this.inbox.push(message) === 1) void this.work();
    } catch (error) {
      this.fail(error, message);
    }
  }

  /** The transport has closed, or is about to. */
  end(): void {
    clearTimeout(this.helloDue);
    this.subscription.end();
  }

  /** The seat pays first, so that one who floods cannot spend what the others at its address need. */
  private mayAsk(cost: number): boolean {
    const { seat, address } = this.runtime.rates;
    const { session } = this.subscription;
    if (this.inbox.length >= MOST_WAITING) return false;
    return (!session || seat.take(session.name, cost)) && address.take(this.transport.address, cost);
  }

  private async work(): Promise<void> {
    for (let message = this.inbox[0]; message; this.inbox.shift(), message = this.inbox[0]) {
      if (!this.transport.isOpen) continue;
      try {
        const { session } = this.subscription;
        if (message.type === "hello") await this.greet(message);
        else if (!session) throw new Refusal("Say hello first.", "forbidden");
        else if (message.type === "command") await this.submit(session, message);
        else if (message.type === "older") await this.sendOlder(session, message.before);
      } catch (error) {
        this.fail(error, message);
      }
    }
  }

  private async greet(hello: Of<"hello">): Promise<void> {
    const { runtime } = this;
    checkBuild(runtime, hello.build);
    const [open, grants] = await Promise.all([runtime.tables.open(this.tableId), grantsOf(runtime, hello.keys)]);
    await open.refresh();
    await retireEarlierProofs(open, grants);
    await open.exclusively(() => this.subscription.welcome(open, grants, hello, hello.has));
    clearTimeout(this.helloDue);
  }

  private async submit(session: Session, { id, command }: Of<"command">): Promise<void> {
    const { subscription } = this;
    checkDepth(command);
    const actor = (): Actor => {
      if (!subscription.isStill(session)) throw new Refusal("That seat is no longer yours.", "forbidden");
      return session.actor;
    };
    subscription.unanswered = { id, command: readCommand(command), actor };
    // Commands that came together share a commit anyway, and are decided more quickly in a row.
    await this.transport.nextBatch?.();
    this.runtime.rates.seat.charge(session.name, bulkOf(await session.open.submit(subscription.unanswered)));
    // It was saved on an earlier try, so there was no update to carry the answer.
    if (subscription.unanswered) sendMessage(this.transport, { type: "update", ack: id });
  }

  private sendOlder(session: Session, before: number): Promise<void> {
    const { open, actor } = session;
    return open.exclusively(async () => {
      if (!this.subscription.isStill(session)) return;
      sendMessage(this.transport, { type: "older", log: await logPage(this.runtime.store, open, actor.seat, before) });
    });
  }

  private fail(error: unknown, message?: Message): void {
    if (message?.type === "hello") {
      this.turnAway(error);
      return;
    }
    const id = message?.type === "command" ? message.id : undefined;
    // Neither the seat nor the command is logged: some commands are anonymous.
    const failure = failureOf(error, this.runtime.log, { table: this.tableId });
    const unsaved = id !== undefined && failure.code === "unsaved";
    sendMessage(this.transport, unsaved ? { type: "unsaved", id } : { type: "refused", id, ...failure });
  }

  /** It cannot be shown the table. Unless that is final, it reconnects and tries again. */
  private turnAway(error: unknown): void {
    const { code, message } = failureOf(error, this.runtime.log, { table: this.tableId });
    const final = FINAL.find((one) => one === (code === "unknown-game" ? "no-table" : code));
    sendMessage(this.transport, final ? { type: "bye", code: final, message } : { type: "refused", code, message });
    this.transport.close(final ? CLOSE.final : CLOSE.failure);
    this.end();
  }
}
