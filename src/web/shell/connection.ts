import type ReconnectingWebSocket from "partysocket/ws";
import { Refusal } from "../../dice/refusal.ts";
import { applied } from "../../engine/changes.ts";
import { equal } from "../../engine/json.ts";
import type { SeatId } from "../../engine/seat.ts";
import { commandId } from "../../table/command-id.ts";
import type { Command } from "../../table/commands/index.ts";
import type { ShownLine } from "../../table/log.ts";
import type { ClientMessage, ServerMessage } from "../../table/protocol.ts";
import type { Actor } from "../../table/room.ts";
import type { Sight } from "../../table/sight.ts";
import { holdTap } from "../ui/tap-guard.ts";
import { BUILD } from "./api.ts";
import { refreshDevice } from "./device.ts";
import { known, remember } from "./keys.ts";
import { dropUnsent, isStale, keepUnsent, type Unsent, unsentOf } from "./outbox.ts";
import { socketOf } from "./socket.ts";

export interface Seated {
  /** The last entry that the sight is known to follow. */
  seq: number;
  person: string;
  actor: Actor;
  held: SeatId[];
  online: SeatId[];
  sight: Sight;
  lines: ShownLine[];
  /** Asks for earlier lines. Absent when the log is all here. */
  before?: number;
  /** Lines after this entry arrived live. */
  liveAfter: number;
}

interface Pending extends Unsent {
  answer?: Promise<void>;
  resolve?(): void;
  reject(refusal: Refusal): void;
}

const HEARTBEAT_MS = 15_000;
const WAKE_MS = 3_000;
const RETRY_MS = 1_000;
/** A command that is unanswered for this long is shown as not saved, and the socket is doubted. */
const SLOW_MS = 1_500;

const UNCONFIRMED = "A move of yours was never confirmed, and is not sent again. The log shows whether it was made.";

/** One device's link to a table. A command is sent again, under the same id, until the server answers it. */
export class Connection {
  seated: Seated | undefined;
  status: "connecting" | "live" | "slow" | "offline" | "unsaved" = "connecting";
  bye: Extract<ServerMessage, { type: "bye" }> | undefined;
  onChange: () => void = () => {};
  /** Hears that a command from before this page was loaded has been refused. */
  onRefused: (unsent: Unsent, refusal: Refusal) => void = () => {};
  private readonly pending = new Map<string, Pending>();
  private readonly socket: ReconnectingWebSocket;
  private readonly heartbeat: ReturnType<typeof setInterval>;
  private wanted: { seat?: SeatId; playing?: SeatId };
  /** A change of seat that waits for commands sent from the present one. */
  private moving: typeof this.wanted | undefined;
  private heard = true;

  constructor(private readonly table: string) {
    this.wanted = { seat: known(table).seat };
    this.socket = socketOf(table);
    if (this.socket.readyState === WebSocket.OPEN) this.hello();
    this.socket.onopen = () => this.hello();
    this.socket.onclose = () => {
      this.status = "offline";
      this.onChange();
    };
    this.socket.onmessage = ({ data }) => {
      this.heard = true;
      this.receive(JSON.parse(data));
      this.onChange();
    };
    this.heartbeat = setInterval(() => this.checkPulse(), HEARTBEAT_MS);
    document.addEventListener("visibilitychange", this.woken);
  }

  get busy(): boolean {
    return this.pending.size > 0;
  }

  get unsent(): Unsent[] {
    return [...this.pending.values()];
  }

  /** Settles once the command is saved or refused. `draft` names the stored draft that it was made from. */
  send(sent: Command, draft?: string): Promise<void> {
    const { seated } = this;
    if (!seated) return Promise.reject(new Refusal("You are not at the table yet.", "offline"));
    // A message or a roll is typed anew each time. Anything else that is on its way already was pressed twice.
    const typed = sent.type === "chat" || sent.type === "roll";
    const twin = [...this.pending.values()].find(
      (one) => one.draft === draft && equal({ ...one.command, seen: undefined }, sent),
    );
    if (twin?.answer && !typed) return twin.answer;
    const at = Date.now();
    const command = sent.type === "act" ? { ...sent, seen: seated.seq } : sent;
    const unsent = { id: commandId(at), at, command, person: seated.person, playing: seated.actor.playing, draft };
    keepUnsent(this.table, unsent);
    const pending: Pending = { ...unsent, reject() {} };
    pending.answer = new Promise((resolve, reject) => Object.assign(pending, { resolve, reject }));
    holdTap(pending.answer);
    this.pending.set(pending.id, pending);
    this.resend(pending.id);
    this.onChange();
    return pending.answer;
  }

  sit(seat: SeatId, playing = seat): void {
    this.moving = { seat, playing };
    this.moveIfIdle();
  }

  older(): void {
    if (this.seated?.before !== undefined) this.post({ type: "older", before: this.seated.before });
  }

  close(): void {
    clearInterval(this.heartbeat);
    document.removeEventListener("visibilitychange", this.woken);
    this.socket.close();
  }

  private post(message: ClientMessage): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private hello(): void {
    this.status = "connecting";
    this.heard = true;
    this.post({ type: "hello", build: BUILD, keys: known(this.table).keys, ...this.wanted });
  }

  private moveIfIdle(): void {
    if (!this.moving || this.busy) return;
    [this.wanted, this.moving] = [this.moving, undefined];
    this.hello();
  }

  private resend(id: string): void {
    const pending = this.pending.get(id);
    if (!pending || this.status === "connecting" || this.status === "offline") return;
    this.post({ type: "command", id, command: pending.command });
    setTimeout(() => {
      if (this.status !== "live" || !this.pending.has(id)) return;
      this.status = "slow";
      this.doubt();
      this.onChange();
    }, SLOW_MS);
  }

  /** A phone that has slept holds a socket that is open in name only. */
  private readonly woken = (): void => {
    if (!document.hidden) this.doubt();
  };

  private doubt(): void {
    this.checkPulse();
    setTimeout(() => this.checkPulse(), WAKE_MS);
  }

  private checkPulse(): void {
    if (this.socket.readyState !== WebSocket.OPEN) return;
    if (!this.heard) this.socket.reconnect();
    this.heard = false;
    this.post({ type: "ping" });
  }

  private settle(id: string, refusal?: Refusal): void {
    const pending = this.pending.get(id);
    if (!pending) return;
    this.pending.delete(id);
    dropUnsent(this.table, pending, !refusal);
    if ((this.status === "unsaved" || this.status === "slow") && !this.busy) this.status = "live";
    if (refusal) pending.reject(refusal);
    else pending.resolve?.();
    this.moveIfIdle();
  }

  private receive(message: ServerMessage): void {
    const { seated } = this;
    if (message.type === "welcome") this.welcome(message);
    else if (message.type === "bye") {
      this.bye = message;
      this.close();
    } else if (message.type === "refused") {
      if (message.id) this.settle(message.id, new Refusal(message.message, message.code));
    } else if (message.type === "unsaved") {
      this.status = "unsaved";
      setTimeout(() => this.resend(message.id), RETRY_MS);
    } else if (seated && message.type === "update") {
      const { seq = seated.seq, changes = [], lines, ack } = message;
      this.seated = {
        ...seated,
        seq,
        sight: applied(seated.sight, changes),
        lines: lines ? [...seated.lines, ...lines] : seated.lines,
      };
      if (ack) this.settle(ack);
    } else if (seated && message.type === "older") {
      const first = seated.lines[0]?.seq ?? Number.POSITIVE_INFINITY;
      const lines = [...message.log.lines.filter(({ seq }) => seq < first), ...seated.lines];
      this.seated = { ...seated, lines, before: message.log.before };
    } else if (seated && message.type === "online") this.seated = { ...seated, online: message.online };
  }

  private welcome({ seq, actor, held, online, sight, log }: Extract<ServerMessage, { type: "welcome" }>): void {
    const [person = ""] = sight.me;
    this.seated = {
      seq,
      person,
      actor,
      held,
      online,
      sight,
      lines: log.lines,
      before: log.before,
      liveAfter: log.lines.at(-1)?.seq ?? 0,
    };
    this.status = "live";
    this.wanted = { seat: actor.seat, playing: actor.playing };
    remember(this.table, { seat: actor.seat, title: sight.room.title, game: sight.room.game, visited: Date.now() });
    refreshDevice(this.table);
    for (const unsent of unsentOf(this.table, person)) {
      if (!this.pending.has(unsent.id))
        this.pending.set(unsent.id, { ...unsent, reject: (why) => this.onRefused(unsent, why) });
    }
    for (const [id, pending] of this.pending) {
      const otherSeat = pending.playing !== actor.playing && pending.command.type === "act";
      // It stays on the device for its own person, and would otherwise go out in another's name.
      if (pending.person !== person) this.pending.delete(id);
      else if (otherSeat || isStale(pending)) this.settle(id, new Refusal(UNCONFIRMED, "late"));
      else this.resend(id);
    }
  }
}
