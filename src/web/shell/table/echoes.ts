import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Narration further back than this has left the board. */
const RECENT = 12;
const TOLD = '[data-kind="story"], [data-kind="ending"]';

/** Somebody's speech is shown under their name, and logged after it. */
function wordsOf(line: Element): string {
  return line.querySelector(".words")?.textContent?.replace(/^[^:“]+: “/, "“") ?? "";
}

/** So much of a text must be in view for it to count as shown. */
const OPENING_PX = 48;

/** The innermost element that has all of these words. */
function holderOf(words: string, within: Element): Element | undefined {
  if (!within.textContent?.includes(words)) return undefined;
  for (const child of within.children) {
    const holder = holderOf(words, child);
    if (holder) return holder;
  }
  return within;
}

function isInView(holder: Element, pane: Element): boolean {
  const [text, box] = [holder.getBoundingClientRect(), pane.getBoundingClientRect()];
  const shown = Math.min(text.bottom, box.bottom) - Math.max(text.top, box.top);
  return text.height > 0 && shown >= Math.min(text.height - 1, OPENING_PX) && !holder.closest("details:not([open])");
}

function markEchoes(main: HTMLElement): void {
  const panes = [...main.querySelectorAll(".cue-words, .board")];
  const lines = [
    ...[...main.querySelectorAll(`.log :is(${TOLD})`)].slice(-RECENT),
    ...main.querySelectorAll(`.latest :is(${TOLD}, [data-kind="scene"])`),
  ];
  // Each is folded before any is measured, since folding it may be what gives the board room to show it.
  const folded = lines.map((line) => {
    const words = wordsOf(line);
    const holders = panes.map((pane) => holderOf(words, pane));
    line.toggleAttribute("data-echo", holders.some(Boolean));
    return { line, holders };
  });
  const unseen = folded.filter(({ holders }) => !panes.some((pane, i) => holders[i] && isInView(holders[i], pane)));
  for (const { line } of unseen) line.removeAttribute("data-echo");
}

/** It starts at the last roll or, with none, at the narration. Anything else is read for its end. */
function scrollLatest(latest: HTMLElement): void {
  const start =
    [...latest.querySelectorAll<HTMLElement>('[data-kind="roll"]')].at(-1) ??
    latest.querySelector<HTMLElement>(`:is(${TOLD}):not([data-echo])`);
  latest.scrollTo(0, start ? start.offsetTop - 4 : latest.scrollHeight);
}

/**
 * Keeps the log and the latest lines from repeating narration that is in view on the board or the stage. It goes by what is
 * drawn, so it holds for any board.
 */
export function useEchoes(ref: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    const main = ref.current;
    if (!main) return;
    let frame = 0;
    let shown = "";
    const look = (): void => {
      frame = 0;
      markEchoes(main);
      const latest = main.querySelector<HTMLElement>(".latest");
      const now = `${latest?.querySelectorAll("[data-echo]").length} ${latest?.textContent}`;
      if (latest && now !== shown) scrollLatest(latest);
      shown = now;
    };
    const observer = new MutationObserver(() => {
      frame ||= requestAnimationFrame(look);
    });
    observer.observe(main, { attributeFilter: ["hidden"], subtree: true, childList: true, characterData: true });
    frame = requestAnimationFrame(look);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, []);
}
