import { expect, PHONE, test } from "./people.ts";

test.use({ serveArgs: ["--instant-bots"] });

test("Play now starts Sad Place in one tap, and it plays to an ending", async ({ people, server }) => {
  const me = await people.open(server.hostLink, PHONE);
  await me.button("Play now", me.page.getByRole("article", { name: /Sad Place/ })).click();
  await expect(me.log).toContainText("lives here");
  await expect(me.board.getByRole("note")).toContainText("Joy 6");
  await expect(me.board).not.toContainText("The house ticks and settles");
  await me.inspect("solo-start");

  const over = me.button("Haunt another house");
  const advised = me.board.locator(".rooms .primary");
  const haunt = me.button(/^Poltergeist/, me.board);
  const choice = me.page.locator(".scene-choice").first();
  // The bots play on between taps, so a button may be gone by the time that it is pressed.
  const press = (button) => button.dispatchEvent("click", {}, { timeout: 500 }).catch(() => {});
  while (!(await over.isVisible())) {
    const choices = [advised, choice];
    const shown = await Promise.all(choices.map((button) => button.isVisible()));
    await press(choices[shown.indexOf(true)] ?? haunt);
    await me.saved();
  }
  await expect(me.log).toContainText(/The ghosts pass on|The exorcist comes/);
  await expect(me.log).toContainText(/Tallow I /);
  await expect(me.board.getByRole("heading").first()).toBeInViewport();
  await me.inspect("solo-ending");
});

test("the owner hands seats to bots and back, and asks the oracle", async ({ people }) => {
  const { gm: owner } = await people.gm("sad-place", { role: "player", name: "Ann" }, PHONE);
  await owner.tap("Let a bot be GM");
  await expect(owner.log).toContainText("Ann gives the GM's seat to a bot: Gentle.");
  await owner.tap(/^Seats/);
  await owner.tap("Add a bot player");
  await owner.button(/^Careful/, owner.dialog).waitFor();
  await owner.inspect("bot-temperaments");
  await owner.tap(/^Careful/);
  await expect(owner.log).toContainText("Alder, a bot, sits down.");
  await owner.tap("Brisk");
  await expect(owner.button("Brisk")).toHaveAttribute("aria-pressed", "true");
  await owner.inspect("bot-seats");
  await owner.tap("Change the bot");
  await owner.tap("Give the seat to a person");
  await expect(owner.log).toContainText("Ann takes the GM's seat from its bot.");
  await owner.tap("Close");

  await owner.tap("More");
  await expect(owner.button(/^Ideas|^How dangerous/)).toHaveCount(0);
  await owner.tap(/^Ask the oracle/);
  await owner.dialog.getByLabel("Your question").fill("Is <b>boo</b> home?");
  await owner.tap(/^Likely/);
  await owner.inspect("oracle");
  await owner.tap("Ask");
  await expect(owner.log).toContainText(/Oracle: “Is <b>boo<\/b> home\?” \(likely: yes on 1 to 70\).*(Yes|No)/);
});
