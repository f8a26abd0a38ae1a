import { expect, test } from "vitest";
import * as z from "zod";
import { ask } from "../../src/engine/ask.ts";
import { ALL } from "../../src/engine/seat.ts";
import { TestTable } from "../support/table.ts";
import { flames, nerves, PARLOUR, RED } from "./parlour.ts";

const candles = z.array(z.object({ id: z.string(), name: z.string(), flame: z.int() }));
const actions = [
  ...PARLOUR.actions,
  {
    id: "round",
    label: "Round",
    by: "anyone",
    starts: "A round",
    run: ({ seat }) => ask(PARLOUR.questions[0], seat, null),
  },
  { id: "scene", label: "Scene", by: "gm", apply: ({ say }) => say(ALL, "Midnight", { voice: "scene" }) },
  {
    id: "tell",
    label: "Tell",
    by: "anyone",
    form: () => ({ words: { type: "text", label: "Words", max: 40 } }),
    apply: ({ say }, { words }) => say(ALL, words),
  },
  {
    id: "arrange",
    label: "Arrange",
    by: "anyone",
    form: () => ({ candles: { type: "data", label: "Candles", schema: candles, examples: () => [] } }),
    edits: ({ view }) => ({ candles: view.candles }),
    apply: ({ state }, input) => Object.assign(state, input),
  },
];

const arrange = actions.at(-1);
actions.push({
  ...arrange,
  id: "arrange-slowly",
  apply: undefined,
  *run(play, input) {
    arrange.apply(play, input);
    yield* [];
  },
});

function looked() {
  const table = new TestTable({ ...PARLOUR, actions });
  const [seen, base] = [table.table.seq, { candles: table.state.candles }];
  const late = (seat, action, input?) => table.send(seat, { type: "act", action, input, seen, base });
  return { table, late, base };
}

test("two people who start a round together start one, whether it is under way, queued or over", () => {
  const { table, late } = looked();
  late("p1", "round");
  expect(() => late("p2", "round")).toThrow("A round has just been started");
  table.answer("p1", RED);
  expect(() => late("p2", "round")).toThrow("A round has just been started");
  table.act("p1", "light");
  table.act("p2", "round");
  expect(() => table.act("gm", "round")).toThrow("A round has just been started");
});

test("whoever has seen a round end can start the next", () => {
  const { table, late } = looked();
  late("p1", "round");
  table.answer("p1", RED);
  table.send("p2", { type: "act", action: "round", seen: table.table.seq });
  expect(table.sight("p2").prompts).toHaveLength(1);
});

test("different seats' own actions queue, but nobody queues what they are doing already", () => {
  const { table, late } = looked();
  late("p1", "light");
  expect(() => late("p1", "light")).toThrow("You are doing that already");
  late("p2", "light");
  expect(table.sight("gm").room.queue).toEqual(["p2"]);
});

test("a move expires with its scene, and words do not", () => {
  const { table, late } = looked();
  table.act("gm", "scene");
  for (const action of ["light", "breathe"]) expect(() => late("p1", action)).toThrow("The scene changed");
  late("p1", "tell", { words: "I was a baker." });
  expect([nerves(table), table.lines("p2").at(-1).text]).toEqual([[3, 3], "I was a baker."]);
});

test("two editors' changes are merged, and a true clash is refused by name", () => {
  const { table, late, base } = looked();
  const [red, blue] = base.candles;
  late("p1", "arrange", { candles: [{ ...red, flame: 2 }, blue, { id: "green", name: "Green", flame: 7 }] });
  late("p2", "arrange", { candles: [red, { ...blue, flame: 3 }] });
  expect(flames(table)).toEqual([2, 3, 7]);
  expect(() => late("gm", "arrange", { candles: [{ ...red, flame: 5 }, blue] })).toThrow(
    "Red › flame: you put 5, and it is now 2.",
  );
});

test("an edit that waits in the queue is merged with what changes while it waits", () => {
  const { table, late, base } = looked();
  const [red, blue] = base.candles;
  table.act("p1", "light");
  late("p2", "arrange-slowly", { candles: [red, { ...blue, flame: 3 }] });
  table.answer("p1", RED, [4]);
  table.answer("p1", RED, [1]);
  expect(flames(table)).toEqual([5, 3]);
});
