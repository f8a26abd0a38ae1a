import type { WebSocket } from "ws";
import { sendMessage } from "../runtime/connection/messages.ts";
import { CLOSE, type Transport } from "../runtime/connection/transport.ts";
import { tooFast } from "../runtime/rate-limiter.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { nextBatch, type Writer, writeNow, writeSoon } from "./batches.ts";

/** A long message weighs one more for each so many bytes. */
const BYTES_A_MESSAGE = 4096;

const AS_TEXT = { binary: false };

let made = 0;

/** A socket that cannot flood the server, fill its memory, or linger once its other end is gone. */
export class GuardedSocket implements Transport, Writer {
  readonly socket: WebSocket;
  readonly address: string;
  readonly nextBatch = nextBatch;
  private readonly number = ++made;
  private readonly runtime: Runtime;
  private heard = true;

  constructor(socket: WebSocket, address: string, runtime: Runtime) {
    this.socket = socket;
    this.address = address;
    this.runtime = runtime;
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Whether a message of this size is worth reading. */
  admits(bytes: number): boolean {
    this.heard = true;
    if (!this.isOpen) return false;
    if (this.runtime.rates.socket.take(this.number, 1 + bytes / BYTES_A_MESSAGE)) return true;
    sendMessage(this, { type: "refused", code: "rate", message: tooFast().message });
    this.close(CLOSE.limit);
    this.socket.pause();
    return false;
  }

  checkPulse(): void {
    if (this.heard) this.socket.ping();
    else this.socket.terminate();
    this.heard = false;
  }

  close(code: number): void {
    writeNow();
    this.socket.close(code);
  }

  send(text: string): void {
    writeSoon(this, text);
  }

  write(bytes: Buffer): void {
    // ws would buffer without end for a reader that has stalled. When it comes back, a welcome catches it up.
    if (this.socket.bufferedAmount > this.runtime.limits.backlogBytes) this.socket.terminate();
    else this.socket.send(bytes, AS_TEXT);
  }
}
