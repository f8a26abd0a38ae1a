import type { Socket } from "../../client/table-client.ts";
import { CLOSED, OPENED } from "../../device/messages.ts";
import { sendErrand } from "./errands.ts";

const RETRY_MS = 1_000;

/** A table's socket, to the worker. It opens again when the worker closes it, as it does while storage fails. */
export class PortSocket extends EventTarget implements Socket {
  readyState = 0;
  private port: MessagePort;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly table: string) {
    super();
    this.port = this.open();
  }

  send(text: string): void {
    this.port.postMessage(text);
  }

  close(): void {
    clearTimeout(this.timer);
    this.readyState = CLOSED;
    this.port.postMessage(CLOSED);
    this.port.close();
  }

  private open(): MessagePort {
    const port = sendErrand({ type: "socket", table: this.table });
    port.onmessage = ({ data }: MessageEvent<string | number>) => {
      if (typeof data === "string") return this.dispatchEvent(new MessageEvent("message", { data }));
      this.readyState = data;
      if (data === CLOSED) {
        this.timer = setTimeout(() => {
          this.port = this.open();
        }, RETRY_MS);
      }
      return this.dispatchEvent(new Event(data === OPENED ? "open" : "close"));
    };
    return port;
  }
}
