import { expect, LAPTOP, type Person, PHONE, test } from "./people.ts";

/** A plan of six rooms, drawn by the page. */
async function floorPlan({ page }: Person) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 600 });
    const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#e8dcc0", lineWidth: 8 });
    pen.fillRect(0, 0, 900, 600);
    for (let i = 0; i < 6; i++) pen.strokeRect(30 + 280 * (i % 3), 30 + 270 * (i % 2), 280, 270);
    return canvas.toDataURL();
  });
  return Buffer.from(address.split(",")[1], "base64");
}

const field = (person: Person, label: string | RegExp) => person.dialog.getByLabel(label).first();
const stripOf = ({ page }: Person) => page.getByRole("region", { name: "Improvised" });

test("a GM improvises clocks, a card, a voice, a roll and a note, and a player gets only what is shown", async ({
  people,
}) => {
  const { gm, invite } = await people.gm("kitbash");
  const ann = await people.player(invite, "Ann", PHONE);
  await expect(stripOf(ann)).toHaveCount(0);

  await gm.openPanel("Improvise");
  await gm.tap("New Clock");
  await field(gm, "Name").fill("Dawn");
  await gm.tap("Show to all");
  await gm.tap("New Counter");
  await field(gm, "Name").fill("zqSuspicion");
  await field(gm, "Name").press("Enter");
  await gm.tap("New Card");
  await field(gm, "Name").fill("Mr. Lund");
  await field(gm, /^Front/).fill("The night porter.\n<b>Never</b> blinks.");
  await field(gm, /^Back/).fill("zqDead since 1921");
  await gm.page.reload();
  await gm.tap("Improvise");
  await gm.tap("New Card");
  await gm.tap("Show to all");
  await expect(gm.dialog).toContainText("zqDead");
  await gm.inspect("improvise-panel");
  await gm.tap("Close");
  await gm.tap("One more: Dawn");
  await expect(stripOf(ann)).toContainText("Dawn 1 of 6");
  await expect(stripOf(ann)).toContainText("<b>Never</b> blinks.");

  await gm.page.getByLabel("Speak as").selectOption({ label: "Mr. Lund" });
  await gm.say("We have no such room.");
  await expect(ann.log).toContainText(/Mr\. Lund \(\w+\) We have no such room\./);

  await ann.tap(/^Marge Okafor/);
  await gm.openPanel("Ask for a roll");
  await field(gm, "What it is for").fill("Notice the draught");
  await gm.inspect("improvise-ask");
  await gm.tap("Ask");
  await ann.button("Roll", ann.page.locator(".notices")).click();
  await ann.tap("Notice the draught");
  await expect(gm.page.getByText("Ann rolled")).toBeVisible();

  await ann.useRealDice();
  await gm.openPanel("Ask for a roll");
  await gm.tap(/^Any dice/);
  await field(gm, "What it is for").fill("Nerve");
  await field(gm, /^Dice/).fill("2d6");
  await gm.tap("Ask");
  await expect(gm.page.getByText("Ann has not rolled")).toBeVisible();
  await ann.page.getByLabel("The faces of your dice").fill("6 3");
  await ann.inspect("improvise-asked");
  await ann.tap("Use these");
  await expect(gm.page.getByText("Ann rolled 9")).toBeVisible();
  await gm.inspect("improvise-table");

  await gm.openPanel("Desk");
  await gm.tap("New note");
  await field(gm, "Title").fill("The letter");
  const links = "[here](https://example.org/a) [bad](javascript:alert(1)) ![plan](https://example.org/b.png)";
  await field(gm, "Words").fill(`# Dear Ann\nCome **now**,\nand alone. <img src=x>\n\n3. ${links}\n4. Knock`);
  await gm.tap("Save");
  const words = gm.dialog.locator(".note-words");
  await expect(words.locator("strong")).toHaveText("now");
  expect(await words.locator("p").innerText()).toBe("Come now,\nand alone. <img src=x>");
  await expect(words.getByRole("link")).toHaveText(["here", "plan"]);
  await expect(words.locator("img")).toHaveCount(0);
  await gm.inspect("improvise-note");
  await gm.tap("Write");
  await field(gm, /^Format with Markdown/).uncheck();
  await gm.tap("Save");
  await expect(words).toContainText("# Dear Ann\nCome **now**,");
  expect(ann.received).not.toMatch(/zq(Suspicion|Dead)/);
});

test("a map is pinned, moved about by hand and by key, shows who is where, and goes along in a file", async ({
  people,
}) => {
  const { gm, invite } = await people.gm("sad-place", {}, LAPTOP);
  const ann = await people.player(invite, "Ann", PHONE);
  await gm.openPanel("Improvise");
  await gm.tap("New Map");
  await gm.choose("Choose a picture", "plan.png", await floorPlan(gm), "image/png");
  await gm.tap("Show to all");
  await gm.tap("Open");
  const plan = (person: Person) => person.dialog.getByRole("img", { name: "Map" });
  for (const [name, x] of [
    ["Hall", 120],
    ["zqCrypt", 500],
  ] as const) {
    await gm.tap("Add a pin");
    await plan(gm).click({ position: { x, y: 110 } });
    await field(gm, "Name").fill(name);
    await field(gm, "Hidden from the others").setChecked(name !== "Hall");
    await gm.tap("Pin it");
  }

  await ann.tap("Open the map: Map");
  await ann.dialog.getByRole("application").getByRole("button", { name: "Hall" }).tap();
  await ann.tap("Go here");
  await expect(gm.button("Hall: Ann")).toBeVisible();
  await gm.tap("Hall: Ann");
  await gm.inspect("improvise-map");

  const width = async (person: Person) => Math.round((await plan(person).boundingBox()).width);
  const whole = await width(ann);
  const touch = await ann.page.context().newCDPSession(ann.page);
  const fingers = (apart: number) => [-1, 1].map((side, id) => ({ id, x: 180 + side * apart, y: 300 }));
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => width(ann)).toBe(2 * whole);
  await ann.inspect("improvise-map");

  const before = await width(gm);
  await plan(gm).hover();
  await gm.page.mouse.wheel(0, -500);
  await expect.poll(() => width(gm)).toBeGreaterThan(before);
  const { x } = await plan(gm).boundingBox();
  await gm.dialog.getByRole("application").press("ArrowRight");
  expect((await plan(gm).boundingBox()).x).toBeCloseTo(x - 60, 0);
  await gm.page.keyboard.press("0");
  expect(await width(gm)).toBe(before);
  expect(ann.received).not.toContain("zqCrypt");

  await gm.tap("Close");
  await gm.openPanel("Desk");
  const saved = await gm.download("Save mine as a file");
  const { gm: elsewhere } = await people.gm("sad-place");
  await elsewhere.openPanel("Desk");
  await elsewhere.choose("Load mine from a file", saved.name, saved.bytes);
  await expect(elsewhere.dialog).toContainText("Put 1 under Improvise, hidden.");
  await elsewhere.choose("Load mine from a file", saved.name, saved.bytes);
  await expect(elsewhere.dialog).toContainText("You have all of that here already.");
  await elsewhere.tap("Close");
  await elsewhere.openPanel("Improvise");
  await elsewhere.tap("Open");
  await expect(elsewhere.button("zqCrypt, hidden")).toBeVisible();
});

test("a pin that stands for a place in the story shows whoever the story has there", async ({ people, server }) => {
  const { gm, table } = await people.gm("kitbash", {}, PHONE);
  const [director, ann] = [await server.connect(table, table.keys), await server.sit(table, "Ann")];
  await ann.act("hire", { name: "Marge Okafor" });
  const { seq: revision } = await director.send({ type: "shelveBuiltIn", kind: "adventure" });
  await director.send({ type: "runShelved", item: director.sight.desk.shelf[0].id, revision });
  const { here, places } = director.sight.view.story;
  const { name } = places.find(({ id }) => id === here);
  const { picture } = await server.json(`api/tables/${table.id}/pictures`, table.keys, await floorPlan(gm));
  await director.send({ type: "addProp", fields: { kind: "map", name: "The plan", picture }, shown: true });

  await gm.tap("Open the map: The plan");
  await gm.tap("Add a pin");
  await field(gm, "Stands for").selectOption({ label: name });
  await gm.tap("Pin it");
  await gm.dialog
    .getByRole("application")
    .getByRole("button", { name: `${name}: Marge Okafor` })
    .click();
  await expect(gm.dialog).toContainText("Players come and go by the story.");
  await expect(gm.button("Bring every player")).toHaveCount(0);
});
