import { readBuiltIn } from "../../src/adventure/file/read.ts";
import { game } from "../../src/games/kitbash/index.ts";
import { expect, type Person, test } from "./people.ts";
import { fitsPhone, SMALL_PHONE } from "./phone.ts";

test.use({ serveArgs: ["--instant-bots"] });

const sixes = (wanted: number) => (count: number) => Array.from({ length: count }, (_, i) => (i < wanted ? 6 : 3));

/** Presses a key by keyboard, and then its form's button. */
async function take(person: Person, name: RegExp) {
  await person.button(name, person.board).press("Enter");
  await person.button(name, person.dialog).press("Enter");
}

test("the kitbash's first job fits a small phone, and is played by keyboard", async ({ people, server }) => {
  const me = await people.open(server.hostLink, SMALL_PHONE);
  const { page, board } = me;
  await me.button("Play now", page.getByRole("article", { name: /Kitbash/ })).click();
  const call = board.getByText(/^Nine weeks in business/);
  const terms = me.button(/^Take the fee/);
  await fitsPhone(me, { text: call, choice: terms }, "kit-call");
  await terms.press("Enter");
  const advised = board.locator(".kb-field .primary");
  await fitsPhone(me, { text: call, choice: advised, squeezed: true }, "kit-lead");
  await me.useRealDice();
  await advised.press("Enter");
  const roll = me.button(/^Ask about/, me.dialog);
  await fitsPhone(me, { text: me.dialog.getByText(/^You roll/), choice: roll }, "kit-form");
  await roll.press("Enter");
  await me.throws(sixes(1));
  const onward = me.button("Go to the Drying room");
  await fitsPhone(me, { text: board.getByText(/^Twelve washers/), choice: onward }, "kit-onward");
  await onward.press("Enter");
  await fitsPhone(me, { text: board.locator(".kb-instrument"), choice: me.button(/^Blast/) }, "kit-small-fry");
  await expect(board.locator(".kb-key")).toHaveCount(1);
  await board.getByRole("link", { name: "PKE" }).first().press("Enter");
  await expect(me.dialog).toContainText("A ghost's strength.");
});

test("a buster at a GM's table sees a whole showdown on a small phone", async ({ people, server }) => {
  const table = await server.makeTable("kitbash");
  const gm = await server.connect(table, table.keys);
  const ann = await people.player(`${server.url}t/${table.id}#invite=${table.invite}`, "Ann", SMALL_PHONE);
  const bo = await server.sit(table, "Bo");
  const { board, dock } = ann;
  await bo.act("hire", { name: "Teo Vance" });
  await ann.button(/^Dutch Ramirez/).press("Enter");
  await ann.useRealDice();
  const waiting = ann.page.getByText(/^Waiting for Morgan/);
  await fitsPhone(ann, { text: board.getByText(/^Nothing is stirring/), choice: waiting }, "kit-no-call");

  // With no PKE it rolls nothing to resist.
  const foes = [{ name: "Little Ada", look: "child", designation: "A girl with a balloon", pke: 0 }];
  await gm.act("begin-story", {
    adventure: readBuiltIn(game.dialect, { name: "The Nursery", foes }),
    automatic: false,
  });
  await fitsPhone(ann, { text: board.getByText(/^No lead is left/), choice: waiting }, "kit-no-leads");
  await gm.act("showdown");
  const scope = board.locator(".kb-instrument");
  await fitsPhone(ann, { text: scope, choice: waiting }, "kit-its-turn");
  await gm.act("stray-beam", { buster: gm.sight.view.busters[1].id });
  const defend = dock.locator("[type=submit]");
  await fitsPhone(ann, { text: dock.getByRole("heading"), choice: defend }, "kit-defend");
  await defend.press("Enter");
  await ann.throws(sixes(1));
  await gm.act("next", { who: gm.sight.view.busters[1].id });
  const advised = board.locator(".kb-key.primary");
  await fitsPhone(ann, { text: scope, choice: advised, squeezed: true }, "kit-my-turn");
  await ann.inspect("kit-my-turn");
  await take(ann, /^Capture Stream/);
  await ann.throws((count) => [...sixes(1)(count - 1), 1]);
  await ann.throws([6]);
  const cool = ann.button(/^Spend 1 Cool/, dock);
  await fitsPhone(ann, { text: dock.getByRole("heading"), choice: cool }, "kit-panic");
  await cool.press("Enter");
  await fitsPhone(ann, { text: scope, choice: ann.button("Teo Vance") }, "kit-who-is-next");
  await expect(advised).toHaveText("Teo Vance");

  await gm.send({ type: "override", path: ["ghosts", gm.sight.view.ghosts[0].id, "ectoplasm"], value: 0 });
  await fitsPhone(ann, { text: board.getByText(/settling the bill/), choice: waiting }, "kit-bill");
  await gm.act("finish-job");
  await fitsPhone(ann, { text: board.locator(".kb-docket"), choice: ann.button("Wait for the next call") }, "kit-paid");
});
