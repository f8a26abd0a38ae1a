import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ServerProcess } from "../support/process.ts";
import { expect, PHONE, test } from "./people.ts";

test("a message and a note sent with the server down outlast a reload, and arrive once", async ({ people, server }) => {
  const { gm } = await people.gm("sad-place");
  // A file that is on its way as the server dies stays failed until a reload.
  await gm.openPanel("Desk");
  await gm.tap("Close");
  await server.kill();
  await gm.say("Are you there?");
  await expect(gm.page.locator(".unsent")).toContainText("Are you there?");
  await server.start();
  await gm.saved();
  await gm.openPanel("Desk");
  await gm.tap("New note");
  await gm.dialog.getByLabel("Title").fill("A letter");

  await server.kill();
  await gm.button("Save").click();
  await expect(gm.dialog).toContainText("Not saved yet");
  await gm.button("Close").click();
  await gm.say("Knock once");
  const address = gm.page.url();
  await gm.page.goto("about:blank");
  await server.start();
  await gm.page.goto(address);
  await expect(gm.log.getByText("Knock once")).toHaveCount(1);
  await gm.page.reload();
  await gm.openPanel("Desk");
  await expect(gm.dialog.getByRole("button", { name: /^A letter/ })).toHaveCount(1);
  await expect(gm.log.getByText(/Knock once|Are you there/)).toHaveCount(2);
});

test("on a silently cut socket a message shows as pending at once, and is sent once", async ({ people }) => {
  const { gm } = await people.gm("sad-place", {}, PHONE);
  await gm.useNetwork();
  await gm.tap(/^Log/);
  gm.network.cut = true;
  await gm.say("Into the dark");
  await expect(gm.page.locator(".unsent")).toContainText("Into the dark Sending…", { timeout: 2_000 });
  await expect(gm.page.getByText(/^Not saved yet/)).toBeVisible();
  await gm.inspect("pending");
  gm.network.cut = false;
  await gm.saved();
  await expect(gm.log.getByText("Into the dark")).toHaveCount(1);

  // Saved, but the answer never comes.
  gm.network.delay = 60_000;
  await gm.say("Twice?");
  gm.network.delay = 0;
  await gm.page.reload();
  await gm.board.waitFor();
  await gm.saved();
  await expect(gm.log.getByText("Twice?")).toHaveCount(1);

  // The tab that sent it is closed, and another is open.
  const other = await people.secondWindow(gm);
  await gm.tap(/^Log/);
  gm.network.cut = true;
  await gm.say("Left behind");
  await gm.page.close();
  await expect(other.log.getByText("Left behind")).toHaveCount(1);
});

test("the shell's own buttons, tapped twice on a slow socket, act once", async ({ people, server }) => {
  const { gm, table } = await people.gm("sad-place", {}, PHONE);
  const ann = await server.sit(table, "Ann");
  await gm.useNetwork();
  await gm.openPanel("Roll dice");
  for (const _ of [1, 2, 3]) await gm.tap("Add a d6");
  await gm.doubleTap(gm.button("Roll", gm.dialog), 120);
  await gm.openPanel("Desk");
  await gm.tap("New note");
  await gm.dialog.getByLabel("Title").fill("Once");
  await gm.doubleTap(gm.button("Save"));
  await gm.tap("Everybody");
  await gm.doubleTap(gm.button("Show it"));
  await gm.tap("Close");
  await gm.doubleTap(gm.button("Pause"));
  await ann.settle();
  expect(ann.lines.slice(2).map(({ text }) => text)).toEqual([
    "3d6",
    "Morgan shows “Once”.",
    "Somebody plays the pause card.",
  ]);
});

test("a discarded note can be brought back, and a take-back happens at the tap", async ({ people, server }) => {
  const { gm, table } = await people.gm("sad-place", {}, PHONE);
  const ann = await server.sit(table, "Ann");
  await gm.openPanel("Desk");
  await gm.tap("New note");
  await gm.dialog.getByLabel("Title").fill("The will");
  await gm.dialog.getByLabel("Words").fill("All to the cat.");
  await gm.tap("Discard");
  await gm.inspect("put-aside");
  await gm.tap("New note");
  await gm.dialog.getByLabel("Title").fill("Saved meanwhile");
  await gm.tap("Save");
  await gm.tap("Bring it back");
  await expect(gm.dialog.getByLabel("Words")).toHaveValue("All to the cat.");
  await gm.tap("Save");
  await gm.tap("Ann");
  await gm.dialog.getByLabel("They can write in it too").check();
  await gm.tap("Show it");
  await ann.until(() => ann.sight.desk.notes.length === 1);
  await gm.tap("Only me");
  await ann.until(() => ann.sight.desk.notes.length === 0);
  await gm.tap("Ann");
  await expect(gm.dialog.getByLabel("They can write in it too")).not.toBeChecked();

  await ann.send({ type: "halt" });
  await expect(gm.dialog.getByRole("alert")).toContainText("Somebody has played the pause card");
  await gm.inspect("paused-in-panel");
});

test("a form's draft keeps its numbers with its words", async ({ people }) => {
  const { gm } = await people.gm("new-busters");
  await gm.tap("Open a job of your own");
  await gm.dialog.getByRole("spinbutton").fill("12000");
  await gm.dialog.getByLabel("Title").fill("The Sedgewick");
  await gm.page.reload();
  await gm.tap("Open a job of your own");
  await expect(gm.dialog.getByLabel("Title")).toHaveValue("The Sedgewick");
  await expect(gm.dialog.getByRole("spinbutton")).toHaveValue("12000");
  await gm.tap("Put it aside");
  await expect(gm.dialog.getByRole("spinbutton")).toHaveValue("5000");
});

test("a hidden roll stays hidden, however it is begun", async ({ people, server }) => {
  const { table, invite } = await people.gm("sad-place");
  const bo = await server.sit(table, "Bo");
  const ann = await people.player(invite, "Ann");
  const rolls = async (who: string) => {
    await expect(ann.button(who, ann.dialog)).toHaveAttribute("aria-pressed", "true");
    await ann.tap("Add a d20");
    await ann.tap("Roll");
  };
  await ann.say("/br");
  await rolls("GM only");
  await ann.tap("Roll dice");
  await rolls("GM only");
  await ann.say("/gmroll");
  await rolls("GM and me");
  await ann.say("/ gmroll 2d20");
  await ann.tap("Roll dice");
  await ann.tap("Everybody");
  await ann.tap("Close");
  await ann.page.getByLabel("To", { exact: true }).selectOption({ label: "Morgan" });
  await ann.tap("Roll dice");
  await rolls("GM and me");
  await expect(ann.log.getByText(/d20/)).toHaveCount(5);
  await bo.settle();
  expect(JSON.stringify(bo.lines)).not.toContain("d20");
});

test("a draft that format 1 left on a device is still there, and an old whisper brings recovery words", async ({
  people,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "seance-"));
  copyFileSync("test/fixtures/format-1/sad-place.db", join(folder, "seance.db"));
  const server = await new ServerProcess({ storage: ["--data", folder] }).start();
  const { table, keys } = JSON.parse(readFileSync("test/fixtures/format-1/sad-place.json", "utf8"));
  const ann = await people.open(server.url);
  const stored = {
    tables: { [table]: { keys: keys.p1, seat: "p1" } },
    [`desk:${table}:p1:draft`]: { title: "Half done", text: "Dear" },
  };
  await ann.page.evaluate((all) => {
    for (const [name, value] of Object.entries(all)) localStorage.setItem(`seance:${name}`, JSON.stringify(value));
  }, stored);
  await ann.page.goto(`${server.url}t/${table}`);
  // Her whisper is further back than the first page of the log.
  await ann.page.locator(".recovery-words").waitFor();
  await ann.openPanel("Desk");
  await expect(ann.dialog.getByLabel("Title")).toHaveValue("Half done");
  await expect(ann.dialog).toContainText("This is your unsaved draft from before.");
  await server.kill();
  rmSync(folder, { recursive: true });
});

test("a question that arrives under the finger ignores a tap for a moment", async ({ people, server }) => {
  const { gm, table } = await people.gm("sad-place", {}, PHONE);
  const keeper = await server.connect(table, table.keys);
  const ann = await server.sit(table, "Ann");
  await keeper.act("open-house");
  await keeper.send({ type: "override", path: ["pending"], value: -20 });
  await gm.page.evaluate(() => {
    window.arrived = new Promise((resolve) => {
      new MutationObserver(() => {
        const choice = document.querySelector(".gift");
        const { x, y } = choice?.getBoundingClientRect() ?? {};
        if (choice) resolve(choice.contains(document.elementFromPoint(x + 20, y + 20)));
      }).observe(document.body, { subtree: true, childList: true });
    });
  });
  await ann.act("apparition");
  expect(await gm.page.evaluate(() => window.arrived)).toBe(false);
  await gm.board.locator(".gift").first().click();
});
