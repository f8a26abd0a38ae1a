import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { deviceStorage } from "./storage.ts";

const PREFIX = "seance:";

const listeners = new Set<(name: string) => void>();

function announce(name: string): void {
  for (const listener of listeners) listener(name);
}

// Another tab's writes.
addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && announce(key.slice(PREFIX.length)));

export function readStored<T>(name: string): T | undefined {
  const text = deviceStorage.getItem(PREFIX + name);
  return text === null ? undefined : (JSON.parse(text) as T);
}

export function writeStored(name: string, value: unknown): void {
  if (value === undefined) deviceStorage.removeItem(PREFIX + name);
  else deviceStorage.setItem(PREFIX + name, JSON.stringify(value));
  announce(name);
}

/** The names that start so, in order. */
export function storedNames(start: string): string[] {
  const keys = deviceStorage.keys().filter((key) => key.startsWith(PREFIX + start));
  return keys.map((key) => key.slice(PREFIX.length)).sort();
}

/** What `read` finds in storage, read again whenever a name that starts so is written. */
export function useFromStorage<T>(start: string, read: () => T): T {
  const [writes, setWrites] = useState(0);
  useLayoutEffect(() => {
    const listener = (name: string): void => {
      if (name.startsWith(start)) setWrites((count) => count + 1);
    };
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [start]);
  return useMemo(read, [start, writes]);
}

/** State that this device keeps across reloads. Setting `undefined` forgets it. */
export function useStored<T>(name: string): [T | undefined, (value: T | undefined) => void] {
  return [useFromStorage(name, () => readStored<T>(name)), (value) => writeStored(name, value)];
}
