import { expect, PHONE } from "./people.ts";
import { testWith } from "./small-games.ts";

const test = testWith("cold-spot");

test("the least game is played at a table: a secret, a roll with odds, and a question", async ({ people }) => {
  const { gm, invite } = await people.gm("cold-spot");
  const ann = await people.player(invite, "Ann", PHONE);
  await ann.useRealDice();
  await gm.tap("Hide a ghost");
  await gm.dialog.getByLabel("Name").fill("Old Mabel");
  await gm.tap("Hide a ghost");
  await expect(gm.board).toContainText("Old Mabel is on stair 1.");

  await expect(ann.log).toContainText("The stairs creak.");
  await ann.tap(/^Feel for cold/);
  await expect(ann.dialog).toContainText("33%");
  await ann.inspect("cold-spot");
  await ann.tap(/^Feel for cold/);
  await ann.throws([6]);
  await expect(ann.dock).toContainText("Which stair is cold?");
  expect(ann.received).not.toContain("Mabel");
  await ann.inspect("cold-spot-question");
  await ann.dock.locator("[type=submit]").click();
  for (const { board } of [ann, gm]) await expect(board).toContainText("Old Mabel is at rest.");
});
