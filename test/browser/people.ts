import { readFileSync } from "node:fs";
import type { Browser, Locator, Page } from "@playwright/test";
import type { ServerProcess } from "../support/process.ts";
import { test as base, expect } from "./server.ts";

export { expect, insecure } from "./server.ts";

export const PHONE = { width: 360, height: 740 };
export const LAPTOP = { width: 1280, height: 800 };

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** The browser is told that these names are on loopback. */
const OWN_ADDRESS = /^(https?:\/\/(127\.0\.0\.1|seance\.test|[\w-]+\.trycloudflare\.com)[:/]|data:|blob:)/;

/** Somebody at a browser of their own. */
export class Person {
  /** Uncaught errors, blocked content and requests to other hosts. A test fails if there are any. */
  readonly faults: string[] = [];
  /** Every byte that the socket has brought. */
  received = "";
  /** After `useNetwork`: how long each reply is delayed, and whether all that is sent vanishes with no error. */
  readonly network = { delay: 0, cut: false };

  constructor(readonly page: Page) {
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on("console", (message) => {
      const offline = /WebSocket connection|Failed to load resource/.test(message.text());
      if (message.type() === "error" && !offline) this.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!OWN_ADDRESS.test(request.url())) this.faults.push(request.url());
    });
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        this.received += payload;
      }),
    );
  }

  get board() {
    return this.page.locator(".board");
  }

  /** The open question, or whom the table waits for. */
  get dock() {
    return this.page.locator(".dock");
  }

  get dialog() {
    return this.page.locator("dialog[open]").last();
  }

  /** On a phone it is out of sight, but `toContainText` still reads it. */
  get log() {
    return this.page.locator(".log");
  }

  button(name: string | RegExp, within = this.page.locator("body")) {
    return within.getByRole("button", { name, exact: typeof name === "string" }).first();
  }

  /** Presses a button in the open dialog if there is one, else on the page, and waits until all is saved. */
  async tap(name: string | RegExp) {
    await this.button(name, (await this.dialog.count()) > 0 ? this.dialog : undefined).click();
    await this.saved();
  }

  /** Presses buttons of the open question, in order. */
  async answer(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name, this.dock).click();
    await this.saved();
  }

  /** Undoes the last action or, where that needs leave, asks the GM. */
  async undo() {
    await this.tap("Undo");
    await this.tap(/^(Undo it|Ask the GM)$/);
  }

  async saved() {
    await expect(this.page.locator('[aria-busy="true"]')).toHaveCount(0);
  }

  /** Reloads the page with its socket passing through `network`, whose replies come `delay` ms late. */
  async useNetwork(delay = 300) {
    const { network, page } = this;
    network.delay = delay;
    await page.routeWebSocket(/socket$/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => network.cut || server.send(message));
      server.onMessage((message) => setTimeout(() => network.cut || socket.send(message), network.delay));
    });
    await page.reload();
    await this.board.waitFor();
  }

  /** Taps one spot of the screen twice, whatever is there the second time. */
  async doubleTap(control: Locator, apart = 250) {
    await control.click({ trial: true });
    const box = await control.boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const { touchscreen, mouse } = this.page;
    const press = () => (this.page.viewportSize().width < 500 ? touchscreen.tap(x, y) : mouse.click(x, y));
    await Promise.all([press(), new Promise((resolve) => setTimeout(resolve, apart)).then(press)]);
    await this.saved();
  }

  loadFile(yaml: string) {
    return this.choose("Load a file", "sheet.yaml", Buffer.from(yaml));
  }

  async openPanel(title: string) {
    await this.tap("More");
    await this.tap(new RegExp(`^${title}`));
  }

  /** Gives a file to the button that asks for one. */
  async choose(button: string | RegExp, name: string, buffer: Buffer, mimeType = "") {
    const asked = this.page.waitForEvent("filechooser");
    await this.tap(button);
    await (await asked).setFiles({ name, mimeType, buffer });
  }

  async download(button: string) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(button)]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async say(words: string, to?: string) {
    if (to) await this.page.getByLabel("To", { exact: true }).selectOption({ label: to });
    await this.page.getByLabel("Message", { exact: true }).fill(words);
    await this.page.getByLabel("Message", { exact: true }).press("Enter");
  }

  async useRealDice(on = true) {
    await this.tap("More");
    await this.dialog.getByLabel("I roll real dice").click();
    await this.saved();
    await expect(this.dialog.getByLabel("I roll real dice")).toBeChecked({ checked: on });
    await this.tap("Close");
  }

  /** Types the faces that the open prompt asks for. A function gets the number of dice. */
  async throws(faces: number[] | ((count: number) => number[])) {
    const box = this.dock.getByLabel("The faces, in order");
    await box.waitFor();
    const typed = Array.isArray(faces) ? faces : faces(await this.dock.locator(".die").count());
    await box.fill(typed.join(" "));
    await this.answer("Use these");
  }

  /** Axe finds nothing, and nothing is wider than the screen. With `SHOTS=DIR`, saves `DIR/NAME-WIDTH.png` first. */
  async inspect(name: string) {
    const { page } = this;
    await expect(page.getByText("Loading…", { exact: true })).toHaveCount(0);
    if (process.env.SHOTS)
      await page.screenshot({ path: `${process.env.SHOTS}/${name}-${page.viewportSize()?.width}.png` });
    // Loading axe costs more than running it.
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
    const violations = await page.evaluate(async () => {
      // Behind an open dialog, the page is inert.
      const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      return (await window.axe.run(within, { resultTypes: ["violations"], preload: false })).violations;
    });
    expect
      .soft(
        violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
        ),
        name,
      )
      .toEqual([]);
    const overflowing = await page.evaluate(() =>
      [...document.querySelectorAll("html, .board, .dialog-body, .dock, .log")]
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .map((element) => element.className || element.tagName),
    );
    expect.soft(overflowing, `${name} is wider than the screen`).toEqual([]);
  }
}

class People {
  readonly all: Person[] = [];

  constructor(
    private readonly browser: Browser,
    private readonly server: ServerProcess,
  ) {}

  async open(url: string, viewport = LAPTOP) {
    const context = await this.browser.newContext({ viewport, hasTouch: viewport.width < 500 });
    const person = new Person(await context.newPage());
    this.all.push(person);
    await person.page.goto(url);
    return person;
  }

  /** Opens the same page again, on the same device. */
  async secondWindow({ page }: Person) {
    const person = new Person(await page.context().newPage());
    this.all.push(person);
    await person.page.goto(page.url());
    await person.board.waitFor();
    return person;
  }

  /** Makes a table, and sits its GM and owner down at it. */
  async gm(game: string, made = {}, viewport = LAPTOP) {
    const table = await this.server.makeTable(game, made);
    const gm = await this.open(`${this.server.url}t/${table.id}#key=${table.keys.join()}`, viewport);
    await gm.board.waitFor();
    return { gm, table, invite: `${this.server.url}t/${table.id}#invite=${table.invite}` };
  }

  /** Follows an invite link, types a name and joins. */
  async player(invite: string, name: string, viewport = LAPTOP) {
    const person = await this.open(invite, viewport);
    await person.page.getByLabel("Your name").fill(name);
    await person.tap(/^Join as/);
    await person.board.waitFor();
    return person;
  }
}

export const test = base.extend<{ people: People }>({
  people: async ({ browser, server }, use) => {
    const people = new People(browser, server);
    await use(people);
    for (const { page } of people.all) await page.context().close();
    expect(people.all.flatMap(({ faults }) => faults)).toEqual([]);
  },
});
