import { ALL } from "../engine/seat.ts";
import { notice } from "./command.ts";
import type { Entry } from "./entry.ts";
import type { Table } from "./table.ts";

// How both stores write and read their rows' JSON. What has been damaged there never stops the rest from being read.

function parsed<T>(json: string): T | undefined {
  try {
    return JSON.parse(json) as T;
  } catch {
    return undefined;
  }
}

/** A title or a message. */
export function readWords(json: string): string {
  const words = parsed<unknown>(json);
  return typeof words === "string" ? words : "(These words were damaged in storage.)";
}

/** Stands in the log for an entry that cannot be read. */
export function damagedEntry(seq: number, { at = 0, version = 0 }: Partial<Entry> = {}): Entry {
  const text = `Entry ${seq} of this log was damaged in storage. What it did, and what followed from that, may be missing.`;
  return { seq, at, version, type: "damaged", lines: [notice(ALL, text)] };
}

/** An imported log may have a stand-in whose effect was worked out, and that is an entry like any other. */
export function isLost({ type, base, room, changes }: Entry): boolean {
  return type === "damaged" && !base && !room && !changes;
}

export function readEntries(rows: readonly { seq: number; body: string; text?: string }[]): Entry[] {
  const entries = rows.map(({ seq, body, text }) => {
    const entry = parsed<Entry>(body);
    if (entry?.seq !== seq || entry.type === undefined || entry.at === undefined || entry.version === undefined)
      return undefined;
    if (text !== undefined) entry.text = text;
    return entry;
  });
  return rows.map(
    ({ seq, text }, i) => entries[i] ?? { ...damagedEntry(seq, entries[i - 1] ?? entries.find(Boolean)), text },
  );
}

/** FNV-1a, over UTF-16 units. */
function checksum(text: string): number {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return sum >>> 0;
}

export function snapshotBody(table: Table): string {
  const fields = JSON.stringify(table).slice(1);
  return `{"check":${checksum(fields)},${fields}`;
}

/** Nothing, if it is damaged. Older snapshots have no checksum. */
export function readSnapshot({ seq, body }: { seq: number; body: string }): Table | undefined {
  const [head, sum] = /^\{"check":(\d+),/.exec(body) ?? ["{"];
  const fields = body.slice(head.length);
  if (sum !== undefined && Number(sum) !== checksum(fields)) return undefined;
  const table = parsed<Table>(`{${fields}`);
  return table?.seq === seq && table.room && table.deeds && "state" in table ? table : undefined;
}
