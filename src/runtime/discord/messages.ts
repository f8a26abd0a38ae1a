import { NOBODY, type SeatId } from "../../engine/seat.ts";
import { passageOf } from "../../table/chronicle/chronicle.ts";
import type { Entry } from "../../table/entry.ts";
import { linesOf, type ReadLine, readLog } from "../../table/log.ts";
import type { Room } from "../../table/room.ts";
import type { Message } from "./webhook.ts";

const LONGEST = 2_000;
/** Escaping may double a piece, and a name and its marks go before it. */
const PIECE = /[\s\S]{1,800}(?=\s|$)|[\s\S]{1,400}/gu;

/** `upTo` is the last entry that has been posted whole once this has. */
export interface Posting extends Message {
  upTo: number;
}

/** Gives the message that pings those of these seats who can be. */
export type Pinger = (seats: readonly SeatId[]) => Message | undefined;

/** Text that Discord shows as it was typed: no Markdown, link, mention or emoji code. */
export function escaped(text: string): string {
  return text.replace(/[\\*_~`|<>[\]#@:+-]|(?<=^\s*\d+)\./gm, "\\$&");
}

/** What a spectator reads of the story. Talk, and the table's own notices, stay at the table, but for an undo's. */
function isPosted({ kind, strikes, struck }: ReadLine): boolean {
  return !struck && (kind === undefined || strikes !== undefined);
}

function rowsOf(line: ReadLine, room: Room): string[] {
  const { strand, speaker, text } = passageOf(line, room.seats);
  const pieces = (text.match(PIECE) ?? []).map((piece) => escaped(piece.trim())).filter(Boolean);
  if (line.voice === "scene" || strand === "ending") return pieces.map((piece) => `**${piece}**`);
  if (strand !== "dice" && strand !== "story") return pieces.map((piece) => `-# ${piece}`);
  const named = speaker ? `**${escaped(speaker)}:** ` : "";
  return pieces.map((piece, i) => (i === 0 ? `${strand === "dice" ? "🎲 " : ""}${named}${piece}` : piece));
}

/** These entries in as few messages as hold them, and then a ping for anybody who was nudged. */
export function postingsOf(entries: readonly Entry[], room: Room, ping: Pinger): Posting[] {
  const lines = readLog(entries.flatMap((entry) => linesOf(entry, room, NOBODY)));
  const last = entries.at(-1)?.seq ?? 0;
  const postings: Posting[] = [];
  for (const line of lines.filter(isPosted)) {
    for (const row of rowsOf(line, room)) {
      const open = postings.at(-1);
      if (open && open.content.length + 1 + row.length <= LONGEST) open.content += `\n${row}`;
      else {
        if (open) open.upTo = line.seq - 1;
        postings.push({ content: row, upTo: last });
      }
    }
  }
  const nudge = ping(lines.flatMap(({ nudges }) => nudges ?? []));
  return nudge ? [...postings, { ...nudge, upTo: last }] : postings;
}
