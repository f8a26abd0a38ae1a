import { describe, expect, test } from "vitest";
import { requireAdventures } from "../../../src/adventure/library.ts";
import { playSitting } from "../../../src/adventure/playtest.ts";
import { formOf } from "../../../src/engine/action.ts";
import { oneOf } from "../../../src/engine/chance.ts";
import { fillForm } from "../../../src/engine/forms.ts";
import { takeReadyMade } from "../../../src/games/ghostlight/bots/player.ts";
import { game } from "../../../src/games/ghostlight/index.ts";
import { advise } from "../../../src/games/ghostlight/view/advice.ts";
import { mattersNow } from "../../../src/games/ghostlight/view/lessons.ts";
import { Evening, LEONARD } from "./evening.ts";

const SEEDS = 150 * Number(process.env.DEPTH ?? 1);

/** A form as it first stands, with the first choice of any pick that starts blank. */
function untouched(offer, seen, answers = {}) {
  const first = (field) => (field.type === "pick" && !field.initial ? field.choices[0]?.value : undefined);
  return fillForm(formOf(offer, seen), (field, key) => answers[key] ?? first(field)).input;
}

/** A table for one who presses the highlighted button, changes no form, and `picks` in a scene. */
function tableOf(picks, watch = (_) => {}) {
  const newcomer = {
    id: "newcomer",
    act(seen) {
      const { view, seat, die } = seen;
      if (!view.me) return takeReadyMade(seen);
      watch(view);
      const advice = advise(view);
      if (!advice)
        return view.story?.scene && { action: "choose", input: { choice: picks(view.story.scene.choices, die).id } };
      const { action, given, initial } = advice;
      return { action: action.id, input: untouched(action, { view, seat }, { ...initial, ...given }) };
    },
    replies: game.questions.map((question) => ({
      question: question.id,
      answer: ({ view, seat }, about) => untouched(question, { view, seat, about }),
    })),
  };
  return requireAdventures({ ...game, bots: { ...game.bots, player: [newcomer] } });
}

function followed(picks, watch?) {
  const table = tableOf(picks, watch);
  return Array.from({ length: SEEDS }, (_, seed) => playSitting(table, { temperament: "newcomer" }, seed)[0]);
}

const share = (stories, holds) => stories.filter(holds).length / stories.length;
const first = (choices) => choices[0];

describe("one who always takes the highlighted button in the first story", () => {
  test("and each scene's first choice, is nearly always heard", () => {
    const stories = followed(first);
    expect(share(stories, ({ ending }) => ending?.name === "Somebody who can hear")).toBeGreaterThan(0.95);
  });

  test("and any choice at all, seldom leaves the house dark, and is hardly ever trapped", () => {
    let trapped = 0;
    const stories = followed(
      (choices, die) => oneOf(die, choices),
      (view) => (trapped += Number(view.me.integrity === 0)),
    );
    expect(share(stories, ({ ending }) => ending?.rank > 0)).toBeGreaterThan(0.85);
    expect(share(stories, ({ ending }) => ending)).toBe(1);
    expect(trapped / SEEDS).toBeLessThan(0.02);
  });

  test("meets Will, Integrity and the realms in that order, a scene apart", () => {
    const met = {};
    followed(first, (view) => {
      for (const [idea, matters] of Object.entries(mattersNow(view)))
        if (matters && view.storied) met[idea] ??= view.scene.title;
    });
    expect(met).toEqual({ will: "The empty stage", integrity: "Under the stage", realms: "The prompt corner" });
  });
});

describe("the highlighted button", () => {
  test("is always there, through the season and the stories after it", () => {
    for (let seed = 0; seed < SEEDS / 10; seed++) {
      const stories = playSitting(tableOf(first), { temperament: "newcomer", stories: 9 }, seed);
      expect(
        stories.filter(({ ending }) => ending),
        `Seed ${seed}`,
      ).toHaveLength(9);
    }
  });

  test("is Bind only for a chimera that is well worn down, and with Will to spare", () => {
    const evening = new Evening({}, [LEONARD]);
    const chimera = evening.summon();
    const advised = () => advise(evening.view("p1")).action.id;
    chimera.integrity = 2;
    expect(advised()).toBe("fight");
    chimera.integrity = 1;
    expect(advised()).toBe("bind");
    evening.leonard.will = 3;
    expect(advised()).toBe("fight");
  });

  test("flees, in a declaration, on the last Integrity", () => {
    const evening = new Evening({}, [LEONARD]);
    const about = { fighter: evening.leonard.id, others: [evening.summon().id] };
    const declare = game.questions.find(({ id }) => id === "declare");
    const stance = () => untouched(declare, { view: evening.view("p1"), seat: "p1", about }).stance;
    expect(stance()).toBe("attack");
    evening.leonard.integrity = 1;
    expect(stance()).toBe("flee");
  });
});
