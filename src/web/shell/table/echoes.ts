import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BESIDE_THE_BOARD } from "../../ui/wide.ts";
import { coverCutRows } from "./cut-rows.ts";

/** Narration further back than this has left the board. */
const RECENT = 12;
const TOLD = '[data-kind="story"], [data-kind="ending"]';

/** A name that leads a line, as in `Attic. Dust…` or `Edith: “Tea?”`. A board has it apart, as a heading. */
const LEAD = /^([^:“]{1,60}(?=: “)|[^.]{1,60})[.:] /;

/** The words to look for in a pane that has this text, if it tells the whole of the line. */
function repeatedIn(text: string, line: string): string | undefined {
  if (text.includes(line)) return line;
  const [lead = "", name = ""] = LEAD.exec(line) ?? [];
  return lead && text.includes(name) && text.includes(line.slice(lead.length)) ? line.slice(lead.length) : undefined;
}

/** So much of a text must be in view for it to count as shown. */
const OPENING_PX = 48;

/** The innermost element that has all of these words. */
function holderOf(words: string, within: Element): Element {
  const child = [...within.children].find(({ textContent }) => textContent?.includes(words));
  return child ? holderOf(words, child) : within;
}

function isInView(holder: Element, pane: Element): boolean {
  const [text, box] = [holder.getBoundingClientRect(), pane.getBoundingClientRect()];
  const shown = Math.min(text.bottom, box.bottom) - Math.max(text.top, box.top);
  return text.height > 0 && shown >= Math.min(text.height - 1, OPENING_PX) && !holder.closest("details:not([open])");
}

function markEchoes(main: HTMLElement, lines: readonly Element[]): void {
  const panes = lines.length > 0 ? [...main.querySelectorAll(".cue-words, .board")] : [];
  const texts = panes.map(({ textContent }) => textContent ?? "");
  // Each is folded before any is measured, since folding it may be what gives the board room to show it.
  const folded = lines.map((line) => {
    const told = line.querySelector(".words")?.textContent ?? "";
    const holders = panes.map((pane, i) => {
      const words = repeatedIn(texts[i] ?? "", told);
      return words ? holderOf(words, pane) : undefined;
    });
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

/** A die is not where it will lie until it has tumbled. */
const MOVES_ROWS = ["scroll", "animationend"];

/**
 * Keeps the log and the latest lines from repeating narration that is in view on the board or the stage. It goes by what is
 * drawn, so it holds for any board.
 */
export function useEchoes(ref: RefObject<HTMLElement>, pane: string): void {
  useLayoutEffect(() => {
    const main = ref.current;
    if (!main) return;
    const wide = matchMedia(BESIDE_THE_BOARD);
    let frame = 0;
    let shown = "";
    const look = (): void => {
      frame = 0;
      const told = wide.matches ? `.log :is(${TOLD})` : `.latest :is(${TOLD}, [data-kind="scene"])`;
      const recent = [...main.querySelectorAll(told)].slice(-RECENT);
      markEchoes(main, [...new Set([...recent, ...main.querySelectorAll("[data-echo]")])]);
      const latest = main.querySelector<HTMLElement>(".latest");
      const now = `${latest?.querySelectorAll("[data-echo]").length} ${latest?.textContent}`;
      if (latest && !wide.matches && now !== shown) scrollLatest(latest);
      shown = now;
      if (latest && !wide.matches) coverCutRows(latest);
    };
    const soon = (): void => {
      frame ||= requestAnimationFrame(look);
    };
    const observer = new MutationObserver(soon);
    const strip = main.querySelector<HTMLElement>(".latest");
    const cover = (): unknown => strip && coverCutRows(strip);
    const sizes = new ResizeObserver(cover);
    if (strip) sizes.observe(strip);
    for (const event of MOVES_ROWS) strip?.addEventListener(event, cover);
    addEventListener("resize", soon);
    observer.observe(main, { attributeFilter: ["hidden"], subtree: true, childList: true, characterData: true });
    soon();
    return () => {
      observer.disconnect();
      sizes.disconnect();
      for (const event of MOVES_ROWS) strip?.removeEventListener(event, cover);
      removeEventListener("resize", soon);
      cancelAnimationFrame(frame);
    };
  }, [pane]);
}
