import type { Browser, Page } from "@playwright/test";

/** Lighthouse's slow 4G, in bytes a second and milliseconds a round trip. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** A phone with an empty cache and a quarter of this CPU. */
async function phone(browser: Browser, slowNetwork: boolean): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  if (slowNetwork) await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await page.addInitScript(watchers);
  return page;
}

declare global {
  /** The time of the first frame after `seen` is true. */
  function painted(seen: () => unknown): Promise<number>;
}

function watchers(): void {
  globalThis.painted = (seen) =>
    new Promise((resolve) => {
      const look = (): void => {
        if (!seen()) return;
        observer.disconnect();
        // A task queued from a frame's callback runs once that frame has been painted.
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    });
}

/** From following an invite link to seeing the board, for somebody who types their name in no time. */
export async function joining(browser: Browser, invite: string): Promise<{ ms: number; scriptBytes: number }> {
  const page = await phone(browser, true);
  await page.goto(invite, { waitUntil: "commit" });
  const result = await page.evaluate(async () => {
    await painted(() => document.querySelector(".door input"));
    const name = document.querySelector(".door input") as HTMLInputElement;
    name.value = "Ann";
    name.dispatchEvent(new Event("input"));
    await new Promise((resolve) => setTimeout(resolve));
    name.form?.requestSubmit();
    const ms = await painted(() => document.querySelector(".board") && !document.querySelector(".board .waiting"));
    const files = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
    const scripts = files.filter((file) => file.name.endsWith(".js"));
    return { ms, scriptBytes: scripts.reduce((bytes, file) => bytes + file.encodedBodySize, 0) };
  });
  await page.context().close();
  return result;
}

export async function seated(browser: Browser, link: string): Promise<Page> {
  const page = await phone(browser, false);
  await page.goto(link);
  return page;
}

/** Takes an action, and gives its slowest tap: the one that opens its form, if it has one, or the one that sends it. */
export async function tapping(page: Page, action: string): Promise<number> {
  const selector = `.board [data-action="${action}"]:not([aria-disabled="true"])`;
  await page.locator(selector).first().waitFor();
  return page.evaluate(async (wanted) => {
    const settle = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, 150));
    await settle();
    const newest = (): unknown => document.querySelector(".log li:last-child");
    const before = newest();
    const done = (): unknown => newest() !== before && document.querySelector('[aria-busy="false"]');
    const tap = async (button: string, seen: () => unknown): Promise<number> => {
      const start = performance.now();
      (document.querySelector(button) as HTMLElement).click();
      return (await painted(seen)) - start;
    };
    const first = await tap(wanted, () => done() || document.querySelector("dialog[open]"));
    if (done()) return first;
    await settle();
    return Math.max(first, await tap('dialog[open] [type="submit"]', done));
  }, selector);
}

/** On a second visit to the site with no server: from tapping Play now to the first thing that can be chosen. */
export async function playingNow(browser: Browser, site: string, title: string): Promise<number> {
  const page = await phone(browser, true);
  await page.goto(site);
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 120_000 });
  await page.reload();
  const button = page.getByRole("article", { name: title }).getByRole("button", { name: "Play now" });
  const ms = await button.evaluate(async (playNow: HTMLElement) => {
    const start = performance.now();
    playNow.click();
    const choice = ':is(.board, .stage) [data-action]:not([aria-disabled="true"]), .stage .choice, .dock.asking';
    const begun = (): unknown => document.querySelector('.log [data-kind="scene"]') && document.querySelector(choice);
    return (await painted(begun)) - start;
  });
  await page.context().close();
  return ms;
}
