import { expect, LAPTOP, PHONE, test } from "./people.ts";

for (const [apart, gmScreen, annScreen] of [
  [120, LAPTOP, PHONE],
  [250, PHONE, LAPTOP],
] as const) {
  test(`taps ${apart} ms apart on a slow socket make one haunting and one pick`, async ({ people, server }) => {
    const { gm, table, invite } = await people.gm("sad-place", {}, gmScreen);
    const ann = await people.player(invite, "Ann", annScreen);
    const watcher = await server.sit(table, "Wyn", "spectator");
    await ann.useRealDice();
    await gm.useNetwork();
    await gm.tap("Open the house");
    await gm.doubleTap(gm.button("Open the house", gm.dialog), apart);

    const words = ann.board.getByLabel("What do you try?");
    await words.fill("I rattle the spoons.");
    await ann.useNetwork();
    await expect(words).toHaveValue("I rattle the spoons.");
    await ann.doubleTap(ann.button(/^Poltergeist/), apart);
    await ann.throws([16]);
    await gm.doubleTap(gm.button(/^Fear for Edith/), apart);
    await ann.doubleTap(ann.button(/^Joy for Tobias/), apart);
    await expect(ann.board).toContainText("Development 2 of 2");
    await ann.tap("Other picks");
    await ann.doubleTap(ann.button(/^Help the next/), apart);

    await watcher.settle();
    const { view, room, paused } = watcher.sight;
    expect(view).toMatchObject({ pending: 2, ghosts: [{ acted: 1 }], residents: [{ joy: 1, fear: 3 }, { joy: 3 }] });
    expect([room.queue, paused]).toEqual([[], undefined]);
    await expect(gm.log.getByText("I rattle the spoons.")).toHaveCount(1);
    await expect(words).toHaveValue("");
    await ann.tap(/^Apparition/);
    await expect(ann.dock).toContainText("With pending +2.");
    await ann.inspect("sad-pending-dice");
  });
}

test("a memory outlives another ghost's clearing of the house", async ({ people, server }) => {
  const table = await server.makeTable("sad-place");
  const gm = await server.connect(table, table.keys);
  const invite = `${server.url}t/${table.id}#invite=${table.invite}`;
  const both = [await people.player(invite, "Ann", PHONE), await people.player(invite, "Bo")];
  const [ann, bo] = both;
  await gm.act("open-house");
  await Promise.all(both.map((person) => person.useNetwork()));
  await bo.board.getByLabel("What do you try?").fill("I was about to hum.");
  for (const { id } of gm.sight.view.residents)
    await gm.send({ type: "override", path: ["residents", id, "joy"], value: 6 });
  await bo.tap("Read it");
  await expect(bo.dialog.getByLabel("Your words")).toHaveValue("I was about to hum.");
  await bo.tap("Close");

  await ann.board.getByLabel("Who were you?").fill("I kept the light");
  await bo.tap("Haunt another house");
  await expect(bo.dialog).toContainText("Ann is still remembering who they were.");
  await bo.inspect("sad-clearing");
  await Promise.all([bo.tap("Yes, do it"), gm.attempt({ type: "act", action: "new-house" })]);
  await expect(ann.log.getByText("Another house")).toHaveCount(1);
  await ann.inspect("sad-stranded");
  await ann.tap("Read it");
  await expect(ann.dialog.getByLabel("Your words")).toHaveValue("I kept the light");
});

test("9 is never saved as Joy, and what the GM types outlives a file, a reload and play", async ({
  people,
  server,
}) => {
  const { gm, table } = await people.gm("sad-place", {}, PHONE);
  const other = await server.connect(table, table.keys);
  await server.sit(table, "Ann");
  await other.act("open-house");
  const joy = gm.dialog.getByRole("spinbutton", { name: /Joy/ });
  const write = async () => {
    await gm.board.getByText(/^The cast of/).click();
    await gm.tap("Write a Resident");
  };
  await write();
  await gm.dialog.getByLabel("Name").fill("Una");
  await joy.fill("9");
  await gm.tap("Write a Resident");
  await expect(gm.dialog.getByRole("alert")).toHaveText("0 to 6");
  await gm.inspect("sad-write");
  await joy.fill("5");
  await gm.useNetwork();
  await gm.board.getByText(/^The cast of/).click();
  await gm.loadFile("kind: resident\nname: Vic\nsorrow: Lost\njoy: 9");
  await gm.tap("Load it and mend it here");
  await gm.tap("Write a Resident");
  await expect(gm.dialog).toContainText("Joy is 9, and must be from 0 to 6.");
  await gm.tap("Bring it back");
  await gm.doubleTap(gm.button("Write a Resident", gm.dialog));

  await gm.tap(/^Edit/);
  await gm.tap(/^Change Edith's Joy/);
  await gm.tap("More: Edith's Joy");
  await joy.fill("9");
  await gm.tap("Save");
  await expect(gm.dialog.getByRole("alert")).toHaveText("0 to 6");
  await gm.tap("Close");
  await other.settle();
  const { cast, residents } = other.sight.view;
  expect([cast.length, cast[0].name, cast[0].joy, residents[0].joy]).toEqual([17, "Una", 5, 1]);

  await gm.tap(/^Change the scene/);
  await gm.dialog.getByRole("textbox").fill("Supper.");
  await other.act("scene", { text: "Breakfast." });
  await expect(gm.dialog).toContainText("you put “Supper.”, and it is now “Breakfast.”");
  await gm.tap("Keep mine");
  await gm.tap("Save");
  await expect(gm.board.locator(".scene")).toContainText("Supper.");
});
