import type { Browser, CDPSession, Locator, Page } from "@playwright/test";
import type { Relay } from "./relay.ts";
import { watchers } from "./watchers.ts";

/** Milliseconds a round trip, bytes a second, and how many times slower the CPU is. */
export interface Speed {
  latency: number;
  down: number;
  up: number;
  cpu: number;
}

/** Lighthouse's slow 4G and its phone. */
export const SLOW: Speed = { latency: 150, down: 1.6e6 / 8, up: 750e3 / 8, cpu: 4 };
export const NEAR: Speed = { latency: 0, down: -1, up: -1, cpu: 4 };
/** Round trips take so long, and all else so little, that the time counts them. */
export const DISTANT: Speed = { latency: 700, down: -1, up: -1, cpu: 1 };
const UNSLOWED: Speed = { ...NEAR, cpu: 1 };

const PATIENCE_MS = 30_000;
/** Longer than a tap shields its spot. */
const BETWEEN_TAPS_MS = 450;

interface Visit {
  ms: number;
  /** Of all that was asked for before the board was playable. */
  scriptBytes: number;
  bytes: number;
}

interface Tap {
  /** Milliseconds from the touch. */
  acknowledged: number;
  result: number;
  /** Which frame after the click shows that it was felt: 1 for the next. */
  frame: number;
  /** How many elements were added or changed by then, and how many the page has. */
  redrawn: number;
  elements: number;
}

declare global {
  var nextTap: Promise<Tap & { sent: boolean }>;
}

/** A phone, whose cache and storage start empty. */
export class Phone {
  private constructor(
    private readonly page: Page,
    private readonly devtools: CDPSession,
    private readonly relay: Relay,
  ) {}

  static async open(browser: Browser, relay: Relay): Promise<Phone> {
    const context = await browser.newContext({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await devtools.send("Network.enable");
    await page.addInitScript(watchers);
    return new Phone(page, devtools, relay);
  }

  async slowTo({ latency, down, up, cpu }: Speed): Promise<void> {
    const network = { offline: false, latency, downloadThroughput: down, uploadThroughput: up };
    await this.devtools.send("Network.emulateNetworkConditions", network);
    await this.devtools.send("Emulation.setCPUThrottlingRate", { rate: cpu });
    this.relay.latency = latency;
  }

  close(): Promise<void> {
    return this.page.context().close();
  }

  /** From following a link to a playable board. */
  async visit(path: string, speed: Speed): Promise<Visit> {
    const { page } = this;
    await page.goto("about:blank");
    await this.slowTo(speed);
    await page.goto(new URL(path, this.relay.url).href, { waitUntil: "commit" });
    const ms = await page.evaluate(
      (patience) =>
        Promise.race([playable, new Promise<never>((_, no) => setTimeout(no, patience, "No board was playable."))]),
      PATIENCE_MS,
    );
    // A file is listed only once it has all come.
    if (speed === SLOW) await page.waitForTimeout(speed.latency * 3);
    const files = await page.evaluate(() =>
      (performance.getEntries() as PerformanceResourceTiming[]).map(({ name, startTime, encodedBodySize = 0 }) => {
        return { name, startTime, size: encodedBodySize };
      }),
    );
    const before = files.filter(({ startTime }) => startTime < ms);
    const total = (some: typeof files): number => some.reduce((bytes, { size }) => bytes + size, 0);
    return { ms, bytes: total(before), scriptBytes: total(before.filter(({ name }) => name.endsWith(".js"))) };
  }

  /** Takes an action by touch. Of the tap that opens its form, if it has one, and the one that sends it, the slower counts. */
  async take(action: string): Promise<Tap> {
    const button = this.page.locator(`[data-action="${action}"]:not([aria-disabled="true"]):visible`);
    // A board may keep it behind a text that is read a page at a time, or folded away.
    for (let tries = 0; tries < 20 && (await button.count()) === 0; tries++) {
      await this.page.evaluate(() => {
        const onward = document.querySelector<HTMLElement>('.board button.primary[type="button"]:not([data-action])');
        if (onward?.checkVisibility()) onward.click();
        else for (const folded of document.querySelectorAll<HTMLDetailsElement>(".board details")) folded.open = true;
      });
      await this.page.waitForTimeout(100);
    }
    const first = await this.tap(button);
    if (first.sent) return first;
    const second = await this.tap(this.page.locator('dialog[open] [type="submit"]'));
    const worse = (measure: keyof Tap): number => Math.max(first[measure], second[measure]);
    return { ...second, acknowledged: worse("acknowledged"), result: worse("result"), frame: worse("frame") };
  }

  private async tap(controls: Locator): Promise<Tap & { sent: boolean }> {
    const control = controls.first();
    await control.scrollIntoViewIfNeeded();
    await this.page.waitForTimeout(BETWEEN_TAPS_MS);
    const { x, y } = await control.evaluate((button) => {
      globalThis.nextTap = new Promise((resolve) => {
        const time = async ({ timeStamp }: Event): Promise<void> => {
          const dialogs = (): number => document.querySelectorAll("dialog[open]").length;
          const open = dialogs();
          let sent = false;
          const answered = (): boolean => {
            const busy = document.querySelector('.table[aria-busy="true"]') !== null;
            sent ||= busy;
            return sent ? !busy : dialogs() > open;
          };
          const felt = (): boolean => button.hasAttribute("data-busy") || answered();
          const countRedrawn = watchRedrawn();
          const [frame, seen, done] = await Promise.all([framesUntil(felt), painted(felt), painted(answered)]);
          const elements = document.querySelectorAll("body *").length;
          resolve({
            acknowledged: seen - timeStamp,
            result: done - timeStamp,
            frame,
            redrawn: countRedrawn(),
            elements,
            sent,
          });
        };
        addEventListener("click", time, { capture: true, once: true });
      });
      const { left, top, width, height } = button.getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    });
    await this.page.touchscreen.tap(x, y);
    return this.page.evaluate(
      (patience) =>
        Promise.race([nextTap, new Promise<never>((_, no) => setTimeout(no, patience, "A tap did nothing."))]),
      PATIENCE_MS,
    );
  }

  /** A first visit to the site with no server, until it has all been kept. */
  async install(site: string): Promise<void> {
    await this.slowTo(UNSLOWED);
    await this.page.goto(site);
    await this.page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 120_000 });
  }

  /** On a later visit: from tapping Play now to the first thing that can be chosen. */
  async playNow(site: string, title: string): Promise<number> {
    await this.page.goto("about:blank");
    await this.slowTo(SLOW);
    await this.page.goto(site);
    const button = this.page.getByRole("article", { name: title }).getByRole("button", { name: "Play now" });
    return button.evaluate(async (playNow: HTMLElement) => {
      const start = performance.now();
      playNow.click();
      return (await painted(() => document.querySelector('[data-kind="scene"]') && isPlayable())) - start;
    });
  }
}
