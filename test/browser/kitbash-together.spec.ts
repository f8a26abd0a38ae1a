import { expect, LAPTOP, type Person, PHONE, test } from "./people.ts";

const count = (person: Person, words: string | RegExp) => person.log.getByText(words);

for (const [apart, gmScreen, annScreen] of [
  [120, LAPTOP, PHONE],
  [250, PHONE, LAPTOP],
] as const) {
  test(`taps ${apart} ms apart on a slow socket make one move and one charge`, async ({ people, server }) => {
    const { gm, table, invite } = await people.gm("kitbash", {}, gmScreen);
    const ann = await people.player(invite, "Ann", annScreen);
    const bo = await server.sit(table, "Bo");
    await bo.act("hire", { name: "Teo Vance" });
    await Promise.all([gm.useNetwork(), ann.useNetwork()]);

    await ann.tap("Make your own");
    await ann.dialog.getByLabel("Name").fill("Rosa");
    await ann.doubleTap(ann.button("Sign on"), apart);
    await gm.doubleTap(gm.button("Draw a job"), apart);
    await ann.tap(/^Dig through/);
    await ann.tap("More: Information dice");
    await ann.doubleTap(ann.dialog.locator("[type=submit]"), apart);
    await expect(count(gm, /takes a lead/)).toHaveCount(1);

    await gm.tap("Ghosts");
    await gm.tap("Pick a ghost");
    await gm.doubleTap(gm.button("It appears", gm.dialog.getByRole("article", { name: "Gravy" })), apart);
    await gm.doubleTap(gm.button("Lurk"), apart);
    await gm.doubleTap(gm.button("Rosa", gm.board.locator(".kb-console")), apart);
    await ann.doubleTap(ann.button("Hold steady"), apart);

    await bo.settle();
    const { busters, franchise, job, fight, ghosts } = bo.sight.view;
    expect([busters.length, ghosts.length, franchise.information.left, job.time]).toEqual([2, 1, 2, 4]);
    expect(fight).toMatchObject({ round: 1, up: busters[0].id });
    for (const words of [/Rosa joins/, /bides its time/, /is next/, /waits for an opening/])
      await expect(count(gm, words)).toHaveCount(1);
    for (const person of [gm, ann]) await expect(person.page.locator("dialog[open], [role=alert]")).toHaveCount(0);
  });
}

test("two people take one name, edit one franchise and start one fight", async ({ people, server }) => {
  const { table, invite } = await people.gm("kitbash");
  const gm = await server.connect(table, table.keys);
  const both = [await people.player(invite, "Ann", PHONE), await people.player(invite, "Bo")];
  const [ann, bo] = both;
  const together = (act: (person: Person) => Promise<unknown>) => Promise.all(both.map(act));
  await together((person) => person.useNetwork());

  await together((person) => person.tap("Make your own"));
  await together((person) => person.dialog.getByLabel("Name").fill("Sam"));
  await ann.tap("Sign on");
  await bo.tap("Sign on");
  await expect(bo.dialog.getByRole("alert")).toContainText("already somebody called Sam");
  await bo.dialog.getByLabel("Name").fill("Samira");
  await bo.tap("Sign on");

  await together((person) => person.tap("Franchise"));
  await together((person) => person.tap("Rename or split the dice"));
  await ann.dialog.getByLabel("Name").fill("Boo Be Gone");
  await bo.tap("Less: Capital");
  await together((person) => person.tap("Open for business"));
  await gm.settle();
  expect(gm.sight.view.franchise).toMatchObject({ name: "Boo Be Gone", capital: { dice: 2 } });

  await ann.tap("Rename or split the dice");
  await ann.dialog.getByLabel("Name").fill("Spooks Out");
  await gm.act("franchise", { sheet: { name: "Ghouls Rush In", information: 4, equipment: 3, capital: 2 } });
  await expect(ann.dialog).toContainText("you put “Spooks Out”, and it is now “Ghouls Rush In”");
  await ann.inspect("franchise-clash");
  await ann.tap("Keep mine");
  await ann.tap("Open for business");
  await gm.settle();
  expect(gm.sight.view.franchise).toMatchObject({ name: "Spooks Out", information: { dice: 4 } });

  await gm.act("add-ghost", { sheet: { name: "Rattler", pke: 0, ectoplasm: 30 }, appears: true });
  await together((person) => person.tap(/^Capture Stream/));
  bo.network.delay = 1500;
  await together((person) => person.button("Capture Stream", person.dialog).click());
  await together((person) => person.saved());
  await gm.settle();
  expect(gm.sight.view.busters.filter(({ acted }) => acted)).toHaveLength(1);
  await expect(count(ann, /makes the first move/)).toHaveCount(1);
});

test("what is typed in a builder outlives a reload, a file and a removed row", async ({ people }) => {
  const { gm } = await people.gm("kitbash", {}, PHONE);
  const alias = gm.dialog.getByLabel("Alias");
  const ability = gm.dialog.getByRole("textbox", { name: "Ability" });
  await gm.tap("Make one");
  await alias.fill("Rattler");
  await ability.fill("Chains");
  await gm.useNetwork();
  await gm.tap("Make one");
  await expect(gm.dialog).toContainText("your unsaved draft");
  await gm.tap("Remove this ability");
  await expect(ability).toHaveCount(0);
  await gm.inspect("ability-removed");
  await gm.tap("Bring it back");
  await expect(ability).toHaveValue("Chains");
  await gm.loadFile("kind: ghost\nname: The Lodger\nabilities: [{ name: Cough }]");
  await expect(alias).toHaveValue("The Lodger");
  await gm.tap("Bring it back");
  await expect(alias).toHaveValue("Rattler");
  await gm.doubleTap(gm.button("Put it on file"));
  await expect(gm.log.getByText("Rattler is on file")).toHaveCount(1);
  await gm.tap("Make one");
  await expect(alias).toHaveValue("");
});
