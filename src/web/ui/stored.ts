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

/** Hears of each write to a name that starts so, until the function that it gives is called. */
export function watchStored(start: string, written: () => void): () => void {
  const listener = (name: string): unknown => name.startsWith(start) && written();
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
