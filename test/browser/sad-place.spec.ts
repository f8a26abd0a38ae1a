import { expect, insecure, type Person, PHONE, test } from "./people.ts";

/** Gives a feeling to the first Resident who has room for it. */
async function give(picker: Person, feeling: "Joy" | "Fear") {
  const [any, roomy] = [new RegExp(`^${feeling} for`), new RegExp(`^${feeling} for.*→`)];
  await picker.button(any).waitFor();
  await picker.tap((await picker.button(roomy).count()) > 0 ? roomy : any);
}

test("a GM and two friends play to each ending, through a killed server", async ({ people, server }) => {
  const gm = await people.open(server.hostLink);
  const game = gm.page.getByRole("article", { name: /Sad Place/ });
  await game.getByRole("button", { name: "New table" }).waitFor();
  await gm.inspect("home");
  await game.getByRole("button", { name: "New table" }).click();
  await gm.dialog.getByLabel("Your name").fill("Morgan");
  await gm.inspect("new-table");
  await gm.tap("Make the table");
  await gm.board.waitFor();
  await gm.tap("Invite");
  const invite = await gm.dialog.getByLabel("Invite link").inputValue();
  await gm.inspect("seats");
  await gm.tap("Close");

  const ann = await people.open(insecure(invite), PHONE);
  expect(await ann.page.evaluate(() => [isSecureContext, "randomUUID" in crypto, "clipboard" in navigator])).toEqual([
    false,
    false,
    false,
  ]);
  await ann.page.getByLabel("Your name").fill("Ann");
  await ann.inspect("door");
  await ann.tap("Join as a ghost");
  const bo = await people.player(invite, "Bo");

  await gm.tap("Open the house");
  await gm.inspect("sad-casting");
  await gm.tap("Open the house");
  await gm.tap("Set the scene");
  await gm.dialog.getByRole("textbox").fill("Edith is laying the table for two again, while Pip hides under it.");
  await gm.tap("Set the scene");
  await expect(ann.board).toContainText("Pip hides under it");
  await ann.tap("Odds");
  await expect(ann.board).toContainText("Blunder 18%");
  await ann.inspect("sad-house");

  await ann.useRealDice();
  await bo.useRealDice();
  await ann.board.getByLabel("What do you try?").fill("I nudge the second cup toward Pip.");
  await ann.tap(/^Poltergeist/);
  await ann.throws([6]);
  await ann.inspect("real-dice");
  await ann.throws([15]);
  await expect(bo.log).toContainText("Ann gets out one crisp sound");
  await gm.inspect("sad-repercussion");
  for (const name of ["Other picks", /^Hinder the next/]) await gm.tap(name);
  for (const name of ["Other picks", /^Spread Joy/, /^Pip/]) await ann.tap(name);
  await ann.inspect("sad-development");

  await server.kill();
  await ann.button(/^Edith/).click();
  await expect(ann.page.getByText("Not saved yet")).toBeVisible();
  await server.start();
  await ann.throws([3]);
  await expect(gm.log.getByText("Edith is a little happier.")).toHaveCount(1);
  await ann.page.reload();
  await expect(ann.board).toContainText("Development 2 of 2");
  await gm.tap("Answer for Ann");
  for (const name of ["Other picks", /^Help the next/]) await gm.tap(name);
  await expect(bo.log).toContainText("Morgan answers for Ann.");
  await bo.inspect("sad-house");

  // Eleven points of Joy are still wanted, and a full result brings two.
  for (const ghost of [bo, ann, bo, ann, bo, ann]) {
    await ghost.tap(/^Apparition/);
    await ghost.throws([20]);
    await give(ghost, "Joy");
    await give(ghost, "Joy");
  }
  await expect(ann.board).toContainText("The ghosts pass on");
  await ann.board.getByLabel("Who were you?").fill("I kept the lighthouse, and I was never lonely.");
  await ann.tap("Remember who you were");
  await expect(gm.board).toContainText("I kept the lighthouse");
  await gm.inspect("sad-passed-on");

  await gm.tap("Haunt another house");
  await gm.tap("Yes, do it");
  await gm.tap("Open the house");
  await gm.tap("Open the house");
  for (const ghost of [ann, bo, ann, bo, ann]) {
    await ghost.tap(/^Possession/);
    await ghost.throws([1]);
    await give(gm, "Fear");
    await give(gm, "Fear");
  }
  await expect(ann.board).toContainText("The exorcist comes");
  await gm.board.getByLabel("What becomes of the house?").fill("It is very quiet now.");
  await gm.tap("Tell the epilogue");
  await expect(ann.board).toContainText("It is very quiet now.");
  await ann.inspect("sad-exorcised");
  await ann.tap(/^Log/);
  await ann.inspect("log");
});
