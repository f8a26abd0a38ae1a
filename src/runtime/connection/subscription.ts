import { equal } from "../../engine/json.ts";
import { NOBODY, type SeatId } from "../../engine/seat.ts";
import { Refusal } from "../../refusal.ts";
import { sitterIn } from "../../table/people.ts";
import type { Previewed } from "../../table/protocol.ts";
import type { Actor } from "../../table/room.ts";
import { type Sight, sightOf } from "../../table/sight.ts";
import type { Grant } from "../../table/store.ts";
import { accessOf, actorOf, type Wanted } from "../access.ts";
import type { Broadcast } from "../broadcast.ts";
import type { OpenTable, Submission, Subscriber } from "../open-table.ts";
import type { Runtime } from "../runtime.ts";
import { sendMessage } from "./messages.ts";
import { CLOSE, type Transport } from "./transport.ts";
import { welcomeOf } from "./welcome.ts";

/** Who a client is, and what it was last shown. */
export interface Session {
  open: OpenTable;
  grants: Grant[];
  actor: Actor;
  /** Names its seat among all the server's. */
  name: string;
  sight: Sight;
}

/** Keeps one client up to date with what its own seat may know. */
export class Subscription implements Subscriber {
  held: SeatId[] = [];
  session?: Session;
  /** Its command that is being saved. The update that this causes carries the acknowledgement. */
  unanswered?: Submission;

  /** `turnAway` hears why it can no longer be shown the table. */
  constructor(
    private readonly transport: Transport,
    private readonly runtime: Runtime,
    private readonly turnAway: (error: unknown) => void,
  ) {}

  /** Must run while the table does nothing else, so that no entry falls between the welcome and the first update. */
  async welcome(open: OpenTable, grants: Grant[], wanted: Wanted, has?: Previewed): Promise<void> {
    const welcome = await welcomeOf(this.runtime.store, open, accessOf(grants, open.id, open.table.room), wanted);
    const { seq, actor, held, sight } = welcome;
    this.checkRoomFor(open, held[0] ?? NOBODY);
    if (!this.transport.isOpen) return;
    this.held = held;
    this.session = undefined;
    open.subscribers.add(this);
    open.updatePresence();
    this.session = { open, grants, actor, name: `${open.id} ${actor.seat}`, sight };
    const { online } = open;
    sendMessage(
      this.transport,
      equal(has, { seq, actor }) ? { type: "current", held, online } : { ...welcome, online },
    );
  }

  end(): void {
    const open = this.session?.open;
    this.session = undefined;
    if (open?.subscribers.delete(this)) open.updatePresence();
  }

  /** Whether the same person is still in the same seat. */
  isStill({ actor, sight }: Session): boolean {
    return equal(this.session?.actor, actor) && this.session?.sight.me[0] === sight.me[0];
  }

  changed(broadcast: Broadcast, cause?: Submission): Promise<void> | undefined {
    const { session } = this;
    if (!session) return undefined;
    const { open, grants, actor } = session;
    const ack = cause && cause === this.unanswered ? cause.id : undefined;
    if (ack) this.unanswered = undefined;
    try {
      if (broadcast.reseats && this.hasMoved(session)) {
        if (ack) sendMessage(this.transport, { type: "update", ack });
        return this.welcome(open, grants, actor).catch(this.turnAway);
      }
      const sight = sightOf(open.game, open.table, actor);
      const update = broadcast.update(actor.seat, session.sight, sight, ack);
      session.sight = sight;
      if (update) this.transport.send(update);
    } catch (error) {
      this.turnAway(error);
    }
    return undefined;
  }

  presence(online: SeatId[]): void {
    if (this.session) sendMessage(this.transport, { type: "online", online });
  }

  dismiss(reason?: Refusal): void {
    if (reason) this.turnAway(reason);
    else this.transport.close(CLOSE.restart);
  }

  private hasMoved({ open: { id, table, game }, grants, actor, sight }: Session): boolean {
    const access = accessOf(grants, id, table.room);
    const now = [access.seats, actorOf(access, table.room, actor), sitterIn(table.room, actor.seat), table.version];
    return !equal(now, [this.held, actor, sight.me, game.version]);
  }

  private checkRoomFor(open: OpenTable, seat: SeatId): void {
    const others = [...open.subscribers].filter((other) => other !== this && (other.held[0] ?? NOBODY) === seat);
    const most = this.runtime.limits.seatConnections;
    if (others.length >= most) throw new Refusal(`A seat may be open in ${most} places at once.`, "rate");
  }
}
