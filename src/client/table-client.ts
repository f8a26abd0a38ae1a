import { equal } from "../engine/json.ts";
import type { SeatId } from "../engine/seat.ts";
import { Refusal } from "../refusal.ts";
import { commandId } from "../table/command-id.ts";
import type { Command } from "../table/commands/index.ts";
import type { PersonId } from "../table/person.ts";
import type { ClientMessage, Previewed, ServerMessage, Welcome } from "../table/protocol.ts";
import { isStale, type Outbox, type Unsent } from "./outbox.ts";
import { applyMessage, type Seated } from "./seated.ts";

/** As much of a WebSocket as a client needs. One that can `reconnect` does so by itself after a close. */
export interface Socket {
  readonly readyState: number;
  send(text: string): void;
  close(): void;
  reconnect?(): void;
  addEventListener(
    type: "open" | "close" | "message",
    listener: (event: { type: string; data?: unknown }) => void,
  ): void;
}

export interface ClientOptions {
  build: string;
  /** Asked at each hello. While there are none, it says no hello. */
  keys(): string[] | undefined;
  seat?: SeatId;
  /** Whom it expects to find in that seat. */
  person?: PersonId;
  outbox?: Outbox;
  /** The first welcome, on its way by request. It is shown while the socket opens, and commands wait for the socket. */
  preview?: Promise<Welcome | undefined>;
}

interface Pending extends Unsent {
  answer?: Promise<void>;
  resolve?(): void;
  reject?(refusal: Refusal): void;
  slow?: ReturnType<typeof setTimeout>;
}

const OPEN = 1;
const PULSE_MS = 3_000;
const RETRY_MS = 1_000;
/** A command that is unanswered for this long is shown as not saved, and the socket is doubted. */
const SLOW_MS = 1_500;
const ADOPT_MS = 2 * SLOW_MS;

const UNCONFIRMED = "A move of yours was never confirmed, and is not sent again. The log shows whether it was made.";

function isForOtherSeat({ command, playing }: Unsent, { actor }: Seated): boolean {
  return command.type === "act" && playing !== actor.playing;
}

/** One device's link to a table. A command is sent again, under the same id, until the table answers it. */
export class TableClient {
  seated: Seated | undefined;
  status: "connecting" | "live" | "slow" | "offline" | "unsaved" = "connecting";
  bye: Extract<ServerMessage, { type: "bye" }> | undefined;
  /** Its person has lost their seat, and its keys have opened somebody else's. That lasts until it is told to `sit`. */
  displaced = false;
  /** Hears of each message once it has been applied, and with none of any other change. */
  onChange: (message?: ServerMessage) => void = () => {};
  /** Hears that a command which an earlier client left in the outbox has been refused. */
  onRefused: (unsent: Unsent, refusal: Refusal) => void = () => {};
  private readonly pending = new Map<string, Pending>();
  private wanted: { seat?: SeatId; playing?: SeatId };
  private expected: PersonId | undefined;
  /** A change of seat that waits for commands sent from the present one. */
  private moving: typeof this.wanted | undefined;
  private heard = true;
  /** This socket has answered the last hello. Until then commands wait. */
  private welcomed = false;
  /** Until the preview has come, a hello would have the same sent twice over one slow link. */
  private waiting = false;
  private previewed: Previewed | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly options: ClientOptions,
  ) {
    this.wanted = { seat: options.seat };
    this.expected = options.person;
    if (options.preview) void this.awaitPreview(options.preview);
    else this.hello();
    socket.addEventListener("open", () => this.hello());
    socket.addEventListener("close", () => {
      this.welcomed = false;
      this.setStatus("offline");
    });
    socket.addEventListener("message", ({ data }) => this.receive(JSON.parse(String(data))));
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
    const twin = this.twinOf(sent, draft);
    if (twin) return twin;
    const at = Date.now();
    const command = sent.type === "act" ? { ...sent, seen: seated.seq } : sent;
    const pending: Pending = {
      id: commandId(at),
      at,
      command,
      person: seated.person,
      playing: seated.actor.playing,
      draft,
    };
    this.options.outbox?.add(pending);
    pending.answer = new Promise((resolve, reject) => Object.assign(pending, { resolve, reject }));
    this.pending.set(pending.id, pending);
    this.transmit(pending);
    this.onChange();
    return pending.answer;
  }

  sit(seat: SeatId, playing = seat): void {
    this.moving = { seat, playing };
    this.moveIfIdle();
  }

  /** Shows the table its keys, as it must again when it has new ones. */
  hello(): void {
    const keys = this.options.keys();
    this.status = "connecting";
    this.welcomed = false;
    this.heard = true;
    if (!keys || this.waiting || this.socket.readyState !== OPEN) return;
    this.post({ type: "hello", build: this.options.build, keys, ...this.wanted, has: this.previewed });
    this.previewed = undefined;
  }

  /** Takes over what another client has long left unanswered in the outbox, since that one may have been closed. */
  adopt(): void {
    const { seated, options } = this;
    if (!seated || this.status !== "live") return;
    for (const unsent of options.outbox?.list() ?? []) {
      if (this.pending.has(unsent.id) || unsent.person !== seated.person || Date.now() - unsent.at < ADOPT_MS) continue;
      if (isForOtherSeat(unsent, seated) && !isStale(unsent)) continue;
      this.pending.set(unsent.id, unsent);
      this.resend(unsent, seated);
      this.onChange();
    }
  }

  older(): void {
    if (this.seated?.before !== undefined) this.post({ type: "older", before: this.seated.before });
  }

  /** Reconnects if nothing has been heard since this was last called. */
  checkPulse(): void {
    if (this.socket.readyState !== OPEN) return;
    if (!this.heard) this.socket.reconnect?.();
    this.heard = false;
    this.post({ type: "ping" });
  }

  /** Finds out within seconds whether the socket is open in name only. */
  doubt(): void {
    this.checkPulse();
    setTimeout(() => this.checkPulse(), PULSE_MS);
  }

  close(): void {
    this.socket.close();
  }

  /** If it fails or is slow, the socket brings the welcome, or says what is wrong. */
  private async awaitPreview(preview: Promise<Welcome | undefined>): Promise<void> {
    this.waiting = true;
    const slow = new Promise<undefined>((resolve) => setTimeout(resolve, SLOW_MS));
    const welcome = await Promise.race([preview, slow]).catch(() => undefined);
    this.waiting = false;
    const seated = welcome && applyMessage(undefined, welcome);
    if (seated) {
      this.seated = seated;
      this.previewed = { seq: seated.seq, actor: seated.actor };
      this.recognise(seated);
      this.onChange(welcome);
    }
    if (this.socket.readyState === OPEN) this.hello();
  }

  /** A message or a roll is typed anew each time. Anything else that is on its way already was pressed twice. */
  private twinOf(sent: Command, draft: string | undefined): Promise<void> | undefined {
    if (!this.busy || sent.type === "chat" || sent.type === "roll") return undefined;
    return [...this.pending.values()].find(
      (one) => one.draft === draft && equal({ ...one.command, seen: undefined }, sent),
    )?.answer;
  }

  private setStatus(status: typeof this.status): void {
    this.status = status;
    this.onChange();
  }

  private post(message: ClientMessage): void {
    if (this.socket.readyState === OPEN) this.socket.send(JSON.stringify(message));
  }

  private moveIfIdle(): void {
    if (!this.moving || this.busy) return;
    [this.wanted, this.moving, this.expected] = [this.moving, undefined, undefined];
    this.hello();
  }

  private transmit(pending: Pending | undefined): void {
    if (!pending) return;
    if (this.welcomed) this.post({ type: "command", id: pending.id, command: pending.command });
    clearTimeout(pending.slow);
    pending.slow = setTimeout(() => {
      if ((this.status !== "live" && this.status !== "connecting") || !this.pending.has(pending.id)) return;
      this.doubt();
      this.setStatus("slow");
    }, SLOW_MS);
  }

  private settle(id: string, refusal?: Refusal): void {
    const pending = this.pending.get(id);
    if (!pending) return;
    this.pending.delete(id);
    clearTimeout(pending.slow);
    if (refusal) pending.reject?.(refusal);
    else pending.resolve?.();
    this.options.outbox?.remove(pending, !refusal);
    if ((this.status === "unsaved" || this.status === "slow") && !this.busy) this.status = "live";
    if (refusal && !pending.reject) this.onRefused(pending, refusal);
    this.moveIfIdle();
  }

  private receive(message: ServerMessage): void {
    this.heard = true;
    this.seated = applyMessage(this.seated, message);
    if ((message.type === "welcome" || message.type === "current") && this.seated) this.resume(this.seated);
    else if (message.type === "update" && message.ack) this.settle(message.ack);
    else if (message.type === "refused" && message.id)
      this.settle(message.id, new Refusal(message.message, message.code));
    else if (message.type === "unsaved") {
      this.status = "unsaved";
      setTimeout(() => this.transmit(this.pending.get(message.id)), RETRY_MS);
    } else if (message.type === "bye") {
      this.bye = message;
      this.close();
    }
    this.onChange(message);
  }

  private recognise({ person, actor, sight }: Seated): void {
    this.displaced = person !== "" && this.expected !== undefined && !sight.me.includes(this.expected);
    if (!this.displaced) [this.wanted, this.expected] = [{ seat: actor.seat, playing: actor.playing }, person];
  }

  /** After a welcome, sends whatever of this person's is still unanswered. */
  private resume(seated: Seated): void {
    this.status = "live";
    this.welcomed = true;
    this.recognise(seated);
    for (const unsent of this.options.outbox?.list() ?? [])
      if (!this.pending.has(unsent.id)) this.pending.set(unsent.id, unsent);
    for (const [id, pending] of this.pending) {
      // It stays in the outbox for its own person, and would otherwise go out in another's name.
      if (pending.person !== seated.person) this.pending.delete(id);
      else this.resend(pending, seated);
    }
  }

  private resend(pending: Pending, seated: Seated): void {
    if (isForOtherSeat(pending, seated) || isStale(pending)) this.settle(pending.id, new Refusal(UNCONFIRMED, "late"));
    else this.transmit(pending);
  }
}
