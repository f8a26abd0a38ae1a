import { readFileSync } from "node:fs";
import { expect, type Person, PHONE, test } from "./people.ts";

const press = async (person: Person, ...keys: string[]) => {
  for (const key of keys) await person.page.keyboard.press(key);
};

test("a buster is built, sent back, mended, revised, saved, and signs on at another table", async ({ people }) => {
  test.slow();
  const { gm, invite } = await people.gm("new-busters");
  const ann = await people.player(invite, "Ann", PHONE);
  await gm.tap("Crew");
  await gm.tap("Add to a catalogue");
  await gm.tap("Equipment, for points");
  await gm.dialog.getByLabel("Name").fill("Slime Blower");
  await gm.tap("Add to a catalogue");

  await ann.tap("Build a buster");
  await ann.dialog.getByLabel("Name").fill("Ada");
  await ann.dialog.getByLabel("Ask the GM's leave").check();
  await ann.tap("Next: Attributes");
  await ann.dialog.getByLabel("Body", { exact: true }).fill("9");
  await ann.tap("Gear");
  await ann.tap("More: Slime Blower");
  for (const name of [/^GPS/, /^Expensive/, /^Extra Feature/, "Binoculars"]) await ann.tap(name);
  await ann.inspect("nb-feature");
  await ann.tap("Buy for $600");
  await ann.tap("Review");
  await ann.inspect("nb-review");
  await ann.tap("Sign on");
  await gm.tap("Send it back");
  await gm.dialog.getByLabel("What to change").fill("Seven at most.");
  await gm.tap("Send it back");
  await expect(ann.board).toContainText("Sent back. Seven at most.");
  await ann.inspect("nb-sent-back");
  await ann.tap("Revise the sheet");
  await ann.tap("Attributes");
  await ann.dialog.getByLabel("Body", { exact: true }).fill("7");
  await ann.tap("Save changes");
  await expect(gm.board).toContainText("Body is 7");
  await gm.tap("Give leave");

  await test.step("experience earned while a draft is open is kept", async () => {
    await ann.tap("Crew");
    await ann.tap("Revise the sheet");
    await ann.dialog.getByLabel("Name").fill("Ada Quill");
    await gm.tap("Award experience");
    await gm.tap("Award experience");
    await ann.tap("Save changes");
    await expect(ann.board).toContainText(/Exp\.2.*Ada Quill/);
    await expect(ann.board).toContainText("built into the GPS");
    await gm.inspect("nb-personnel");
  });

  await test.step("a revision that is sent back changes nothing, and can be dropped", async () => {
    await ann.tap("Revise the sheet");
    await ann.tap("Attributes");
    await ann.dialog.getByLabel("Body", { exact: true }).fill("9");
    await ann.tap("Save changes");
    await expect(gm.board).toContainText("Body is 9");
    await gm.tap("Send it back");
    await gm.dialog.getByLabel("What to change").fill("No more.");
    await gm.tap("Send it back");
    await expect(ann.board).toContainText("Sent back. No more.");
    await ann.inspect("nb-revision-sent-back");
    await ann.tap("Keep the old sheet");
    await expect(gm.board).not.toContainText("Body is 9");
    await expect(ann.board).toContainText("Body is 7");
  });

  const saving = ann.page.waitForEvent("download");
  await ann.tap("Save as a file");
  const buffer = readFileSync(await (await saving).path());
  const other = await people.gm("new-busters");
  const bo = await people.player(other.invite, "Bo");
  await bo.button("Sign on from a file").waitFor();
  await bo.board.locator('[type="file"]').setInputFiles({ name: "ada.yaml", mimeType: "text/yaml", buffer });
  await bo.tap("Load it");
  await expect(other.gm.board).toContainText("Slime Blower is not in the catalogues");
  await other.gm.tap("Give leave");
  await bo.tap("Crew");
  await expect(bo.board).toContainText(/Exp\.2.*Ada Quill.*35 \/ 35.*Added by the GMSlime Blower/);
});

test("a room is drawn by keyboard alone, and a faulty one is marked on the plan", async ({ people }) => {
  const { gm } = await people.gm("new-busters", {}, PHONE);
  await gm.tap("Firehouse");
  await gm.tap("Redraw the plan");
  await gm.button("Garage", gm.dialog).press("Enter");
  await press(gm, "Space", "ArrowRight", "ArrowDown", "Space");
  await expect(gm.dialog.locator('[data-box="B2"]')).toHaveAccessibleName("B2: Garage 1, not legal");
  await expect(gm.dialog).toContainText("must join side to side");
  await gm.inspect("nb-faulty-plan");
  await press(gm, "Space", "ArrowUp", "Space");
  await gm.tap("Build it");
  await expect(gm.dialog).toContainText("That will leave it at −$500");
  await gm.tap("Yes, do it");
  await expect(gm.board).toContainText("19 boxes");
});
