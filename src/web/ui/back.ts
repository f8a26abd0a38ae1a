import { useLayoutEffect, useRef } from "preact/hooks";

// While anything is open over the page, the history has one more entry at the same address, which Back uses up.
// When the thing is closed some other way the entry stays, since going back would race with a link that closed it.

const open: { current(): void }[] = [];

const spareAddress = (): string | undefined => (history.state?.spare ? location.href : undefined);

let spare = spareAddress();

function keepSpare(): void {
  if (open.length === 0 || spareAddress()) return;
  history.pushState({ spare: true }, "");
  spare = location.href;
}

addEventListener("popstate", () => {
  const left = spare;
  spare = spareAddress();
  if (spare || left !== location.href) return;
  const top = open.at(-1);
  if (top) top.current();
  else history.back();
});

/** While this is `active` and on top, the browser's Back closes it and stays on the page. */
export function useBack(close: () => void, active = true): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!active) return;
    open.push(latest);
    keepSpare();
    return () => {
      open.splice(open.indexOf(latest), 1);
      // Whatever goes with it has gone by then.
      queueMicrotask(keepSpare);
    };
  }, [active]);
}
