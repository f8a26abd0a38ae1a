import type { Locator } from "@playwright/test";
import { expect, test } from "./people.ts";
import { fitsPhone, SMALL_PHONE } from "./phone.ts";

async function haunted({ people, server }, name: string) {
  const table = await server.makeTable("sad-place");
  const gm = await server.connect(table, table.keys);
  const invite = `${server.url}t/${table.id}#invite=${table.invite}`;
  const me = await people.player(invite, name, SMALL_PHONE);
  await gm.act("open-house");
  return { gm, me, invite };
}

/** The given pieces of an element's text, in the order that they are drawn from left to right. */
function drawnOrder(element: Locator, pieces: string[]) {
  return element.evaluate((root, wanted) => {
    const leftOf = (piece: string) => {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      while (walker.nextNode() && !walker.currentNode.data.includes(piece));
      const range = new Range();
      const at = walker.currentNode.data.indexOf(piece);
      range.setStart(walker.currentNode, at);
      range.setEnd(walker.currentNode, at + piece.length);
      return range.getBoundingClientRect().left;
    };
    return wanted.toSorted((a, b) => leftOf(a) - leftOf(b));
  }, pieces);
}

test("on a phone the log keeps its sums a tap away, real dice are in view, and Back closes what is open", async ({
  people,
  server,
}) => {
  const { gm, me, invite } = await haunted({ people, server }, "Ann");
  const { page } = me;
  const latest = page.getByRole("region", { name: "Just now" });
  await gm.act("scene", { text: "The kettle is cold." });
  await expect(me.board).toContainText("The kettle is cold.");
  await expect(latest.getByText("The kettle is cold.")).toBeHidden();
  await me.useRealDice();
  await gm.send({ type: "override", path: ["pending"], value: 2 });
  await expect(latest).toContainText("The GM raises the modifier on the next roll from 0 to 2.");
  await me.tap(/^Poltergeist/);
  const use = me.button("Use these");
  await fitsPhone(me, { text: me.dock.getByRole("heading"), choice: use, squeezed: true }, "real-dice");
  for (const size of [{ width: 320, height: 568 }, { width: 640, height: 360 }, SMALL_PHONE]) {
    await page.setViewportSize(size);
    for (const name of ["1", "20", "Use these", "Roll for me"])
      await expect(me.button(name, me.dock)).toBeInViewport({ ratio: 0.99 });
  }
  await me.throws([15]);

  await latest.click();
  const roll = me.log.locator('[data-kind="roll"]').first();
  await expect(roll.getByRole("img", { name: "1d20: 15" })).toBeVisible();
  await expect(me.log).not.toContainText(/17 in all|printed|stand-in/);
  await roll.locator(".verdict").click();
  await expect(roll).toContainText(/\+2\. 17 in all\..*printed/);
  await roll.getByRole("button", { name: /^The rule/ }).press("Enter");
  await expect(roll).not.toContainText("17 in all");
  await me.say("/gmroll d6");
  await expect(me.log.locator('[data-kind="roll"]')).toHaveCount(2);
  await expect(me.log).not.toContainText("only Ann");
  await people.player(invite, "Bo");
  await expect(me.log).toContainText("only Ann and");

  await me.tap("More");
  await me.dialog.getByLabel("Always show the sums").check();
  await me.tap(/^Settings/);
  await expect(me.dialog.locator(".house-rules dd").first()).toBeVisible();
  await expect(me.dialog.locator(".choice, [type=checkbox]")).toHaveCount(0);
  await page.goBack();
  await expect(me.dialog).toHaveCount(0);
  await expect(roll).toContainText("17 in all");
  await me.inspect("log-with-sums");
  await page.goBack();
  await expect(me.board).toBeVisible();
  // A panel that was closed by its button costs no press of Back.
  await me.tap("More");
  await me.tap("Close");
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("an ending gets one beat, which takes no tap or focus, and sounds only when asked for", async ({
  people,
  server,
}) => {
  const { gm, me, invite } = await haunted({ people, server }, "Ann");
  const quiet = await people.player(invite, "Bo");
  for (const { page } of [me, quiet])
    await page.evaluate(() => {
      window.notes = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        window.notes++;
        start.call(this, at);
      };
    });
  const notes = ({ page }) => page.evaluate(() => window.notes);
  await me.tap("More");
  await me.dialog.getByLabel("Play quiet sounds").check();
  await me.tap("Close");
  const rattle = await notes(me);
  expect(rattle).toBeGreaterThan(0);

  for (const { id, name } of gm.sight.view.residents)
    await gm.send({ type: "override", path: ["residents", id, "joy"], value: name === "Edith" ? 4 : 6 });
  await gm.send({ type: "override", path: ["pending"], value: 20 });
  await quiet.tap(/^Poltergeist/);
  await quiet.tap(/^Joy for Edith/);
  await expect(quiet.board).toContainText("Development 2 of 2");
  await expect.poll(() => notes(me)).toBeGreaterThanOrEqual(2 * rattle);
  await expect(me.page.locator(".beat")).toHaveCount(0);
  const before = await notes(me);
  await me.button("Rules").focus();
  const seen = me.page.waitForFunction(() => {
    const card = document.querySelector('[data-beat="ending"] .beat-card');
    const { x, y, width, height } = card?.getBoundingClientRect() ?? {};
    const covers = card && !!document.elementFromPoint(x + width / 2, y + height / 2).closest(".beat");
    return card && { covers, focus: document.activeElement.textContent.trim() };
  });
  await quiet.tap(/^Joy for Edith/);
  expect(await (await seen).jsonValue()).toEqual({ covers: false, focus: "Rules" });
  await expect.poll(() => notes(me)).toBeGreaterThan(before);
  await expect(quiet.log.locator('[data-kind="ending"]').first()).toBeAttached();
  expect(await notes(quiet)).toBe(0);
  await expect(me.page.locator(".beat")).toHaveCount(0);

  const fetched: string[] = [];
  me.page.on("request", (request) => fetched.push(request.url()));
  await me.page.reload();
  await gm.send({ type: "chat", text: "Well played." });
  await expect(me.log).toContainText("Well played.");
  await me.inspect("after-the-ending");
  expect(fetched.filter((url) => /Beat/.test(url))).toEqual([]);
});

test("right-to-left names keep their places, and a translated page goes on counting", async ({ people, server }) => {
  const { gm, me } = await haunted({ people, server }, "שרה כהן");
  const { page } = me;
  await page.setViewportSize({ width: 1280, height: 800 });
  await me.say("/roll 2d6");
  const roll = me.log.locator('[data-kind="roll"]');
  await expect(roll).toBeVisible();
  expect(await drawnOrder(roll, ["שרה", "כהן", "2d6"])).toEqual(["כהן", "שרה", "2d6"]);
  await gm.send({ type: "chat", text: "Tell אבי לוי, דוד: 12 steps." });
  const told = me.log.locator('[data-kind="chat"]');
  await expect(told).toBeVisible();
  const order = ["Tell", "לוי", "אבי", "דוד", "12", "steps"];
  expect(await drawnOrder(told, order.toReversed())).toEqual(order);

  // A stand-in for a browser's translator, which swaps each text node for two nested <font> elements.
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const [i, node] of nodes
        .filter((one) => one.data.trim() && !one.parentElement.closest("font, svg, option"))
        .entries()) {
        const font = document.createElement("font");
        font.appendChild(document.createElement("font")).textContent = node.data.replaceAll("Joy", "Joie");
        if (i % 2) node.replaceWith(font);
        else node.parentNode.insertBefore(font, node).nextSibling.remove();
      }
    });
  const edith = page.getByRole("listitem", { name: "Edith" });
  const [{ id }] = gm.sight.view.residents;
  for (const joy of [4, 5]) {
    await translate();
    await expect(edith).toContainText("Joie");
    await gm.send({ type: "override", path: ["residents", id, "joy"], value: joy });
    await expect(edith).toContainText(new RegExp(`(Joy|Joie) ${joy}(?!\\d)`));
  }
  await translate();
  await gm.send({ type: "override", path: ["pending"], value: 20 });
  await me.tap(/^Poltergeist/);
  await expect(me.board).toContainText("Development 1 of 2");
  const translated = (await me.board.textContent()).replaceAll("Joie", "Joy");
  await page.reload();
  await expect(me.board).toHaveText(translated);
});
