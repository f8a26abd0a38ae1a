import type { Page } from "@playwright/test";
import { expect, PHONE, test } from "./people.ts";

const FOREIGN = "Łucja 幽霊 👻";

test("typing survives other people's moves, and text stays text", async ({ people }) => {
  const { gm, invite } = await people.gm("sad-place", { title: "<b>boo</b> =1+1" }, PHONE);
  const ann = await people.player(invite, FOREIGN);
  const bo = await people.player(invite, "<b>boo</b>");
  await gm.inspect("sad-empty");
  await gm.tap("Open the house");
  await gm.inspect("sad-casting");
  await gm.tap("Open the house");

  const message = ann.page.getByLabel("Message");
  await message.pressSequentially("Leon");
  await bo.tap(/^Apparition/);
  await expect(ann.dock).toContainText("Waiting for");
  await ann.page.keyboard.type("ard");
  await expect(message).toHaveValue("Leonard");
  await expect(message).toBeFocused();

  const long = `<img src=x onerror=alert(1)> ${"ö".repeat(4960)} the end`;
  await message.fill(long);
  await message.press("Enter");
  await expect(bo.log).toContainText(long);
  await expect(gm.page.getByRole("heading", { level: 1 })).toHaveText("<b>boo</b> =1+1");
  await expect(gm.board).toContainText(FOREIGN);
  await expect(gm.board).toContainText("<b>boo</b>");
  await ann.tap("Delete this message");
  await ann.tap("Delete");
  await expect(bo.log).not.toContainText("the end");

  await ann.page.getByLabel("To", { exact: true }).selectOption({ label: "<b>boo</b>" });
  await message.fill("marmalade");
  await message.press("Enter");
  await expect(bo.log).toContainText("marmalade");
  await gm.page.reload();
  await expect(gm.log).toContainText("deleted");
  expect(gm.received).not.toContain("marmalade");
});

test("typing outlasts a move that blocks its action, and a waiting message is not sent from another seat", async ({
  people,
  server,
}) => {
  const table = await server.makeTable("sad-place");
  const keeper = await server.connect(table, table.keys);
  const ann = await server.join(table, "Ann");
  await keeper.act("open-house");
  const me = await people.open("about:blank");
  const lost: string[] = [];
  await me.page.routeWebSocket(/socket$/, (socket) => {
    const real = socket.connectToServer();
    socket.onMessage((text) => (lost.length === 0 && text.includes('"chat"') ? lost.push(text) : real.send(text)));
  });
  await me.page.goto(`${server.url}t/${table.id}#key=${table.keys[1]},${ann.key}`);

  await me.tap("Set the scene");
  await me.dialog.getByRole("textbox").fill("The kitchen");
  await keeper.send({ type: "undo", deed: keeper.sight.undo.deed });
  await expect(me.dialog.getByRole("textbox")).toHaveCount(0);
  await expect(me.button("Back to the table", me.dialog)).toBeVisible();
  await keeper.act("open-house");
  await expect(me.dialog.getByRole("textbox")).toHaveValue("The kitchen");
  await me.tap("Close");

  await me.page.getByLabel("Message").fill("From the GM");
  await me.page.keyboard.press("Enter");
  await expect.poll(() => lost).toHaveLength(1);
  await keeper.send({ type: "reissue", seat: "gm" });
  await me.button("Continue as Ann").click();
  await expect(me.page.getByRole("banner")).toContainText("Ann");
  await me.saved();
  await expect(me.page.getByLabel("Message")).toHaveValue("");
  await expect(me.page.locator("body")).not.toContainText("From the GM");
});

test("a question that arrives behind an open dialog is pointed out", async ({ people, server }) => {
  const { gm, table } = await people.gm("sad-place", {}, PHONE);
  const keeper = await server.connect(table, table.keys);
  const ann = await server.sit(table, "Ann");
  await keeper.act("open-house");
  await keeper.send({ type: "override", path: ["pending"], value: -20 });
  await gm.tap("Rules");
  await ann.act("apparition");
  await expect(gm.dialog.getByRole("alert")).toContainText("The table has a question for you.");
  await gm.inspect("asked-behind");
  await gm.tap("Go to it");
  await expect(gm.board).toContainText("What goes wrong?");
});

test("the GM overrides a value in place, and approves an undo", async ({ people }) => {
  const { gm, invite } = await people.gm("sad-place", {}, PHONE);
  const ann = await people.player(invite, "Ann");
  await gm.tap("Open the house");
  await gm.tap("Open the house");
  await gm.tap("Edit");
  await gm.inspect("editing");
  await gm.tap(/^Change Edith's Joy/);
  await gm.dialog.getByRole("spinbutton").fill("5");
  await gm.inspect("override");
  await gm.tap("Save");
  await expect(ann.log).toContainText("The GM raises Edith's joy from 1 to 5.");

  await gm.tap("More");
  await gm.inspect("more");
  await gm.tap(/^Settings/);
  await gm.tap("+2, then +4, then +6");
  await expect(ann.log).toContainText("The GM changes the rerolls (options) from “flat” to “adding”");
  await gm.dialog.getByText("Override any value").click();
  await gm.dialog.getByRole("spinbutton", { name: "Pending" }).fill("20");
  await gm.inspect("settings");
  await gm.tap("Save");
  await gm.tap("Close");

  await ann.tap("Odds");
  await expect(ann.board).toContainText("Full 100%");
  await ann.tap(/^Apparition/);
  await ann.tap(/^Courage for Tobias/);
  await ann.answer("Step back");
  await ann.tap(/^Joy for Tobias/);
  await expect(ann.log.locator("s")).toHaveText("Tobias is a little braver.");
  await ann.button(/^The rule: Developments/, ann.log).click();
  await expect(ann.log).toContainText("The author's rule.");
  await ann.undo();
  await gm.inspect("undo-asked");
  await gm.tap("Allow");
  await expect(ann.board.getByRole("listitem", { name: "Tobias" })).toContainText("Joy 2");
  await expect(ann.dock).toHaveCount(0);
  await ann.tap("Rules");
  await ann.dialog.getByText("Ursidice").waitFor();
  await ann.inspect("rules");
});

test("seats are shared on one screen, carried to another device, reissued and removed", async ({ people }) => {
  const { gm, invite } = await people.gm("sad-place");
  const ann = await people.player(invite, "Ann", PHONE);
  await ann.tap(/^Seats/);
  await ann.dialog.getByText("Add somebody on this screen").click();
  await ann.dialog.getByLabel("Name", { exact: true }).fill("Bo");
  await ann.tap("Join as a ghost");
  await expect(ann.page.getByRole("banner")).toContainText("Bo");
  await ann.tap(/^Seats/);
  await ann.tap("Switch to Ann");
  await expect(ann.page.getByRole("banner")).toContainText("Ann");

  await ann.tap(/^Seats/);
  await ann.tap("Link for another device");
  const link = await ann.dialog.getByLabel("Ann's personal link").inputValue();
  await ann.inspect("seats");
  await ann.tap("Close");
  const tablet = await people.open(link);
  await expect(tablet.page.getByRole("banner")).toContainText("Ann");
  expect(tablet.page.url()).not.toContain("#");

  const watcher = await people.open(invite);
  await watcher.page.getByLabel("Your name").fill("Sam");
  await watcher.tap("Just watch");
  await watcher.board.waitFor();
  await gm.tap(/^Seats/);
  const row = (name: string) => gm.dialog.getByRole("listitem").filter({ hasText: name });
  await expect(row("Sam")).toContainText("online");
  await gm.button("Reissue", row("Ann")).click();
  await gm.tap("Reissue");
  await expect(tablet.page.getByRole("heading", { level: 1 })).toHaveText("You have no seat here");
  await tablet.inspect("no-seat");
  await ann.button("Continue as Bo").click();
  await expect(ann.page.getByRole("banner")).toContainText("Bo");
  await tablet.page.goto(await gm.dialog.getByLabel("The link to Ann's seat").inputValue());
  await expect(tablet.page.getByRole("banner")).toContainText("Ann");

  await gm.button("Remove", row("Sam")).click();
  await gm.tap("Remove the seat");
  await watcher.tap("Just watch");
  await expect(watcher.page.getByRole("status")).toContainText("You have knocked as Sam.");
  await gm.tap("Turn away");
  await expect(watcher.page.getByRole("alert")).toHaveText("You were not let in.");
});

test("an owner who signs out everywhere else takes the table back from a lost link", async ({ people }) => {
  const { gm } = await people.gm("sad-place");
  await gm.tap(/^Seats/);
  await gm.tap("Link for another device");
  const finder = await people.open(await gm.dialog.getByLabel("Morgan's personal link").inputValue());
  await finder.board.waitFor();
  await gm.tap("Sign out everywhere else");
  await Promise.all([gm.page.waitForEvent("load"), gm.button("Sign out everywhere else", gm.dialog).click()]);
  await expect(finder.page.getByRole("heading", { level: 1 })).toHaveText("You have no seat here");
  await gm.tap(/^Seats/);
  await expect(gm.button("Hand on", gm.dialog)).toBeVisible();
});

async function pressByKeyboard(page: Page, name: RegExp) {
  await page.getByRole("button", { name }).first().waitFor();
  for (
    let tabs = 0;
    !name.test(
      await page.evaluate(
        () => (document.activeElement?.matches("button") && document.activeElement.textContent) || "",
      ),
    );
    tabs++
  ) {
    expect(tabs, `Tab does not reach ${name}`).toBeLessThan(40);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

test("a player joins and haunts by keyboard alone, and results are announced", async ({ people, server }) => {
  const table = await server.makeTable("sad-place");
  const gm = await server.connect(table, table.keys);
  const { page } = await people.open(`${server.url}t/${table.id}#invite=${table.invite}`);
  await expect(page.getByLabel("Your name")).toBeFocused();
  await page.keyboard.type("Kay\n");
  await page.locator(".board").waitFor();
  await gm.act("open-house");
  await gm.send({ type: "override", path: ["pending"], value: 20 });
  await pressByKeyboard(page, /^Poltergeist/);
  await expect(page.locator("[aria-live=polite][aria-relevant=additions]")).toContainText(
    /Kay: Poltergeist\. It works perfectly.*\(Rolled \d+\.\).*Your move: Pick a Development/,
  );
  await pressByKeyboard(page, /^Joy for Edith/);
  await expect(page.locator(".board")).toContainText("Development 2 of 2");
  await pressByKeyboard(page, /^Joy for Edith/);
  await expect(page.getByRole("listitem", { name: "Edith" })).toContainText("Joy 3");
});
