import { expect, LAPTOP, type Person, PHONE, test } from "./people.ts";

async function say(person: Person, text: string) {
  await person.page.getByLabel("Message", { exact: true }).fill(text);
  await person.page.keyboard.press("Enter");
  await person.saved();
}

test("rolls in chat reach those who may see them, with their faces and their reading", async ({ people }) => {
  const { gm, invite } = await people.gm("sad-place");
  const ann = await people.player(invite, "Ann", PHONE);
  const bo = await people.player(invite, "Bo");
  await ann.tap(/^Log/);

  await say(ann, "/roll 4d6kh3+2 faces 6 1 4 5 # <b>boo</b>");
  await expect(bo.log).toContainText("<b>boo</b> (4d6kh3+2)");
  await expect(bo.log.getByRole("img", { name: "d6: 6, 1 (dropped), 4, 5" })).toBeVisible();
  await bo.log.getByText("= 17").click();
  await expect(bo.log).toContainText("= 17real diceRead as (4 six-sided dice; keep the highest 3) plus 2");
  await say(ann, "/r 3d6>=8!! + d20ro1 + d8! faces 6 2 6 1 8 3 1 14 2");
  await expect(bo.log).toContainText("= 25");

  await say(ann, "/roll 5d6!!>=5");
  await expect(ann.page.getByRole("alert")).toContainText("5d6!!on>=5");
  await expect(ann.page.getByLabel("Message", { exact: true })).toHaveValue("/roll 5d6!!>=5");
  await ann.inspect("roll-log");
  await say(ann, "/gmrol d6 # slip");
  await expect(ann.page.getByRole("alert")).toContainText("There is no /gmrol");

  await say(ann, "/gmroll d6 # sneaking");
  await say(ann, "/blindroll d997 # searching");
  await say(ann, "/roll 1000d6");
  await expect(bo.log).toContainText("All 1000 faces");
  await expect(gm.log.getByRole("img", { name: /^d997: \d+$/ })).toBeVisible();
  await expect(gm.log).toContainText("sneaking");
  await expect(ann.log).toContainText("sneaking");
  await expect(ann.log).toContainText("rolled blind");
  expect(ann.received).not.toContain('"sides":997');
  expect(bo.received).not.toMatch(/sneaking|searching|slip|"sides":997/);
  await gm.inspect("roll-log");

  for (const person of [ann, gm]) {
    await person.tap("More");
    await person.tap(/^Are the dice fair/);
    await expect(person.dialog.getByRole("region", { name: "d6", exact: true })).toContainText("1001 rolls");
    await expect(person.dialog.getByRole("region", { name: "d6, real dice" })).toContainText("9 rolls");
    await expect(person.dialog.getByRole("region", { name: "d997" })).toHaveCount(person === gm ? 1 : 0);
    await person.inspect("faces");
  }
});

test("the tray rolls for somebody who knows no notation", async ({ people }) => {
  const { gm, invite } = await people.gm("sad-place");
  const ann = await people.player(invite, "Ann", PHONE);
  await ann.tap("More");
  await ann.tap(/^Roll dice/);
  const place = await ann.button("Add a d8").boundingBox();
  for (let i = 0; i < 9; i++) await ann.tap("Add a d8");
  expect(await ann.button("Add a d8").boundingBox()).toEqual(place);
  await ann.inspect("tray-plain");
  await ann.tap("Clear");
  await ann.tap("Roll");
  await expect(ann.dialog.getByRole("alert")).toContainText("Tap a die");
  await ann.dialog.getByText("Keep, count or explode").click();
  for (const name of [
    "Add a d20",
    "Add a d6",
    "Add a d20",
    "Take out a d6",
    "Keep highest",
    "More: Add to the total",
  ]) {
    await ann.tap(name);
  }
  await expect(ann.dialog.getByLabel("In dice notation")).toHaveValue("2d20kh1+1");
  await ann.dialog.getByText("Advanced").click();
  await ann.dialog.getByLabel("Faces of real dice").fill("4");
  await ann.tap("Roll");
  await expect(ann.dialog.getByRole("alert")).toContainText("a d20 is still to be rolled");
  await ann.dialog.getByLabel("Faces of real dice").fill("4 17");
  await ann.tap("Roll");
  await expect(ann.page.getByRole("region", { name: "Just now" })).toContainText("= 18");

  await gm.tap("Roll dice");
  await gm.dialog.getByLabel("Or type a roll").fill("d1*7");
  await gm.tap("Only me");
  await gm.inspect("tray");
  await gm.tap("Roll");
  await expect(gm.log).toContainText("= 7");
  expect(ann.received).not.toContain("d1*7");
});

for (const screen of [PHONE, LAPTOP]) {
  test(`the odds page compares rolls and checks at ${screen.width} px`, async ({ people, server }) => {
    const me = await people.open(server.url, screen);
    const { page } = me;
    const roll = (letter: string) => page.getByRole("region", { name: `Roll ${letter}` });
    const row = (name: string) => page.getByRole("row", { name: new RegExp(`^${name} `) });
    await page.getByRole("link", { name: "Odds" }).click();
    await expect(row("7")).toContainText("16.67%58.33%58.33%1/6");
    await me.inspect("odds");

    await roll("A").getByLabel("Dice").fill("2d20kh");
    await me.tap("Compare with another");
    await roll("B").getByLabel("Dice").fill("d20+");
    await expect(roll("B").getByRole("status")).toContainText('after "d20+"');
    await roll("B").getByLabel("Dice").fill("d20+5");
    await me.tap("At least");
    await expect(row("20")).toContainText("9.75%30.00%");
    await me.inspect("odds-compared");

    await me.tap("Remove roll B");
    await roll("A").getByLabel("Kind of roll").selectOption("sad-place");
    await me.tap("More: Pending modifier");
    await expect(row("Brief")).toContainText("30.77%48.85%");
    await expect(page).toHaveURL(/modifier/);
    await page.reload();
    await expect(row("Brief")).toContainText("30.77%48.85%");
    await me.tap("Compare with another");
    await me.button("More: Pending modifier", roll("B")).click();
    await me.saved();
    await me.inspect("odds-check");
  });
}

test("the odds page answers a new roll while a costly one is still being worked out", async ({ people, server }) => {
  const { page } = await people.open(`${server.url}odds?roll=10d1000!%3E=483`);
  await expect(page.getByRole("region", { name: "Roll A" })).toHaveAttribute("aria-busy", "true");
  await page.getByLabel("Dice", { exact: true }).fill("1000d1000");
  await expect(page.getByRole("status")).toContainText("too costly");
  await page.getByLabel("Dice", { exact: true }).fill("1000d6");
  await expect(page.getByText("mean 3500")).toBeVisible();
});
