/** As much of `Storage` as Seance needs. */
export interface TextStore {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
  keys(): string[];
}

function inMemory(): TextStore {
  const texts = new Map<string, string>();
  return {
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => void texts.set(key, text),
    removeItem: (key) => void texts.delete(key),
    keys: () => [...texts.keys()],
  };
}

/** With site data blocked, so much as naming the browser's storage throws. */
function storageNamed(name: "localStorage" | "sessionStorage"): TextStore | undefined {
  try {
    const storage = window[name];
    return {
      getItem: storage.getItem.bind(storage),
      setItem: storage.setItem.bind(storage),
      removeItem: storage.removeItem.bind(storage),
      keys: () => Object.keys(storage),
    };
  } catch {
    return undefined;
  }
}

const lasting = storageNamed("localStorage");

/** Nothing then outlasts the page. */
export const isStorageBlocked = lasting === undefined;
export const deviceStorage = lasting ?? inMemory();
export const windowStorage = storageNamed("sessionStorage") ?? inMemory();
