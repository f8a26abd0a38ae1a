import { expect, LAPTOP, type Person, PHONE, test } from "./people.ts";

test.use({ serveArgs: ["--instant-bots"] });

/** So many sixes, then so many ones, and the rest threes. */
const showing =
  (sixes: number, ones = 0) =>
  (count: number) =>
    Array.from({ length: count }, (_, i) => (i < sixes ? 6 : i >= count - ones ? 1 : 3));

/** Opens an action's form from its key, and sends it as it stands. */
async function press(person: Person, name: string) {
  await person.tap(new RegExp(`^${name}`));
  await person.tap(name);
}

test("a GM and three players blast, get slimed, panic, lasso and trap a ghost", async ({ people }) => {
  const { gm, invite } = await people.gm("kitbash");
  await gm.inspect("empty-gm");
  const [ann, bo, cy] = [
    await people.player(invite, "Ann", PHONE),
    await people.player(invite, "Bo", PHONE),
    await people.player(invite, "Cy", LAPTOP),
  ];
  await ann.inspect("sign-on");
  await ann.tap(/^Marge Okafor/);
  await bo.tap(/^Teo Vance/);
  await cy.tap(/^Dutch Ramirez/);
  for (const person of [gm, ann, bo, cy]) await person.useRealDice();

  await gm.tap("Pick a ghost");
  await gm.inspect("bestiary");
  await gm.button("It appears", gm.dialog.getByRole("article", { name: "Old Drip" })).click();
  const scope = ann.board.getByRole("region", { name: "Old Drip" });
  await expect(scope).toContainText("PKE 7/7");
  await press(gm, "Give a scare");
  await expect(ann.button(/^Drop the trap/)).toContainText("Old Drip must be lassoed first.");
  await ann.inspect("turn");

  await ann.tap(/^Blast/);
  await ann.inspect("blast-form");
  await ann.tap("Blast");
  await ann.throws(showing(4));
  await gm.throws(showing(1));
  await expect(ann.dock).toContainText("Where do the 2 extra points go?");
  await ann.inspect("split");
  await ann.dock.locator("button[type=submit]").click();
  await expect(scope).toContainText("PKE 5/7");
  await expect(scope).toContainText("Ectoplasm5 / 6");
  await expect(ann.button(/^Blast/)).toHaveCount(0);
  await ann.inspect("next");
  await ann.tap("Old Drip");

  await gm.inspect("ghost-turn");
  await gm.tap(/^Slime/);
  await gm.tap("Dutch Ramirez");
  await gm.tap("Slime");
  await gm.throws(showing(2));
  const dutch = cy.board.getByRole("article", { name: "Dutch Ramirez" });
  await expect(dutch).toContainText("Slimed −2");

  await gm.tap("Teo Vance");
  await expect(bo.button(/^Blast/)).toBeVisible();
  await gm.undo();
  await expect(bo.button(/^Blast/)).toHaveCount(0);
  await gm.tap("Dutch Ramirez");

  await press(cy, "Capture Stream");
  await cy.throws(showing(2, 1));
  await gm.throws(showing(1));
  await cy.throws([5]);
  await expect(cy.dock).toContainText("Panic: The jitters!");
  await cy.inspect("panic");
  await cy.answer(/^Give in to it/);
  await expect(dutch).toContainText("Stress2");
  await expect(scope).toContainText("Lassoed by Dutch Ramirez.");
  await bo.inspect("lassoed");
  await gm.inspect("lassoed-gm");

  await press(bo, "Drop the trap");
  await gm.throws(showing(2));
  await bo.throws(showing(3));
  await cy.throws(showing(1));
  await expect(ann.log).toContainText("The doors snap shut on Old Drip!");
  await ann.tap("Ghosts");
  await expect(ann.board.getByRole("article", { name: "Old Drip's record" })).toContainText("Trapped");
  await ann.inspect("record");
  for (const secret of ["Burst Pipe", "reported a leak"]) {
    expect(gm.received).toContain(secret);
    expect(ann.received).not.toContain(secret);
  }
});

test("a player builds a buster, and the GM a ghost that attacks them", async ({ people }) => {
  const { gm, invite } = await people.gm("kitbash", {}, PHONE);
  const ann = await people.player(invite, "Ann", PHONE);
  const name = "<b>Łucja</b> 幽霊 👻";
  await ann.tap("Make your own");
  await ann.dialog.getByLabel("Name").fill(name);
  await ann.tap("More: Athletics");
  await ann.tap("Sign on");
  await expect(ann.dialog.getByRole("alert")).toContainText("The attributes share 12 dice. Take 1 off.");
  await ann.page.reload();
  await ann.tap("Make your own");
  await ann.tap("Less: Contact");
  await ann.dialog.getByLabel("Signature Skill").fill("dodging");
  await ann.inspect("buster-builder");
  await ann.tap("Sign on");
  const card = ann.board.getByRole("article", { name });
  await expect(card).toContainText("Dodging+2");

  await gm.tap("Make one");
  await gm.dialog.getByLabel("Alias").fill("Rattler");
  await gm.inspect("ghost-builder");
  await gm.tap("Put it on file");
  await gm.tap("Bring on Rattler");
  expect(gm.received).toContain("Throw Things");
  await gm.useRealDice();
  await ann.useRealDice();
  await gm.tap(/^Throw Things 5/);
  await gm.tap("More: PKE to spend");
  await gm.inspect("haunt-form");
  await gm.tap("Throw Things 5");
  await gm.throws([6, 6, 6, 2, 2, 2]);
  await expect(ann.dock).toContainText("Throw Things comes at you with 3 sixes.");
  await ann.inspect("defend");
  await ann.dock.locator("button[type=submit]").click();
  await ann.throws([6, 2, 2, 2, 2, 2]);
  await expect(card).toContainText("Bumps4/6");
  await ann.page.reload();
  await expect(ann.board.getByRole("region", { name: "This round" })).toContainText("Rattler: has acted");
  await expect(ann.board).toContainText("PKE 5/6");

  for (const drawer of ["Franchise", "Charts"]) {
    await gm.tap(drawer);
    await gm.board.locator(".kb-drawers").scrollIntoViewIfNeeded();
    await gm.inspect(drawer.toLowerCase());
  }
});

test("one person plays a job to its ending, and takes the next call", async ({ people, server }) => {
  const me = await people.open(server.hostLink, PHONE);
  await me.button("Play now", me.page.getByRole("article", { name: /Kitbash/ })).click();
  await me.button(/^Set it against the rent/).waitFor();
  await me.inspect("solo-choice");
  await me.tap(/^Set it against the rent/);
  await expect(me.board).toContainText("Your go.");
  await me.inspect("solo-legwork");
  await me.board.getByLabel("Partners").selectOption("Trap it");
  const ending = me.board.locator(".kb-stamp");
  const steps = [
    me.dialog.locator(".danger, [type=submit]"),
    me.dock.locator("[type=submit]"),
    me.page.locator('.dock .choice:visible, .scene-choice[aria-disabled="false"]'),
    me.page.locator('.kb-field .primary:not([data-action="next-call"])'),
  ];
  while (!(await ending.isVisible())) {
    const counts = await Promise.all(steps.map((step) => step.count()));
    // The bots play on between taps, so a button may be gone by the time that it is pressed.
    await steps[counts.findIndex(Boolean)]
      ?.last()
      .click({ timeout: 1000 })
      .catch(() => {});
    await me.saved();
  }
  await expect(me.log).toContainText("The job pays");
  await me.inspect("solo-ending");
  await me.tap("Wait for the next call");
  await expect(me.board).toContainText("The Screaming Bishop");
});

test("a GM swaps a job's ghost for one of their own, and a player names a skill for speed", async ({ people }) => {
  const { gm, invite } = await people.gm("kitbash", {}, PHONE);
  const ann = await people.player(invite, "Ann", PHONE);
  await ann.tap(/^Dutch Ramirez/);
  await ann.tap("Name a skill for speed");
  await ann.tap("Climbing +1");
  await ann.inspect("speed-skill");
  await ann.tap("Name a skill for speed");
  await expect(ann.board.getByRole("article", { name: "Dutch Ramirez" })).toContainText("Speed6");
  await ann.inspect("speed-sheet");

  await gm.tap("Draw a job");
  await press(gm, "Finish the job");
  await expect(gm.dialog).toContainText("The crew has not met the job's ghost, so the job pays nothing.");
  await gm.inspect("too-soon");
  await gm.tap("Not now");
  await gm.tap("Close");

  await gm.tap("Ghosts");
  await gm.tap("Make one");
  await gm.dialog.getByLabel("Alias").fill("R".repeat(90));
  await gm.tap("Put it on file");
  await expect(gm.dialog.getByRole("alert")).toHaveText("Alias: keep it to 80 characters; it has 90.");
  await gm.dialog.getByLabel("Alias").fill("Rattler");
  await gm.dialog.getByRole("spinbutton", { name: "Class" }).fill("1");
  await gm.dialog.getByRole("spinbutton", { name: "PKE" }).fill("0");
  await gm.dialog.getByRole("spinbutton", { name: "Ectoplasm" }).fill("1");
  const ability = gm.dialog.getByRole("textbox", { name: "Ability" });
  await ability.fill("");
  await gm.tap("Put it on file");
  await expect(gm.dialog.getByRole("alert")).toHaveText("Ability 1 needs a name.");
  await expect(gm.dialog).toContainText("generally of Class III to VI");
  await gm.inspect("ghost-problems");
  await ability.fill("Chains");
  await gm.tap("Put it on file");
  await gm.tap("Make it the job's ghost");
  await gm.tap("Yes, do it");
  const record = gm.board.getByRole("article", { name: "Rattler's record" });
  await expect(record).toContainText("The job's ghost");
  await gm.inspect("swapped");
  await gm.button("Bring it on", record).click();

  await ann.useRealDice();
  await press(ann, "Blast");
  await ann.throws(showing(1));
  await gm.tap("Collect the pay");
  await expect(gm.dialog).toContainText(/Dissipated, for now. The job pays \$/);
  await gm.inspect("pay");
  await gm.tap("Collect the pay");
  await expect(ann.board.locator(".kb-stamp")).toHaveText("Dissipated, for now");
});
