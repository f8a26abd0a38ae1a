import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { readStored, watchStored, writeStored } from "./stored.ts";

/** What `read` finds in storage, read again whenever a name that starts so is written. */
export function useFromStorage<T>(start: string, read: () => T): T {
  const [writes, setWrites] = useState(0);
  useLayoutEffect(() => watchStored(start, () => setWrites((count) => count + 1)), [start]);
  return useMemo(read, [start, writes]);
}

/** State that this device keeps across reloads. Setting `undefined` forgets it. */
export function useStored<T>(name: string): [T | undefined, (value: T | undefined) => void] {
  return [useFromStorage(name, () => readStored<T>(name)), (value) => writeStored(name, value)];
}
