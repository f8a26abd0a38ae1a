import { parseFaces } from "../../dice/roll.ts";
import { GM } from "../../engine/seat.ts";
import { Refusal } from "../../refusal.ts";
import type { Command } from "../../table/commands/index.ts";
import type { RollAudience } from "../../table/roll-audience.ts";

const SLASHES = new Map<string, RollAudience>([
  ["roll", "all"],
  ["r", "all"],
  ["gmroll", "gm"],
  ["gmr", "gm"],
  ["gr", "gm"],
  ["blindroll", "blind"],
  ["broll", "blind"],
  ["br", "blind"],
]);

/** Other tools' prefixes, a slipped finger, and the long names with no prefix at all: each was meant as a hidden roll. */
const HIDDEN = /^(?:[\\!.?;:+>$%&*-]+\s*(?:gm?r|br)|[^\p{L}\p{N}]*(?:gm ?|blind ?|b)roll)\s*(?:$|\(?\d*d[\d%])/iu;

/** Who may see a roll that is made while the chat box is set to whisper. `to` is that seat, or empty for all. */
export function audienceFor(wanted: RollAudience, to: string): RollAudience {
  return wanted === "all" && to ? "gm" : wanted;
}

/** The roll that a chat message asks for, if it starts with a slash. `to` is whom the box is set to whisper to. */
export function slashRoll(message: string, to: string): Extract<Command, { type: "roll" }> | undefined {
  const plain = message.replace(/^[\s\p{Cf}]+/u, "").replace(/^[／∕⁄]/, "/");
  const [, word, rest = ""] = /^\/[\s/]*([a-z]*)\s*(.*)$/is.exec(plain) ?? [];
  if (word === undefined) {
    if (!HIDDEN.test(plain)) return undefined;
    throw new Refusal("That looks like a hidden roll, so it was not sent. Write /gmroll or /blindroll, then dice.");
  }
  const wanted = SLASHES.get(word.toLowerCase());
  // A slip such as "/gmrol" or "/w" was meant to be private, so it must not go out as chat.
  if (!wanted) throw new Refusal(`There is no /${word.slice(0, 20)}. Write /roll, /gmroll or /blindroll, then dice.`);
  if (wanted === "all" && to && to !== GM)
    throw new Refusal("A roll cannot be whispered to a player. Choose All or the GM.");
  const audience = audienceFor(wanted, to);
  const [, dice, faces, label = ""] = /^((?:\d+\s*#)?[^#]*?)\bfaces\b:?([\d\s,+−-]*)(#.*)?$/is.exec(rest) ?? [];
  if (dice === undefined) return { type: "roll", notation: rest, audience };
  return { type: "roll", notation: dice + label, audience, faces: parseFaces(faces ?? "") };
}
