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
    const nextJob = board.getByText("The Phantom of the Rialto");
    for (;;) {
      await expect(confirm.or(choices).or(step).first()).toBeVisible();
      // The bots have had their turn once the table has been still for a moment.
      await expect(async () => {
        const { length } = me.received;
        await page.waitForTimeout(60);
        expect(me.received).toHaveLength(length);
      }).toPass({ intervals: [0] });
      if (await nextJob.isVisible()) break;
      const [asked, staged] = [await confirm.isVisible(), await choices.first().isVisible()];
      const choice = asked ? confirm : staged ? choices.nth(way === "kindly" ? 0 : -1) : step;
      const scene = `scene-in-${await board.locator('[aria-label="Here"] > h2').allTextContents()}`;
      const [stepping] = await step.evaluateAll((all) => all.map((one) => one.dataset.action));
      const action = asked ? "answer" : staged ? scene : stepping;
      if (!action) continue;
      const inScene = board.locator(".nb-scene, .nb-strip").first();
      const text = asked ? me.dock.getByRole("heading") : staged ? page.locator(".cue .told") : inScene;
      const isFighting = await board.locator(".nb-strip").isVisible();
      if (!checked.has(action) && (way === "kindly" || isFighting || action === "go-home")) {
        const squeezed = ["interview", "contain", "go-home"].includes(action);
        await fitsPhone(me, { text, choice, squeezed }, `nb-${way.at(0)}-${action}`);
        if (squeezed) await me.inspect(`nb-${way.at(0)}-${action}`);
        checked.add(action);
      }
      // A ghost may yet butt in, and take the button away.
      await choice.press("Enter", { timeout: 2000 }).catch(() => {});
      await me.saved();
    }
    const met = way === "kindly" ? ["scene-in-Top Flight", "interview", "search", "go"] : ["declare"];
    expect([...checked]).toEqual(expect.arrayContaining([...met, "go-home"]));
  });
}
