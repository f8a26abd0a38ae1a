// What a page and its runtime's worker say to each other. Each errand comes with a port of its own for the answers.

/** Whoever is at a device is the host of its tables, so this key is no secret. */
export const DEVICE_KEY = "this-device";

export type Errand =
  | { type: "request"; url: string; method: string; headers: [string, string][]; body: Blob }
  /** Its port carries a socket's messages as text, and then `CLOSED`, either way. */
  | { type: "socket"; table: string }
  /** It is answered with whether anything is kept. */
  | { type: "keeping" };

export interface Reply {
  status: number;
  headers: [string, string][];
  body: Blob;
}

export const OPENED = 1;
export const CLOSED = 3;
