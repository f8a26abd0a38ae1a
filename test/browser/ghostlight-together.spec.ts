import { expect, LAPTOP, type Person, PHONE, test } from "./people.ts";

const box = (person: Person, label: string) => person.dialog.getByLabel(label, { exact: true });
const told = (person: Person, text: string | RegExp) => person.log.getByText(text);

for (const [apart, gmScreen, annScreen] of [
  [120, PHONE, LAPTOP],
  [250, LAPTOP, PHONE],
] as const) {
  test(`two taps ${apart} ms apart make one move and one charge, and two people start one round`, async ({
    people,
  }) => {
    const { gm, invite } = await people.gm("ghostlight", {}, gmScreen);
    const ann = await people.player(invite, "Ann", annScreen);
    await Promise.all([gm.useNetwork(), ann.useNetwork()]);
    const twice = (person: Person, name: string | RegExp, within = person.board) =>
      person.doubleTap(person.button(name, within), apart);

    await twice(ann, /^Tam Okoro/);
    await twice(gm, "Raised voices");
    await expect(gm.button("Raised voices +1")).toHaveAttribute("aria-pressed", "true");
    await gm.tap("Bring on a being");
    await twice(gm, "Bring on a being", gm.dialog);
    await gm.doubleTap(gm.board.getByLabel("Players see its stats"), apart);
    await expect(gm.board.getByLabel("Players see its stats")).toBeChecked();
    await ann.tap("Feed it");
    await box(ann, "How many ranks?").fill("1");
    await twice(ann, "Feed it", ann.dialog);
    await expect(ann.board).toContainText("1 spent");

    const starts = await Promise.all([gm, ann].map((one) => one.button("Fight a round", one.board).elementHandle()));
    await Promise.all(starts.map((button) => button.evaluate((element) => element.click())));
    await Promise.all([gm, ann].map((person) => person.doubleTap(person.dock.locator("[type=submit]"), apart)));
    await expect(told(gm, / attacks /)).toHaveCount(2);
    await expect(gm.dock.locator("[type=submit]")).toHaveCount(0);
    for (const line of [/wakes in the Id/, /is here\. /, /feeds Regret/, /^Round \d/]) {
      await expect(told(gm, line)).toHaveCount(1);
    }
  });
}

test("a draft that is left open across play keeps both people's changes, and shows a clash", async ({ people }) => {
  const { gm, invite } = await people.gm("ghostlight");
  const ann = await people.player(invite, "Ann", PHONE);
  await ann.tap(/^Wren/);
  await ann.useNetwork();
  const rewrite = async (person: Person) => {
    await person.board.getByText("Other things to do").click();
    await person.tap("Rewrite name, concept or Ego");
  };
  await rewrite(ann);
  await box(ann, "Name").fill("Jenny");
  await box(ann, "Ego").fill("A lit window");

  await gm.tap("Set a scene");
  await gm.tap("Set a scene");
  await gm.tap("Edit");
  for (const [button, label, text] of [
    [/^Change Wren's Ego/, "Wren's Ego", "A night bus"],
    ["Change anything", "Concept", "She has a name now."],
  ] as const) {
    await gm.button(button, gm.page.getByRole("region", { name: "Wren's sheet" })).click();
    await box(gm, label).fill(text);
    await gm.tap("Save");
  }
  await ann.page.reload();
  await rewrite(ann);
  await expect(ann.dialog).toContainText("Ego: you put “A lit window”, and it is now “A night bus”.");
  await ann.inspect("ghostlight-clash");
  await ann.tap("Keep mine");
  await ann.doubleTap(ann.button("Save", ann.dialog));
  await expect(ann.page.getByRole("region", { name: "Jenny's sheet" })).toContainText(/has a name now.*A lit window/);
});

test("what was typed in the builder and the makers can be brought back", async ({ people }) => {
  const { gm } = await people.gm("ghostlight", {}, PHONE);
  await gm.useNetwork();
  for (const [tab, maker, kind, row] of [
    ["Ghosts", "Make a ghost of your own", "ghost", "Emotion 1"],
    ["Beings", "Make a being", "being", "Emotion 1"],
    ["Places", "Make a place", "place", "Pathos 1"],
  ] as const) {
    await gm.tap(tab);
    await gm.tap(maker);
    await box(gm, "Name").fill("My own");
    await box(gm, row).fill("Dread");
    for (const drop of [
      () => gm.tap("Start again"),
      () => gm.dialog.locator("input[type=file]").setInputFiles(`examples/ghostlight/${kind}.yaml`),
      () => gm.tap(`Remove ${row}`),
    ]) {
      await drop();
      await gm.tap("Bring it back");
      await expect(box(gm, row)).toHaveValue("Dread");
    }
    if (kind === "ghost") await expect(gm.dialog.locator(".gl-tally")).toContainText("Points5 of 12");
    if (kind !== "place") await gm.tap("Close");
  }
  await gm.page.reload();
  await gm.tap("Places");
  await gm.tap("Make a place");
  await expect(box(gm, "Pathos 1")).toHaveValue("Dread");
  await gm.doubleTap(gm.button("Keep it, in secret"), 120);
  await expect(gm.board.getByRole("heading", { name: "My own" })).toHaveCount(1);
  await gm.tap("Remove");
  await expect(gm.dialog).toContainText("This removes My own");
  await gm.tap("Not now");
  await expect(gm.board.getByRole("heading", { name: "My own" })).toHaveCount(1);
});
