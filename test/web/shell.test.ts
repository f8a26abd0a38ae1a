import { expect, test } from "vitest";
import { isolated } from "../../src/engine/isolate.ts";
import { pickField } from "../../src/engine/kit/fields.ts";
import { whyAllBlocked } from "../../src/engine/kit/reasons.ts";
import { dependingOn, forecast } from "../../src/engine/odds.ts";
import { roll } from "../../src/engine/rule.ts";
import { gather } from "../../src/table/gather.ts";
import { rollWords, sumsOf } from "../../src/table/roll-words.ts";
import { shownOdds } from "../../src/web/ui/odds-range.ts";
import { whyBlockedFor } from "../../src/web/ui/why-blocked.ts";

const shown = (text: string) =>
  isolated(text).replaceAll("\u2068", "[").replaceAll("\u2069", "]").replaceAll("\u200e", "");

test("each right-to-left name in a sentence is isolated by itself, and so is what is quoted", () => {
  expect(shown("שרה כהן gives محمد 3 dice.")).toBe("[שרה כהן] gives [محمد] 3 dice.");
  expect(shown("Waiting for אבי, דוד and Bo.")).toBe("Waiting for [אבי], [דוד] and Bo.");
  expect(shown("Ann says: “שלום, מה שלומך?”")).toBe("Ann says: “[שלום, מה שלומך?]”");
});

test("a line that is written right to left is isolated whole, and other text is left as it is", () => {
  expect(shown("יש 3 רוחות בבית, אמרה Ann.\nKnock.")).toBe("[יש 3 רוחות בבית, אמרה Ann.]\nKnock.");
  expect(isolated("Łucja 幽霊 👻")).toBe("Łucja 幽霊 👻");
  expect(isolated(isolated("שרה rolls."))).toBe(isolated("שרה rolls."));
});

test("neighbours with one routine heading gather, but not a moment or what was undone", () => {
  const order = { routine: "Order" };
  const lines = [
    {},
    {},
    order,
    order,
    { routine: "Rest" },
    order,
    { ...order, moment: "caught" },
    order,
    { ...order, struck: true },
  ];
  expect(gather(lines).map((run) => run.length)).toEqual([1, 1, 2, 1, 1, 1, 1, 1]);
});

test("a roll with no words for its outcome is read by its number", () => {
  const added = {
    text: "Knock",
    roll: { pools: [{ sides: 6, faces: [3, 2] }], modifiers: [{ label: "Candle", value: 1 }], total: 6 },
  };
  expect([rollWords(added), sumsOf(added)]).toEqual([
    "Knock. 6 in all. (Rolled 3 and 2.)",
    "2d6. Candle +1. 6 in all.",
  ]);
  const counted = { text: "Is it there?", roll: { pools: [{ sides: 6, faces: [6, 2], target: 5 }], total: 1 } };
  expect(rollWords(counted)).toBe("Is it there? 1 success. (Rolled 6 and 2.)");
});

test("a button for one choice gives that choice's reason, unless something else bars them all", () => {
  const choices = [
    { value: "a", label: "Drip", blocked: "Drip is trapped." },
    { value: "b", label: "Moan", blocked: "Moan is hiding." },
  ];
  const action = {
    by: "player",
    blocked: ({ view }) => view.turn ?? whyAllBlocked(choices.map(({ blocked }) => blocked)),
    form: () => ({ ghost: pickField("Ghost", choices) }),
  };
  const reason = (view, ghost) => whyBlockedFor(action, { view, seat: "p1" }, { ghost });
  expect([reason({}, "a"), reason({}, "b")]).toEqual(["Drip is trapped.", "Moan is hiding."]);
  expect(reason({ turn: "It is Bo's turn." }, "b")).toBe("It is Bo's turn.");
});

test("the odds at each value of a secret are shown as one range", () => {
  function* reach(target: number) {
    const { total } = yield* roll({ by: "p1", label: "Reach", pools: [{ count: 1, sides: 4 }], to: ["p1"] });
    return total >= target ? "made" : "missed";
  }
  const outcomes = { missed: { label: "Fails", tone: "bad" }, made: { label: "Succeeds", tone: "good" } } as const;
  const at = (target: number) => forecast(() => reach(target), outcomes, `At ${target}`);
  const shown = shownOdds([at(3), ...dependingOn("how far it is", [1, 2, 4].map(at))]);
  expect(
    shown.map(({ title, hangsOn, chances }) => [
      title ?? hangsOn,
      ...chances.map(({ label, words }) => `${label} ${words}`),
    ]),
  ).toEqual([
    ["At 3", "Fails 50%", "Succeeds 50%"],
    ["how far it is", "Fails 0% to 75%", "Succeeds 25% to 100%"],
  ]);
});
