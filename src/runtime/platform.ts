/** What the runtime needs of wherever it runs, beyond what Node and browsers have in common. */
export interface Platform {
  /** Web Crypto's is no use here: it cannot hash in parts, and a page without HTTPS lacks it. */
  sha256(): { update(text: string): unknown; digest(encoding: "hex" | "base64url"): string };
  toBase64(bytes: Uint8Array): string;
  fromBase64(text: string): Uint8Array;
  /** Lets other work run, for a long job on a store that answers without waiting. */
  nextTurn(): Promise<void>;
}

export interface Logger {
  info(about: object, message: string): void;
  warn(about: object, message: string): void;
  error(about: object, message: string): void;
}

export type Timer = ReturnType<typeof setTimeout>;
