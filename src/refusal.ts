/** Why something was declined, for a program to act on. */
export type RefusalCode =
  | "refused"
  // What was sent is wrong
  | "malformed"
  | "ambiguous"
  | "illegal"
  | "invalid-state"
  | `unknown-${"check" | "command" | "game" | "key"}`
  | `too-${"few" | "many"}-faces`
  | "divides-by-zero"
  | "never-ends"
  | "impossible-face"
  // It is past a limit
  | "limit"
  | "rate"
  | `too-${"costly" | "large" | "long"}`
  | `too-many-${"dice" | "sides"}`
  // It may not be done, or not now
  | "forbidden"
  | "halted"
  | "late"
  | "clash"
  | "repeat"
  // What it needs is not there
  | "not-found"
  | "no-seat"
  | "no-table"
  | "offline"
  | "reload"
  // A file cannot be used
  | "unreadable"
  | "foreign"
  | "damaged"
  | "truncated"
  | "exists"
  | "newer-version"
  // The server failed
  | "unsaved"
  | "error"
  | "failed";

/** Input that Seance declines, with a message fit to show to whoever sent it. Any other error is a bug. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: RefusalCode;

  constructor(message: string, code: RefusalCode = "refused") {
    super(message);
    this.code = code;
  }
}
