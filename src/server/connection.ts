import * as z from "zod";
import { Refusal } from "../dice/refusal.ts";
import { patch } from "../engine/changes.ts";
import { equal } from "../engine/json.ts";
import { NOBODY, type SeatId } from "../engine/seat.ts";
import { readCommand } from "../table/decide.ts";
import { bulkOf } from "../table/entry.ts";
import { sitterIn } from "../table/people.ts";
import type { Actor } from "../table/room.ts";
import { type Sight, sightOf } from "../table/sight.ts";
import type { Grant } from "../table/store.ts";
import { tooFast } from "./allowance.ts";
import { failureOf } from "./failures.ts";
import { actorOf, grantsOf, holdingOf, type Wanted } from "./keys.ts";
import { MOST_KEYS, MOST_WAITING } from "./limits.ts";
import { logPage } from "./log-page.ts";
import type { News } from "./news.ts";
import type { OpenTable, Submission, Watcher } from "./open-table.ts";
import { checkDepth, readJson } from "./read-json.ts";
import type { Service } from "./service.ts";
import type { Wire } from "./wire.ts";

const word = z.string().max(80);

const MESSAGE = z.compile(
  z.discriminatedUnion("type", [
    z.object({ type: z.literal("command"), id: z.string().regex(/^[\w.-]{1,64}$/), command: z.unknown() }),
    z.object({
      type: z.literal("hello"),
      build: word,
      keys: z.array(word).max(MOST_KEYS),
      seat: word.optional(),
      playing: word.optional(),
    }),
    z.object({ type: z.literal("older"), before: z.int().positive() }),
    z.object({ type: z.literal("ping") }),
  ]),
);

type Message = z.infer<typeof MESSAGE>;

const FINAL = ["no-seat", "no-table", "reload", "newer-version"] as const;

/** A page of the log takes more work than a command. */
const COSTS = { command: 1, hello: 5, older: 5 };

const NO_SEAT = "This link does not open a seat at this table. Ask the GM for a new one.";

/** Who a connection is, and what it was last shown. */
interface Seated {
  open: OpenTable;
  grants: Grant[];
  actor: Actor;
  /** Names its seat among all the server's. */
  name: string;
  sight: Sight;
}

/** One socket at one table. It deals with its messages in order, and is sent only what its own seat may know. */
export class Connection implements Watcher {
  held: SeatId[] = [];
  private seated?: Seated;
  private readonly inbox: Message[] = [];
  /** Its command that is being saved, until that is acknowledged. */
  private unanswered?: Submission;
  private readonly wire: Wire;
  private readonly helloDue: NodeJS.Timeout;
  private readonly tableId: string;
  private readonly service: Service;

  constructor(wire: Wire, tableId: string, service: Service) {
    this.wire = wire;
    this.helloDue = setTimeout(() => wire.socket.close(1008), service.limits.helloSeconds * 1000);
    this.tableId = tableId;
    this.service = service;
  }

  receive(text: string): void {
    let message: Message | undefined;
    try {
      message = readJson(text, MESSAGE);
      if (message.type === "ping") this.wire.send({ type: "pong" });
      else if (!this.mayAsk(COSTS[message.type])) throw tooFast();
      else if (this.inbox.push(message) === 1) void this.work();
    } catch (error) {
      if (message?.type === "hello") this.turnAway(error);
      else this.failed(error, message);
    }
  }

  /** The socket has closed, or is about to. */
  leave(): void {
    clearTimeout(this.helloDue);
    const open = this.seated?.open;
    this.seated = undefined;
    if (open?.watchers.delete(this)) open.recount();
  }

  dismiss(reason?: Refusal): void {
    if (reason) this.turnAway(reason);
    else this.wire.socket.close(1012);
  }

  presence(online: SeatId[]): void {
    if (this.seated) this.wire.send({ type: "online", online });
  }

  changed(news: News, cause?: Submission): Promise<void> | undefined {
    const { seated } = this;
    if (!seated) return undefined;
    const { open, grants, actor } = seated;
    const { table, game } = open;
    const ack = cause && cause === this.unanswered ? cause.id : undefined;
    if (ack) this.unanswered = undefined;
    try {
      if (news.reseats) {
        const holding = holdingOf(grants, open.id, table.room);
        const same = equal(holding.seats, this.held) && equal(actorOf(holding, table.room, actor), actor);
        if (!same || !equal(sitterIn(table.room, actor.seat), seated.sight.me) || table.version !== game.version) {
          if (ack) this.wire.send({ type: "update", ack });
          return this.welcome(open, grants, actor).catch((error: unknown) => this.turnAway(error));
        }
      }
      const sight = sightOf(game, table, actor);
      const update = news.update(actor.seat, patch(seated.sight, sight), ack);
      seated.sight = sight;
      if (update) this.wire.write(update);
    } catch (error) {
      this.turnAway(error);
    }
    return undefined;
  }

  /** The seat pays first, so that one who floods cannot spend what the others at its address need. */
  private mayAsk(cost: number): boolean {
    const { seat, address } = this.service.allowances;
    if (this.inbox.length >= MOST_WAITING) return false;
    return (!this.seated || seat.take(this.seated.name, cost)) && address.take(this.wire.address, cost);
  }

  private async work(): Promise<void> {
    for (let message = this.inbox[0]; message; this.inbox.shift(), message = this.inbox[0]) {
      if (!this.wire.isOpen) continue;
      try {
        await this.handle(message);
      } catch (error) {
        if (message.type === "hello") this.turnAway(error);
        else this.failed(error, message);
      }
    }
  }

  private async handle(message: Message): Promise<void> {
    const { store, tables, build } = this.service;
    if (message.type === "hello") {
      if (message.build !== build) throw new Refusal("Seance was updated. Reload the page.", "reload");
      const [open, grants] = await Promise.all([tables.open(this.tableId), grantsOf(store, message.keys)]);
      await open.refresh();
      return open.inTurn(() => this.welcome(open, grants, message));
    }
    if (!this.seated) throw new Refusal("Say hello first.", "forbidden");
    const { open, actor, name, sight } = this.seated;
    if (message.type === "older") {
      const { before } = message;
      return open.inTurn(async () => {
        if (this.isStill(actor, sight))
          this.wire.send({ type: "older", log: await logPage(store, open, actor.seat, before) });
      });
    }
    if (message.type !== "command") return;
    const { id, command } = message;
    checkDepth(command);
    const stillSeated = (): Actor => {
      if (!this.isStill(actor, sight)) throw new Refusal("That seat is no longer yours.", "forbidden");
      return actor;
    };
    this.unanswered = { id, order: readCommand(command), actor: stillSeated };
    this.service.allowances.seat.charge(name, bulkOf(await open.submit(this.unanswered)));
    // It was saved on an earlier try, so there was no update to carry the answer.
    if (this.unanswered) this.wire.send({ type: "update", ack: id });
  }

  private isStill(actor: Actor, { me }: Sight): boolean {
    return equal(this.seated?.actor, actor) && this.seated?.sight.me[0] === me[0];
  }

  /** Runs in the table's turn, so that no entry falls between the welcome and the first update. */
  private async welcome(open: OpenTable, grants: Grant[], wanted: Wanted): Promise<void> {
    const { table, game } = open;
    if (table.version !== game.version) throw new Refusal("This table was saved by a newer Seance.", "newer-version");
    const holding = holdingOf(grants, open.id, table.room);
    const actor = actorOf(holding, table.room, wanted);
    if (!actor) throw new Refusal(NO_SEAT, "no-seat");
    const others = [...open.watchers].filter(
      (other) => other !== this && (other.held[0] ?? NOBODY) === (holding.seats[0] ?? NOBODY),
    );
    const { seatConnections } = this.service.limits;
    if (others.length >= seatConnections)
      throw new Refusal(`A seat may be open in ${seatConnections} places at once.`, "rate");
    const sight = sightOf(game, table, actor);
    const log = await logPage(this.service.store, open, actor.seat, table.seq + 1);
    if (!this.wire.isOpen) return;
    clearTimeout(this.helloDue);
    this.held = holding.seats;
    this.seated = undefined;
    open.watchers.add(this);
    open.recount();
    this.seated = { open, grants, actor, name: `${open.id} ${actor.seat}`, sight };
    this.wire.send({ type: "welcome", seq: table.seq, actor, held: this.held, sight, log, online: open.online });
  }

  /** It cannot be shown the table. Unless that is final, it reconnects and tries again. */
  private turnAway(error: unknown): void {
    const { code, message } = failureOf(error, this.service.log, { table: this.tableId });
    const final = FINAL.find((one) => one === (code === "unknown-game" ? "no-table" : code));
    this.wire.send(final ? { type: "bye", code: final, message } : { type: "refused", code, message });
    this.wire.socket.close(final ? 1000 : 1013);
    this.leave();
  }

  private failed(error: unknown, message?: Message): void {
    const id = message?.type === "command" ? message.id : undefined;
    // Neither the seat nor the command is logged: some commands are anonymous.
    const failure = failureOf(error, this.service.log, { table: this.tableId });
    this.wire.send(id && failure.code === "unsaved" ? { type: "unsaved", id } : { type: "refused", id, ...failure });
  }
}
