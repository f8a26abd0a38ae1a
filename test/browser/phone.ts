import type { Locator, Page } from "@playwright/test";
import { expect, type Person } from "./people.ts";

export const SMALL_PHONE = { width: 360, height: 640 };

interface Wanted {
  /** What is happening. */
  text: Locator;
  /** The main thing to do about it. */
  choice: Locator;
  /** Also checks that nothing is cut off or out of reach at 320 px, and at 200% text size. */
  squeezed?: boolean;
}

/** Why an element cannot be seen whole where it is, if it cannot. */
function whyHidden(element: Element) {
  const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
  if (width === 0 || height === 0) return "it is not shown";
  if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
    return `it spans ${Math.round(left)},${Math.round(top)} to ${Math.round(right)},${Math.round(bottom)}`;
  // Inline words that wrap have a box for each line, and something else may follow the last.
  for (const line of element.getClientRects()) {
    const inset = Math.min(3, line.height / 2);
    for (const y of [line.top + inset, (line.top + line.bottom) / 2, line.bottom - inset]) {
      const found = document
        .elementsFromPoint(line.left + line.width / 2, y)
        .find((one) => !one.matches(".tap-shield"));
      if (!element.contains(found) && !(found?.contains(element) && getComputedStyle(element).display === "inline"))
        return `at y=${Math.round(y)} of ${Math.round(top)} to ${Math.round(bottom)} there is ${found?.cloneNode().outerHTML}`;
    }
  }
  return "";
}

/** Text under 12 px, as it is drawn, and inputs under 16, at which a phone zooms in. A die's number is part of its picture. */
function smallPrint() {
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set<string>();
  for (const element of within.querySelectorAll("*")) {
    const typed = element.matches(
      "textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=file])",
    );
    const words = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (!(typed || words) || element.closest(".sr-only, .die, title, option") || !element.checkVisibility()) continue;
    const matrix = element instanceof SVGGraphicsElement ? element.getScreenCTM() : undefined;
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    if (size < (typed ? 16 : 12) - 0.05) faults.add(`${size.toFixed(1)} px: ${element.outerHTML.slice(0, 100)}`);
  }
  return [...faults];
}

/** Panes that are wider than the screen, and controls that no scrolling brings under a finger. */
function outOfReach() {
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = [...document.querySelectorAll("html, .board, .dialog-body, .dock, .log, .stage, .top-bar")]
    .filter((pane) => pane.scrollWidth > pane.clientWidth + 1)
    .map((pane) => `too wide: ${pane.className || pane.tagName}`);
  const scrolled = [...document.querySelectorAll("*")].map((one) => [one, one.scrollLeft, one.scrollTop] as const);
  for (const control of within.querySelectorAll("button, a[href], summary, input, select, textarea")) {
    if (!control.checkVisibility({ visibilityProperty: true }) || control.closest(".sr-only, [inert]")) continue;
    // A question or a scene may cover the board until it is answered or folded away.
    if (control.closest(".board") && document.querySelector(".dock.asking, .stage:not([hidden]) .cue-words")) continue;
    const reached = (["center", "start", "end"] as const).some((block) => {
      control.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
      const { left, top, width, height } = control.getClientRects()[0];
      const stack = document.elementsFromPoint(left + width / 2, top + height / 2);
      const found = stack.find((one) => !one.matches(".tap-shield"));
      return control.contains(found) || control.closest("label")?.contains(found);
    });
    if (!reached) faults.push(`out of reach: ${control.outerHTML.slice(0, 140)}`);
  }
  for (const [one, left, top] of scrolled)
    if (one.scrollLeft !== left || one.scrollTop !== top) one.scrollTo(left, top);
  return faults;
}

async function shoot(page: Page, name: string) {
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, animations: "disabled" });
}

/**
 * At 360 by 640, the text and the choice are both wholly in view and uncovered as the page stands, and no print is too
 * small. The screen is left at that size. With `SHOTS=DIR`, saves `DIR/NAME-360x640.png`.
 */
export async function fitsPhone({ page }: Person, { text, choice, squeezed }: Wanted, name: string) {
  await page.setViewportSize(SMALL_PHONE);
  await Promise.all([text.waitFor(), choice.waitFor()]);
  await expect(page.locator("[data-arriving]")).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
  await shoot(page, `${name}-360x640`);
  expect.soft(await text.evaluate(whyHidden), `${name}: the text is in view`).toBe("");
  expect.soft(await choice.evaluate(whyHidden), `${name}: the choice is in view`).toBe("");
  expect.soft(await page.evaluate(smallPrint), `${name}: small print`).toEqual([]);
  if (!squeezed) return;

  await page.setViewportSize({ width: 320, height: 568 });
  await shoot(page, `${name}-320x568`);
  expect.soft(await page.evaluate(outOfReach), `${name} at 320 px`).toEqual([]);
  await page.setViewportSize(SMALL_PHONE);
  const setTextSize = (size: string) =>
    page.evaluate((to) => document.documentElement.style.setProperty("font-size", to), size);
  await setTextSize("200%");
  await shoot(page, `${name}-large-text`);
  expect.soft(await page.evaluate(outOfReach), `${name} at 200% text size`).toEqual([]);
  await setTextSize("");
}
