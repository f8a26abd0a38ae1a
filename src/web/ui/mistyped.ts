import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * Whether a box within an element holds what its control would not take. The control's value is then an earlier
 * one, so nothing should be worked out from it.
 */
export function useMistyped<E extends HTMLElement>(): [within: RefObject<E>, mistyped: boolean] {
  const within = useRef<E>(null);
  const [mistyped, setMistyped] = useState(false);
  useLayoutEffect(() => {
    const element = within.current;
    if (!element) return;
    const observer = new MutationObserver(() => setMistyped(element.querySelector('[aria-invalid="true"]') !== null));
    observer.observe(element, { subtree: true, childList: true, attributeFilter: ["aria-invalid"] });
    return () => observer.disconnect();
  }, []);
  return [within, mistyped];
}

export const MISTYPED = "A number is out of its range. Correct it first.";

/** A browser refuses to send a form with such a box, but can only point at one that is in sight. */
export function unfoldMistyped(): void {
  const unfold = ({ target }: Event): void => {
    for (const fold of document.querySelectorAll("details")) if (fold.contains(target as Node)) fold.open = true;
  };
  addEventListener("invalid", unfold, true);
}
