import { expect, test } from "./people.ts";
import { fitsPhone, SMALL_PHONE } from "./phone.ts";

test.use({ serveArgs: ["--instant-bots"] });

test("Sad Place's first story fits a small phone, and is played by keyboard", async ({ people, server }) => {
  const me = await people.open(server.hostLink, SMALL_PHONE);
  const { page, board } = me;
  await me.button("Play now", page.getByRole("article", { name: /Sad Place/ })).click();
  const haunt = me.button(/^Poltergeist/, board);
  await fitsPhone(me, { text: board.getByText(/^You are dead/), choice: haunt, squeezed: true }, "sad-first");
  await expect(board.locator(".house")).not.toContainText("Fear");
  await me.button("Look in on Nell").press("Enter");
  await fitsPhone(me, { text: board.locator(".looked"), choice: haunt }, "sad-looking");
  await expect(board).toContainText("How do you haunt Nell?");

  await me.useRealDice();
  await haunt.press("Enter");
  await me.throws([20]);
  const rooms = board.locator(".rooms");
  const advised = rooms.locator(".primary");
  await fitsPhone(me, { text: rooms, choice: advised, squeezed: true }, "sad-picking");
  await me.inspect("sad-picking");
  await expect(board.locator(".house")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(advised).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(board).toContainText("Development 2 of 2");
  await me.button("Other picks").press("Enter");
  const spread = me.button(/^Spread Joy/);
  await fitsPhone(me, { text: board.getByText("What goes right?"), choice: spread }, "sad-other-picks");
  await spread.press("Enter");
  await me.button(/^Gil/, rooms).press("Enter");
  await fitsPhone(me, { text: board.getByText("To whom?"), choice: me.button(/^Nell/, rooms) }, "sad-spreading");
  await me.button(/^Nell/, rooms).press("Enter");
  await me.throws([1]);

  const gentle = me.button(/^Leave one small fingerprint/);
  await fitsPhone(me, { text: page.locator(".stage").getByText(/^Nell has noticed/), choice: gentle }, "sad-choice");
  await gentle.press("Enter");
  await me.button(/^Warm his jacket/).press("Enter");
  await me.saved();
  await fitsPhone(me, { text: rooms, choice: haunt }, "sad-later");
  await me.inspect("sad-later");
});

test("a ghost at a GM's table sees the scene, the house and the ending on a small phone", async ({
  people,
  server,
}) => {
  const table = await server.makeTable("sad-place");
  const gm = await server.connect(table, table.keys);
  const ann = await people.player(`${server.url}t/${table.id}#invite=${table.invite}`, "Ann", SMALL_PHONE);
  const { board } = ann;
  await server.sit(table, "Bo");
  await server.sit(table, "Cy");
  await gm.act("open-house");
  await gm.act("scene", { text: "Edith is laying the table for two again, while Pip hides under it." });
  const haunt = ann.button(/^Apparition/);
  await fitsPhone(ann, { text: board.getByText(/^Edith is laying/), choice: haunt }, "sad-table");
  await ann.useRealDice();
  await haunt.press("Enter");
  await ann.throws([12]);
  await fitsPhone(ann, { text: board.locator(".rooms"), choice: ann.dock.getByText(/^Waiting for/) }, "sad-waiting");
  await gm.settle();
  await gm.send({ type: "answer", prompt: gm.sight.prompts[0].id, input: { effect: "bad-luck" } });
  const advised = board.locator(".rooms .primary");
  await fitsPhone(ann, { text: board.locator(".rooms"), choice: advised }, "sad-four-rooms");
  await ann.tap(/^Log/);
  await ann.tap("Your move: go to the table");
  await advised.press("Enter");
  await ann.saved();
  for (const { id } of gm.sight.view.residents)
    await gm.send({ type: "override", path: ["residents", id, "joy"], value: 6 });
  const ending = { text: board.getByText(/^Every window is lit/), choice: ann.button("Remember who you were") };
  await fitsPhone(ann, ending, "sad-ending");
});
