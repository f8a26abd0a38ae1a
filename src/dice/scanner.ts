import type { RefusalCode } from "../refusal.ts";
import { Refusal } from "../refusal.ts";
import { LARGEST_NUMBER } from "./limits.ts";

/** What keyboards, word processors and rulebooks put in place of the plain signs. */
const LOOKALIKES: Readonly<Record<string, string>> = { "−": "-", "–": "-", "—": "-", "×": "*", "÷": "/" };

/** Walks over a typed roll, passing spaces and letter case by. */
export class Scanner {
  /** The next character, in its plain lower-case form. Empty at the end. */
  next = "";
  /** Where `next` stands. */
  at = -1;
  /** Where the last thing that was taken ends. */
  end = 0;

  constructor(readonly text: string) {
    this.advance();
  }

  advance(): void {
    const { text } = this;
    this.end = this.at + 1;
    while (++this.at < text.length) {
      const code = text.charCodeAt(this.at);
      if (code === 32) continue;
      const character = text[this.at] as string;
      this.next = code > 32 && code < 127 && (code < 65 || code > 90) ? character : plain(character);
      if (this.next !== "") return;
    }
    this.at = text.length;
    this.next = "";
  }

  take(character: string): boolean {
    if (this.next !== character) return false;
    this.advance();
    return true;
  }

  /** A whole number, if one comes next. A space ends it, so `2d6 3` is never `2d63`. */
  number(): number | undefined {
    const start = this.at;
    let value: number | undefined;
    for (let digit = this.digit(); digit >= 0 && (value === undefined || this.at === this.end); digit = this.digit()) {
      value = (value ?? 0) * 10 + digit;
      this.advance();
    }
    if (value !== undefined && value > LARGEST_NUMBER) {
      this.refuse(`a number can be ${groupDigits(LARGEST_NUMBER)} at most.`, start, "too-large");
    }
    return value;
  }

  private digit(): number {
    const digit = this.next.length === 1 ? this.next.charCodeAt(0) - 48 : -1;
    return digit <= 9 ? digit : -1;
  }

  /** The word or sign that comes next, for a message. */
  quoted(): string {
    return `"${/^(\p{L}{1,20}|\d{1,20}|\P{Cc})/u.exec(this.text.slice(this.at))?.[0] ?? "?"}"`;
  }

  refuse(reason: string, at = this.at, code: RefusalCode = "malformed"): never {
    const before = [...this.text.slice(0, at).replace(/\s+/g, " ").trim()];
    const shown = before.length > 20 ? `…${before.slice(-20).join("")}` : before.join("");
    const place = shown ? `At character ${at + 1}, after "${shown}"` : "At the start";
    throw new Refusal(`${place}: ${reason}`, code);
  }
}

function plain(character: string): string {
  if (/[\s\u200b]/.test(character)) return "";
  // Only full-width forms are folded: ² is not a 2.
  return LOOKALIKES[character] ?? (/[！-～]/.test(character) ? character.normalize("NFKC") : character).toLowerCase();
}

/** `1,000`. `toLocaleString` would load all of Intl for it. */
export function groupDigits(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}
