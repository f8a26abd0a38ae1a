import { type ComponentType, createContext, type JSX } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  value?: T;
  error?: Error;
}

/** Runs `load` when `key` changes. An earlier value stays until the next one arrives. */
export function useLoaded<T>(load: () => Promise<T>, key: unknown = 0): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: Error) => wanted && setLoaded({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded;
}

const SETTLE_MS = 1_500;

export const OfflineContext = createContext(false);

/**
 * Becomes true once the first screen has had the network to itself. Never in an outage, since a browser does not try
 * again for a script that it failed to fetch.
 */
export function useSettled(): boolean {
  const offline = useContext(OfflineContext);
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    if (offline) return;
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [offline]);
  return settled;
}

export function Waiting({ error, children = "Loading…" }: { error?: Error; children?: string }): JSX.Element {
  if (!error) {
    return (
      <p class="waiting" role="status">
        {children}
      </p>
    );
  }
  return (
    <div class="empty" role="alert">
      <p>{error.name === "Refusal" ? error.message : "That did not load. Check your connection."}</p>
      <button type="button" class="button" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  );
}

/** A component whose code is fetched when it is first shown. A `quiet` one shows nothing meanwhile. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>, quiet = false): ComponentType<P> {
  let Known: ComponentType<P> | undefined;
  return (props: P): JSX.Element | null => {
    const { error } = useLoaded(async () => {
      Known = await load();
    });
    if (Known) return <Known {...props} />;
    return quiet && !error ? null : <Waiting error={error} />;
  };
}
