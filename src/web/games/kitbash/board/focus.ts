import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Takes the keyboard's place when it has been lost, as it is when the button last pressed goes away. */
export function useStrayFocus(change?: unknown): RefObject<HTMLElement> {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  }, [change]);
  return ref;
}
