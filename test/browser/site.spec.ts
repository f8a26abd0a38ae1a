import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { staticSite } from "../support/static-site.ts";
import { test as base, expect, type Person, PHONE } from "./people.ts";

const test = base.extend({
  site: async ({ serveArgs: _ }, use) => {
    const site = await staticSite();
    await use(site);
    site.stop();
  },
});

const isKept = (me: Person) => me.page.waitForFunction(() => navigator.serviceWorker.controller);

async function playNow(me: Person, game: string) {
  await me.button("Play now", me.page.getByRole("article", { name: new RegExp(game) })).click();
  await me.board.waitFor();
}

for (const game of ["Sad Place", "Kitbash", "Ghostlight", "New Ghost Busters"]) {
  test(`with the network cut, ${game} is played to an ending`, async ({ people, site }) => {
    const me = await people.open(site.url, PHONE);
    await isKept(me);
    site.stop();
    await playNow(me, game);
    // Bots leave time for reading, which a test does not need.
    for (const worker of me.page.workers()) {
      await worker.evaluate(() => {
        const wait = setTimeout;
        globalThis.setTimeout = (work, ms) => wait(work, ms < 5_000 ? 0 : ms);
      });
    }
    await me.tap(/^Seats/);
    await me.dialog
      .getByRole("listitem")
      .filter({ hasText: "you" })
      .getByRole("button", { name: "Give to a bot" })
      .click();
    await me.dialog.locator(".choice").first().click();
    await me.tap("Close");
    await me.page.getByText("This table lives only in this browser").waitFor({ timeout: 90_000 });
    await me.inspect(`site-ending-${game.split(" ")[0]}`);
    await me.page.reload();
    await expect(me.log.locator('[data-kind="ending"]').first()).toBeAttached();
  });
}

test("a tab that is killed in mid-action loses and doubles nothing, and the table goes to a server and back", async ({
  people,
  site,
  server,
}) => {
  const first = await people.open(site.url);
  await isKept(first);
  await first.inspect("site-home");
  await first.button("New table", first.page.getByRole("article", { name: /Sad Place/ })).click();
  await first.dialog.getByLabel("Your name").fill("Morgan");
  await first.dialog.locator('[type="submit"]').click();
  await first.board.waitFor();
  await first.tap(/^Seats/);
  await first.dialog.getByText("Invite friends on their own devices").click();
  await first.dialog.getByText("Add somebody on this screen").click();
  await first.inspect("site-invite");
  await first.dialog.getByLabel("Name", { exact: true }).fill("Ann");
  await first.tap(/^Join as/);
  await expect(first.page.getByRole("banner")).toContainText("Ann");
  const second = await people.secondWindow(first);
  await second.tap(/^Seats/);
  await second.dialog
    .getByRole("listitem")
    .filter({ hasText: "Morgan" })
    .getByRole("button", { name: /^Switch/ })
    .click();
  await second.button("Open the house").click();
  await second.tap("Open the house");
  await first.useRealDice();
  await first.tap(/^Poltergeist/);
  await first.page.getByRole("region", { name: "Your move" }).waitFor();

  // Both tabs write at once, and then one dies with a message on its way.
  await Promise.all(
    [first, second].map(async (tab, i) => {
      for (let n = 0; n < 3; n++) await tab.say(`tab${i} word${n}`);
    }),
  );
  for (const tab of [first, second]) await expect(tab.log.getByText(/tab\d word\d/)).toHaveCount(6);
  await first.page.evaluate(() => {
    const box = document.querySelector(".talk textarea, .talk input");
    box.value = "last words";
    box.dispatchEvent(new Event("input"));
    return new Promise((resolve) => setTimeout(() => resolve(box.form.requestSubmit())));
  });
  await first.page.close();
  await second.tap(/^Seats/);
  await second.dialog
    .getByRole("listitem")
    .filter({ hasText: "Ann" })
    .getByRole("button", { name: /^Switch/ })
    .click();
  await expect(second.page.getByRole("banner")).toContainText("Ann");
  await second.throws([20]);
  await expect(second.log.getByText("last words")).toHaveCount(1);
  await expect(second.log.locator('[data-kind="roll"]')).toHaveCount(1);

  await second.openPanel("Campaign");
  const { name, bytes } = await second.download("Export the campaign");
  const host = await people.open(server.hostLink);
  await host.choose("Import a campaign", name, bytes);
  await host.tap("Take a seat");
  const friend = await people.player(await host.dialog.getByLabel("Invite link").inputValue(), "Bo");
  await expect(friend.log.getByText(/tab\d word\d|last words/)).toHaveCount(7);
  await host.tap("Close");
  await host.openPanel("Campaign");
  const back = await host.download("Export the campaign");
  await second.page.goto(site.url);
  await second.choose("Import a campaign", back.name, back.bytes);
  await expect(second.log).toContainText("Bo sits down");
});

test("a full device says that nothing was saved, and saves it once there is room", async ({ people, site }) => {
  const me = await people.open("about:blank");
  const devtools = await me.page.context().newCDPSession(me.page);
  const limit = (quotaSize?: number) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize });
  await me.page.addInitScript(() => Object.defineProperty(navigator, "serviceWorker", { value: undefined }));
  await limit(1);
  await me.page.goto(site.url);
  await me.button("Play now").click();
  await expect(me.page.getByRole("alert")).toContainText("cannot use its storage");
  await limit(300_000);
  await playNow(me, "Sad Place");

  // Chromium asks for the quota again only once it has used up what it was last given.
  await limit(1);
  const box = me.page.getByLabel("Message", { exact: true });
  const unsaved = me.page.getByText("Not saved, trying again");
  let said = 0;
  while (!(await unsaved.isVisible())) {
    await box.fill(`Word ${++said}. ${"幽".repeat(4_900)}`);
    await box.press("Enter");
    await unsaved.or(me.log.getByText(`Word ${said}.`)).waitFor();
  }
  await expect(me.log.getByText(/^Word \d+/)).toHaveCount(said - 1);
  await limit();
  await expect(me.log.getByText(/^Word \d+/)).toHaveCount(said);
});

test("with storage blocked, play works and says that nothing is kept, on the site and at a server", async ({
  people,
  site,
}) => {
  const block = (names: string[]) => {
    for (const name of names) {
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      Object.defineProperty(globalThis, name, { get, configurable: true });
    }
  };
  const me = await people.open("about:blank");
  await me.page.addInitScript(block, ["localStorage", "sessionStorage", "indexedDB"]);
  await me.page.addInitScript(() => Object.defineProperty(navigator, "serviceWorker", { value: undefined }));
  await me.page.route("**/assets/worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `(${block})(["indexedDB"]);${await response.text()}`.replace(/^(.*?\]\);)(import[^;]*;)/s, "$2$1"),
    });
  });
  await me.page.goto(site.url);
  await me.page.getByText("lets Seance keep nothing").waitFor();
  await playNow(me, "Sad Place");
  await expect(me.page.getByText("lets Seance keep nothing")).toBeVisible();
  await me.say("Still here");
  await expect(me.log).toContainText("Still here");

  const { invite } = await people.gm("sad-place");
  await me.page.goto(invite);
  await me.page.getByLabel("Your name").fill("Ann");
  await me.tap(/^Join as/);
  await me.page.getByText("This browser keeps nothing").waitFor();
});

test("a new build waits while any tab is open, and is then taken up whole, with the network cut", async ({
  people,
  site,
}) => {
  const me = await people.open(site.url);
  await isKept(me);
  await playNow(me, "Sad Place");
  const file = join(site.folder, "offline.js");
  writeFileSync(
    file,
    readFileSync(file, "utf8")
      .replace(/"build":"\w+"/, '"build":"next"')
      .replace("<body>", "<body data-next>"),
  );
  const other = await people.secondWindow(me);
  await other.page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(() => other.page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
  await other.page.reload();
  await other.say("Not yet");
  for (const tab of [me, other]) await expect(tab.page.locator("body[data-next]")).toHaveCount(0);
  const table = me.page.url();
  await other.page.close();
  site.stop();
  await expect(async () => {
    await me.page.goto("about:blank");
    await me.page.waitForTimeout(500);
    await me.page.goto(table);
    expect(await me.page.locator("body[data-next]").count()).toBe(1);
  }).toPass({ timeout: 45_000 });
  await expect(me.log).toContainText("Not yet");
  expect(await me.page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/ next$/)]);
});

test("with the network cut, the editor playtests, and the odds and the lab answer", async ({ people, site }) => {
  const me = await people.open(site.url);
  await isKept(me);
  site.stop();
  await me.page
    .getByRole("article", { name: /Kitbash/ })
    .getByRole("link", { name: "Write an adventure" })
    .click();
  await me.choose(/^Open a file/, "job.yaml", readFileSync("examples/kitbash/adventure.yaml"));
  await me.button("Playtest").click();
  await expect(me.dialog.getByRole("region", { name: "How it ends" })).toContainText(/\d%/, { timeout: 60_000 });
  await me.page.goto(`${site.url}?roll=3d6#/odds`);
  await expect(me.page.getByRole("main")).toContainText("12.5");
  await me.page.getByRole("link", { name: "Lab" }).click();
  await me.tap("Run");
  await me.button("Save as CSV").waitFor();
});
