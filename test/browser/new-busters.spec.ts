import { readFileSync } from "node:fs";
import { expect, type Person, PHONE, test } from "./people.ts";
import { fitsPhone } from "./phone.ts";

test.use({ serveArgs: ["--instant-bots"] });

const all =
  (face: number, ...first: number[]) =>
  (count: number) => [...first, ...Array(count - first.length).fill(face)];

async function more(person: Person, what: string, times: number) {
  for (let i = 0; i < times; i++) await person.button(`More: ${what}`, person.dialog).click();
}

async function fill(person: Person, fields: Record<string, string>, submit: string) {
  for (const [label, text] of Object.entries(fields)) await person.dialog.getByLabel(label, { exact: true }).fill(text);
  await person.tap(submit);
}

async function submit(person: Person) {
  await person.dock.locator('[type="submit"]').click();
  await person.saved();
}

/** The ghost, and the highlighted step. */
function fitsFight(person: Person, name: string, squeezed = false) {
  const { board } = person;
  return fitsPhone(person, { text: board.locator(".nb-strip"), choice: board.locator(".nb-step"), squeezed }, name);
}

test("a GM and three players work a whole job", async ({ people }) => {
  test.slow();
  const { gm, invite } = await people.gm("new-busters");
  const ann = await people.player(invite, "Ann", PHONE);
  const bo = await people.player(invite, "Bo");
  const cy = await people.player(invite, "Cy", PHONE);
  for (const person of [gm, ann, bo, cy]) await person.useRealDice();
  await ann.inspect("nb-hiring");
  await fitsPhone(cy, { text: cy.board.getByText("Now hiring"), choice: cy.button(/^Marisol Vega/) }, "nb-hiring");
  await bo.tap(/^Marisol Vega/);
  await cy.tap(/^Gus Halloran/);

  await test.step("build a mystic", async () => {
    await ann.tap("Build a buster");
    await ann.dialog.getByLabel("Name").fill("Łucja 幽霊 👻");
    await ann.tap(/^Mysticism rank 1/);
    await ann.inspect("nb-priorities");
    await ann.tap("Attributes");
    await more(ann, "Body", 1);
    await expect(ann.dialog).toContainText("19 attribute points are spent, of 18");
    await ann.tap("Review");
    await expect(ann.button("Sign on")).toBeDisabled();
    await ann.tap("Attributes: 1 over");
    await ann.tap("Less: Body");
    await ann.tap("Powers");
    await more(ann, "Sense PKE", 3);
    await expect(ann.dialog).toContainText("Mystic: 36 left");
    await ann.inspect("nb-powers");
    await ann.page.reload();
    await ann.tap("Build a buster");
    await ann.tap("Gear");
    await ann.tap(/^Digital Camera/);
    await ann.tap(/^Cheap, \$300/);
    await ann.tap(/^The Glitch/);
    await ann.tap("Buy for $300");
    await expect(ann.dialog).toContainText("Cash: $24,700");
    await ann.inspect("nb-shop");
    await ann.tap("Story");
    await ann.tap("Add a goal");
    await ann.dialog.getByLabel("Goal 1", { exact: true }).fill("<b>Meet</b> a ghost");
    await ann.tap("Next: Review");
    await ann.tap("Sign on");
    await ann.throws([4]);
    await expect(gm.board).toContainText("Łucja 幽霊 👻");
  });

  await test.step("draw a building, by pointer, keyboard and touch", async () => {
    const box = (person: Person, name: string) => person.dialog.locator(`[data-box="${name}"]`);
    await bo.tap("Firehouse");
    await bo.tap("Redraw the plan");
    await bo.tap("Library");
    await more(bo, "Rating", 3);
    await box(bo, "E3").hover();
    await bo.page.mouse.down();
    await expect(bo.dialog).toContainText("The Library at rating 4 needs 2 boxes; it has 1.");
    await box(bo, "E4").hover();
    await bo.page.mouse.up();
    await bo.tap("Done with this room");
    await bo.tap("Storage");
    await box(bo, "A1").focus();
    for (const key of ["ArrowRight", "ArrowDown", "Space"]) await bo.page.keyboard.press(key);
    await expect(box(bo, "B2")).toHaveAccessibleName("B2: Storage");
    await expect(bo.dialog).toContainText("To pay: $750");
    await bo.inspect("nb-plan");
    await bo.tap("Build it");
    await bo.tap("Yes, do it");
    await cy.tap("Firehouse");
    await cy.tap("Redraw the plan");
    await cy.tap("Mystic Workshop");
    await box(cy, "C2").tap();
    await cy.inspect("nb-plan");
    await cy.tap("Build it");
    await cy.tap("Yes, do it");
    await expect(bo.board).toContainText("A mystic's powers level 4");
    await expect(bo.board).toContainText("A psychic's powers level 1");
    await bo.inspect("nb-firehouse");
    for (const person of [bo, cy]) await person.tap("Job");
  });

  await test.step("find a hidden ghost", async () => {
    await gm.tap("Open a job of your own");
    await fill(gm, { Title: "The long shift" }, "Open a job of your own");
    await gm.tap("Add a room, a person or a clue");
    await gm.tap("Place");
    await gm.dialog.getByLabel(/^Keep it secret/).uncheck();
    await fill(gm, { Name: "Cellar" }, "Add the place");
    await gm.tap("Ghosts");
    await gm.tap("Make a ghost");
    await gm.inspect("nb-ghost-builder");
    await gm.tap("Close");
    await gm.tap(/^Ambrose Finch/);
    await gm.tap("Add a ghost");
    await gm.inspect("nb-ghosts");
    await gm.tap("Job");
    await ann.tap("Other things to try");
    await ann.inspect("nb-other-things");
    await ann.tap(/^Sense PKE/);
    await expect(ann.dialog).toContainText("53% to >99% depending on how strong it is");
    await ann.tap("Sense PKE");
    await ann.throws(all(2, 5));
    await expect(ann.log).toContainText("feels 1 presence, in the Cellar");
    await expect(bo.board).toContainText("Powerunknown");
    expect(ann.received).not.toMatch(/Ambrose|"target":3|stubborn duty/);
    await bo.tap(/^Improved PKE Meter/);
    await bo.throws(all(1, 4));
    await bo.answer("Power");
    await bo.inspect("nb-spend");
    await submit(bo);
    await expect(bo.board).toContainText("Power7");
    await bo.tap(/^Cellar/);
    await gm.tap("Let them go");
    for (const person of [bo, cy]) await person.tap(/^Power up/);
    await cy.inspect("nb-site");
    await fitsPhone(cy, { text: cy.board.locator(".nb-scene"), choice: cy.board.locator(".nb-step") }, "nb-lair");
  });

  await test.step("be scared", async () => {
    await gm.tap("Manifest");
    await gm.tap("Scare");
    await gm.tap("Scare");
    await ann.dock.getByLabel("Power Pool dice", { exact: true }).fill("0");
    await ann.inspect("nb-ward");
    await fitsPhone(ann, { text: ann.dock.getByRole("heading"), choice: ann.button("Confirm") }, "nb-ward");
    await submit(ann);
    await gm.throws(all(5));
    await ann.throws([80]);
    await expect(ann.board).toContainText("is frozen in terror");
    await gm.inspect("nb-gm");
  });

  // Whoever has Action Pool dice left is asked for them.
  const struggle = async () => {
    await expect(bo.dock).toContainText("hold on to The Night Porter");
    await bo.inspect("nb-strain");
    await submit(bo);
    await submit(gm);
    await gm.throws(all(2));
    await bo.throws(all(2));
  };

  const declare = async (first: boolean) => {
    await ann.throws([1]);
    await bo.throws([2, 2]);
    await cy.throws([1, 2]);
    await gm.throws([1]);
    if (!first) await ann.tap("Something else");
    await gm.tap("Use a power");
    if (first) await fitsFight(cy, "nb-plan-a-go", true);
    await cy.tap("Work the trap");
  };

  await test.step("contain, hold and trap it", async () => {
    await gm.tap("Start a fight");
    await gm.tap("Start a fight");
    await declare(true);
    await bo.tap("Fire the stream");
    await expect(bo.board).toContainText("Catches it");
    await bo.inspect("nb-fire");
    await bo.tap(/^Fire the stream/);
    await expect(bo.board).toContainText("Waiting for the GM");
    await expect(bo.board).not.toContainText(/Your go|Catches it/);
    await submit(gm);
    await bo.throws(all(5, 1));
    await gm.throws(all(2));
    await bo.throws([4]);
    await expect(cy.board).toContainText("Held Marisol");
    await cy.tap(/^Throw the trap/);
    await cy.throws(all(4));
    await gm.tap("Pass");
    await struggle();
    await declare(false);
    await bo.tap("Hold on");
    await cy.tap(/^Close the trap/);
    await cy.throws(all(2, 4, 4));
    await expect(ann.board).toContainText("Closing 2 of 3");
    await gm.tap("Pass");
    await ann.tap("Pass");
    await struggle();
    await expect(ann.log).toContainText("the hold is good");
    await declare(false);
    await bo.tap("Hold on");
    await cy.button(/^Close the trap/).waitFor();
    await cy.inspect("nb-capture");
    await fitsFight(cy, "nb-capture", true);
    await cy.tap(/^Close the trap/);
    await cy.throws(all(4));
    await expect(ann.log).toContainText("The trap snaps shut on The Night Porter");
    await expect(ann.board.locator('[data-fate="trapped"] [data-figure="porter"]')).toBeVisible();
    await fitsPhone(
      cy,
      { text: cy.board.locator(".nb-apparition"), choice: cy.button("Other things to try") },
      "nb-trapped",
    );
  });

  await test.step("get paid, and spend experience", async () => {
    await gm.tap("Close the job");
    await gm.tap("Close the job");
    await expect(ann.board).toContainText("The franchise now has $3,430");
    await gm.tap("Award experience");
    await gm.dialog.getByLabel("It is completed").check();
    await gm.tap("Award experience");
    await ann.tap("Spend experience");
    await ann.inspect("nb-advance");
    await ann.tap("A power");
    await ann.tap(/^Trance 1/);
    await ann.tap("Spend experience");
    await expect(ann.board).toContainText("Your experience 3");
    await ann.inspect("nb-closed");
    for (const person of [ann, bo]) await person.tap("Crew");
    await expect(ann.board.getByRole("listitem").filter({ hasText: /^Trance/ })).toHaveText(/1$/);
    for (const person of [ann, bo]) await person.inspect("nb-crew");
    await expect(gm.log).toContainText('"<b>Meet</b> a ghost"');
  });
});

test("a GM stocks a case, makes a ghost, and gives leave to a buster from a file", async ({ people }) => {
  const { gm, invite } = await people.gm("new-busters");
  const ann = await people.player(invite, "Ann");
  await gm.inspect("nb-quiet");
  await ann.tap("Build a buster");
  await ann.dialog.getByText("Start from somebody else").click();
  const text = readFileSync("examples/new-busters/buster.yaml", "utf8").replace("body: 4", "body: 7");
  await ann.dialog
    .locator('[type="file"]')
    .setInputFiles({ name: "a.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });
  await expect(ann.dialog).toContainText("Body is 7; it must be from 1 to 6.");
  await ann.tap("Load it and mend it here");
  await ann.dialog.getByLabel("Ask the GM's leave").check();
  await ann.inspect("nb-priorities");
  await ann.tap("Skills");
  await ann.inspect("nb-skills");
  await ann.tap("Review");
  await ann.tap("Sign on");
  await expect(gm.board).toContainText("Body is 7");
  await gm.tap("Give leave");
  await ann.tap("Crew");
  await expect(ann.board).toContainText(/Bends the rules.*Hit35 \/ 35/);

  await gm.tap("Draw a case");
  await gm.board.locator('.map-name[aria-current="location"]').click();
  await gm.inspect("nb-room");
  await gm.tap("Add a person, a clue or a room next door");
  await gm.tap("Person");
  await gm.dialog.getByLabel(/^Keep it secret/).uncheck();
  await fill(gm, { Name: "=1+1" }, "Add the person");
  await expect(gm.dialog).toContainText("=1+1");
  await gm.tap("Close");
  await gm.inspect("nb-case");

  await gm.tap("Ghosts");
  await gm.tap("Make a ghost");
  await gm.dialog.getByLabel("Who it is (secret)").fill("Marker Word");
  await gm.tap("Powers");
  await gm.tap(/^Mist/);
  await gm.tap("Add it");
  const sheet = gm.board.locator(".nb-classified", { hasText: "Marker Word" });
  await sheet.getByText("Its whole sheet").click();
  await gm.button("Revise it", sheet).click();
  await gm.tap("Powers");
  await gm.tap(/^Scare/);
  await gm.tap("Save it");
  await expect(sheet).toContainText("Mist, Scare");
  await ann.page.reload();
  await ann.button(/^Question =1\+1/).waitFor();
  expect(ann.received).not.toContain("Marker Word");
});

test("a pair talk by radio, a ghost dictates an action, and the printed sheet agrees with the board", async ({
  people,
}) => {
  const { gm, invite } = await people.gm("new-busters", {}, PHONE);
  const ann = await people.player(invite, "Ann", PHONE);
  const bo = await people.player(invite, "Bo");
  await ann.tap(/^Gus Halloran/);
  await bo.tap(/^Tobias Okafor/);
  for (const person of [gm, bo]) await person.useRealDice();
  await bo.tap("Crew");
  await bo.tap("Go shopping");
  await bo.dialog.getByText("Merits or flaws").click();
  await bo.tap(/^This looks like a job for/);
  await bo.inspect("nb-laptop");
  await bo.tap("Buy for $4,500");
  await bo.tap("Job");
  await gm.tap("Open a job of your own");
  await fill(gm, { Title: "The aria" }, "Open a job of your own");
  await expect(gm.board).toContainText("Speak up whenever Tobias Okafor's Laptop is the perfect tool.");
  await ann.tap("Other things to try");
  await ann.tap("Hand over a headset");
  await ann.tap("Hand over a headset");
  await bo.tap("Talk on the radio");
  await fill(bo, { "What you say": "Testing." }, "Talk on the radio");
  await expect(ann.log).toContainText('by radio to Gus Halloran: "Testing."');

  await gm.tap("Ghosts");
  await gm.tap(/^Madame Celestine Roux/);
  await gm.tap("Add a ghost");
  await gm.tap("Job");
  await gm.tap("Manifest");
  await gm.tap("Roll a skill");
  await gm.tap("Roll a skill");
  await gm.throws(all(2));
  await gm.tap("Control Actions");
  await gm.tap("Tobias Okafor");
  await gm.tap("Control Actions");
  await submit(bo);
  await gm.throws(all(2, 5));
  await bo.throws(all(2));
  await expect(bo.board).toContainText("Tobias Okafor is not in control.");
  await gm.button("Dictate an action").scrollIntoViewIfNeeded();
  await gm.inspect("nb-puppet");
  await gm.tap("Dictate an action");
  await gm.tap("Switch their pack on or off");
  await gm.inspect("nb-dictate");
  await gm.tap("Dictate an action");
  await expect(bo.board).toContainText(/Search the room.*Tobias OkaforPack on/);

  await expect(ann.board).toContainText(/Hit30 \/ 30Stun20 \/ 20Cool25 \/ 25Action Pool9 \/ 9Power Pool4 \/ 4/);
  await ann.tap("More");
  await ann.tap(/^Print/);
  await expect(ann.page.locator(".nb-print").first()).toContainText(
    "Hit points30Stun points20Cool points25Power points10Action pool9Power pool4",
  );
});
