import { expect, test } from "vitest";
import { answerScene } from "../../../src/adventure/bots.ts";
import { storyActions } from "../../../src/adventure/game.ts";
import { playSitting } from "../../../src/adventure/playtest.ts";
import { game } from "../../../src/games/new-busters/index.ts";
import { onSite } from "../../../src/games/new-busters/state/job.ts";
import { spotlight } from "../../../src/games/new-busters/state/order.ts";
import { busterAt } from "../../../src/games/new-busters/state/roster.ts";
import { dialect } from "../../../src/games/new-busters/story/dialect.ts";
import { fightStep } from "../../../src/games/new-busters/view/fight-advice.ts";
import { legworkStep } from "../../../src/games/new-busters/view/legwork-advice.ts";
import { Firm } from "./firm.ts";

const [thorough] = game.bots.player;
const { takeStock } = storyActions(dialect);
const moveOf = (step) => step && { action: step.action.id, input: step.input ?? {} };

/** Play now, by a person who takes every highlighted step. A scene highlights nothing, so `choose` answers those. */
function follow(choose, seed: number, stories = 1) {
  const act = (seen) => {
    const { view, seat } = seen;
    const buster = busterAt(view, seat);
    if (seat !== "p1" || !buster || !onSite(view)) return thorough.act({ ...seen, people: ["p1"] });
    if (view.fight) return moveOf(fightStep(view, buster));
    if (view.story.scene) return choose(seen);
    return spotlight(view) === buster ? moveOf(legworkStep(view, buster, takeStock)) : undefined;
  };
  const gm = game.bots.gm.map((bot) => ({ ...bot, act: (seen) => bot.act({ ...seen, people: ["p1"] }) }));
  const bots = { ...game.bots, gm, player: [{ ...thorough, act }] };
  return playSitting({ ...game, bots }, { stories }, seed);
}

const choosing = (at: number) => (seen) => ({
  ...answerScene(dialect, seen, false),
  input: { choice: seen.view.story.scene.choices.at(at).id },
});

test.each([
  ["the first choice", choosing(0)],
  ["any choice", (seen) => answerScene(dialect, seen, false)],
  ["the last choice", choosing(-1)],
])("whoever takes every highlighted step, and %s of each scene, wins the first job", (_, choose) => {
  const seeds = 40;
  const endings = Array.from({ length: seeds }, (_, seed) => follow(choose, seed)[0].ending);
  const won = endings.filter((ending) => ["rested", "trapped"].includes(ending.outcome));
  expect(won.length / seeds).toBeGreaterThanOrEqual(0.9);
});

test.each([1, 2])("the highlighted steps lead through the season and two jobs more, at seed %i", (seed) => {
  const played = follow((seen) => answerScene(dialect, seen, true), seed, 8);
  expect(played.filter(({ ending }) => ending)).toHaveLength(8);
});

test("a ghost that can be talked to rest is not met with a pack", () => {
  const firm = new Firm().facing();
  const step = () => legworkStep(firm.view("p1"), firm.ann, takeStock).action.id;
  expect(step()).toBe("power-up");
  Object.assign(firm.known, { class: "IV", motive: "to go home" });
  expect(step()).toBe("reason");
});

test("a buster who declared an attack is offered it, and not a pass", () => {
  const firm = new Firm({ declarations: true }).fighting();
  firm.act("gm", "declare", { deed: "power" }).act("p3", "declare").act("p2", "declare");
  firm.act("p1", "declare", { deed: "attack" });
  expect(fightStep(firm.view("p1"), firm.ann)).toMatchObject({ action: { id: "attack" }, asks: true });
});
