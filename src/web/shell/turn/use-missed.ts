import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Seated } from "../../../client/seated.ts";
import { readStored, writeStored } from "../../ui/stored.ts";
import { type TableHandle, wrote } from "../../ui/table.ts";

/** Fewer lines than this are on the screen anyway. */
const WORTH_TELLING = 4;

/** On a device that has not been here, as at a tunnel's new address, a person has read up to their own last doing. */
function lastRead(table: TableHandle, { lines }: Seated, name: string): number | undefined {
  const own = lines.findLast((line) => line.kind !== "notice" && wrote(table, line))?.seq;
  const stored = readStored<number>(name);
  return stored === undefined ? own : Math.max(stored, own ?? 0);
}

/** The last entry that this person saw before they were away, while there is enough after it to catch up on. */
export function useMissed(table: TableHandle, seated: Seated): [number | undefined, () => void] {
  const name = `read:${table.id}:${table.person}`;
  const [since, setSince] = useState<number>();
  const now = useRef({ table, seated });
  now.current = { table, seated };
  const read = useRef<number>();

  const comeBack = (from: number | undefined): void => {
    if (from === undefined || document.hidden) return;
    const missed = now.current.seated.lines.filter(({ seq }) => seq > from);
    if (missed.length >= WORTH_TELLING) setSince((earlier) => earlier ?? from);
  };
  const readOn = (): void => {
    if (!document.hidden) read.current = now.current.seated.seq;
  };
  useLayoutEffect(() => {
    setSince(undefined);
    read.current = lastRead(table, seated, name);
    const keep = (): void => writeStored(name, read.current);
    const shown = (): void => {
      if (document.hidden) keep();
      comeBack(read.current);
      readOn();
    };
    document.addEventListener("visibilitychange", shown);
    return () => {
      document.removeEventListener("visibilitychange", shown);
      keep();
    };
  }, [name]);
  // Each welcome moves `liveAfter`, so this covers a dropped connection too.
  useLayoutEffect(() => comeBack(read.current), [name, seated.liveAfter]);
  useLayoutEffect(readOn, [name, seated.seq]);
  return [since, () => setSince(undefined)];
}
