import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { holdTap } from "./tap-guard.ts";

export interface Task {
  busy: boolean;
  /** Why the last try failed, ready to show. */
  problem: JSX.Element | null;
  /** Does the work unless it is already under way. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** For a button that calls the server. */
export function useTask(): Task {
  const running = useRef(false);
  const [{ busy, message }, setState] = useState<{ busy?: boolean; message?: string }>({});
  return {
    busy: busy ?? false,
    problem: message ? (
      <p class="problem" role="alert">
        {message}
      </p>
    ) : null,
    async run(work) {
      if (running.current) return;
      running.current = true;
      setState({ busy: true });
      const done = work();
      holdTap(done);
      setState(
        await done.then(
          () => ({}),
          (error: Error) => ({ message: error.message }),
        ),
      );
      running.current = false;
    },
  };
}
