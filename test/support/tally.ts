import * as z from "zod";
import { ask } from "../../src/engine/ask.ts";
import { roll } from "../../src/engine/rule.ts";
import { ALL, GM_ONLY } from "../../src/engine/seat.ts";

const keepIt = { id: "keep", title: () => "Keep it?", form: () => ({ keep: { type: "toggle", label: "Keep" } }) };
const idle = { id: "idle", label: "Idle", act() {}, replies: [] };
const d20 = (by) => roll({ by, to: ALL, label: "d20", pools: [{ count: 1, sides: 20 }] });

/** The least game that has a roll, a pause and a secret: a d20 adds to one of ten counters. */
export const tally = {
  id: "tally",
  title: "Tally",
  version: 1,
  migrations: {},
  schema: z.object({ counters: z.record(z.string(), z.number()), secret: z.string() }),
  options: {},
  rules: {},
  questions: [keepIt],
  checks: [],
  actions: [
    {
      id: "roll",
      label: "Roll",
      by: "anyone",
      *run({ state, seat }) {
        const { total } = yield* d20(seat);
        state.counters[`c${total % 10}`] += total;
      },
    },
    {
      id: "gamble",
      label: "Gamble",
      by: "anyone",
      *run({ state, seat }) {
        const { total } = yield* d20(seat);
        if ((yield* ask(keepIt, seat, total)).keep) state.counters.c0 += total;
      },
    },
    {
      id: "plot",
      label: "Plot",
      by: "gm",
      form: () => ({ secret: { type: "text", label: "Secret", max: 100 } }),
      apply(play, { secret }) {
        play.state.secret = secret;
        play.say(GM_ONLY, `The plot is ${secret}.`);
      },
    },
  ],
  orders: { free: "As you see fit", hold: "Hold fire" },
  setup: () => ({ counters: Object.fromEntries(Array.from({ length: 10 }, (_, i) => [`c${i}`, 0])), secret: "" }),
  bots: { gm: [idle], player: [idle] },
  solo: { gm: "idle", partners: [] },
  join() {},
  leave() {},
  view: ({ counters, secret }, seat) => ({ counters, secret: seat === "gm" ? secret : undefined }),
};

export const games = { tally: async () => tally };
