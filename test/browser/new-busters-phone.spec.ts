import { expect, test } from "./people.ts";
import { fitsPhone, SMALL_PHONE } from "./phone.ts";

test.use({ serveArgs: ["--instant-bots"] });

for (const way of ["kindly", "by force"]) {
  test(`a newcomer plays the first job ${way}, on a small phone and by keyboard`, async ({ people, server }) => {
    const me = await people.open(server.hostLink, SMALL_PHONE);
    const { page, board } = me;
    await me.button("Play now", page.getByRole("article", { name: /New Ghost Busters/ })).click();
    const choices = page.locator(".scene-choice");
    const step = board.locator(".nb-step .primary");
    const confirm = me.dock.locator('[type="submit"]');
    const checked = new Set<string>();
    for (let action = ""; action !== "go-home"; ) {
      await expect(confirm.or(choices).or(step).first()).toBeVisible();
      // The bots have had their turn once the table has been still for a moment.
      await expect(async () => {
        const { length } = me.received;
        await page.waitForTimeout(60);
        expect(me.received).toHaveLength(length);
      }).toPass({ intervals: [0] });
      const [asked, staged] = [await confirm.isVisible(), await choices.first().isVisible()];
      const choice = asked ? confirm : staged ? choices.nth(way === "kindly" ? 0 : -1) : step;
      action = asked ? "answer" : staged ? "choose" : await step.getAttribute("data-action");
      const inScene = board.locator(".nb-scene, .nb-strip").first();
      const text = asked ? me.dock.getByRole("heading") : staged ? page.locator(".cue .told") : inScene;
      const isFighting = await board.locator(".nb-strip").isVisible();
      if (!checked.has(action) && (way === "kindly" || isFighting || action === "go-home")) {
        const squeezed = ["interview", "contain", "go-home"].includes(action);
        await fitsPhone(me, { text, choice, squeezed }, `nb-${way.at(0)}-${action}`);
        if (squeezed) await me.inspect(`nb-${way.at(0)}-${action}`);
        checked.add(action);
      }
      await choice.press("Enter");
      await me.saved();
    }
    await expect(board).toContainText("The Phantom of the Rialto");
  });
}
