import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { type Driver, SCREEN } from "./driver.ts";

const AIMED = "[data-aimed]";
const SOON = { intervals: [50], timeout: 45_000 };

/** In the page: marks the first control that fits, looking only in the open dialog if there is one. */
function aim(selectors: string[], words: string) {
  document.querySelector("[data-aimed]")?.removeAttribute("data-aimed");
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("#app");
  const control = selectors
    .flatMap((selector) => [...within.querySelectorAll(selector)])
    .filter((one) => one.matches("[type=file]") || one.getClientRects().length > 0)
    .filter((one) => !one.matches(":disabled, [aria-disabled=true], details:not([open]) > :not(summary) *"))
    .find((one) => new RegExp(words).test((one.getAttribute("aria-label") ?? one.textContent).trim()));
  if (!control) return `missing from: ${within.textContent.slice(0, 2000)}`;
  control.setAttribute("data-aimed", "");
  if (control.matches("[type=file]")) return "in reach";
  control.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const top = document.elementFromPoint(x + width / 2, y + height / 2);
  return control.contains(top) ? "in reach" : `“${control.textContent}” is under ${top?.outerHTML.slice(0, 200)}`;
}

function listenForFaults() {
  window.faults ??= [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => window.faults.push(`Blocked: ${blockedURI}`));
  console.error = (...parts) => window.faults.push(parts.join(" "));
}

/** Somebody with a phone's screen, in a browser that Playwright cannot drive. */
export class Visitor {
  constructor(
    readonly driver: Driver,
    private readonly name: string,
    private readonly home: string,
  ) {}

  async open(url: string) {
    await this.hasNoFaults();
    await this.driver.open("about:blank");
    await this.driver.open(url);
    await this.driver.run(listenForFaults);
  }

  async hasNoFaults() {
    expect(await this.driver.run(() => window.faults ?? [])).toEqual([]);
  }

  /** The words of all that fits, in sight or not. */
  texts(selector: string) {
    return this.driver.run((all) => [...document.querySelectorAll(all)].map((one) => one.textContent), selector);
  }

  async sees(selector: string, words: string | RegExp = /\S/) {
    await expect.poll(async () => (await this.texts(selector)).join("\n"), SOON).toMatch(words);
  }

  /** Clicks the first of `controls` that has these words, once nothing covers it. */
  async tap(words: RegExp, controls = ["button, a, summary"]) {
    await expect(async () => {
      await this.aim(controls, words);
      await this.driver.click(AIMED);
    }).toPass(SOON);
  }

  async type(box: string, text: string) {
    await expect(() => this.aim([box])).toPass(SOON);
    await this.driver.type(AIMED, text);
  }

  async say(words: string) {
    await this.tap(/^Log/);
    await this.type("[aria-label=Message]", words);
    await this.tap(/^Send$/);
  }

  async upload(name: string, bytes: Buffer) {
    writeFileSync(join(this.home, name), bytes);
    await expect(() => this.aim(["[type=file]"])).toPass(SOON);
    await this.driver.upload(AIMED, join(this.home, name));
  }

  /** Presses a button, and gives the file that the browser then writes. */
  async download(button: RegExp) {
    const folder = join(this.home, "Downloads");
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    await this.tap(button);
    // While it is being written, it has a second name or a longer one.
    const isWhole = (names: string[]) => names.length === 1 && !/\.(part|wkdownload)$/.test(names[0]);
    await expect.poll(() => isWhole(readdirSync(folder)), SOON).toBe(true);
    const [name] = readdirSync(folder);
    return { name, bytes: readFileSync(join(folder, name)) };
  }

  /** Nothing is wider than the screen. With `SHOTS=DIR`, saves `DIR/ENGINE-NAME.png` first. */
  async inspect(name: string) {
    const { driver } = this;
    if (process.env.SHOTS) writeFileSync(`${process.env.SHOTS}/${this.name}-${name}.png`, await driver.screenshot());
    const measured = await driver.run(() => ({
      width: innerWidth,
      overflowing: [...document.querySelectorAll("html, .board, .dialog-body, .dock, .log")]
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .map((element) => element.className || element.tagName),
    }));
    expect.soft(measured, name).toEqual({ width: SCREEN.width, overflowing: [] });
  }

  private async aim(controls: string[], words = /(?:)/) {
    expect(await this.driver.run(aim, controls, words.source), `${controls} ${words}`).toBe("in reach");
  }
}
