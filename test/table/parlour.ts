import * as z from "zod";
import type { Action, Question } from "../../src/engine/action.ts";
import { ask, askAll } from "../../src/engine/ask.ts";
import { choicesAmong } from "../../src/engine/fields.ts";
import type { Game } from "../../src/engine/game.ts";
import { byId } from "../../src/engine/lists.ts";
import { roll } from "../../src/engine/rule.ts";
import { ALL } from "../../src/engine/seat.ts";
import { TestTable } from "../support/table.ts";

const schema = z.object({
  guests: z.array(z.object({ id: z.string(), name: z.string(), nerve: z.int().min(0).max(20) })),
  candles: z.array(z.object({ id: z.string(), name: z.string(), flame: z.int() })),
  secret: z.object({ word: z.string(), power: z.int() }),
});
type State = z.infer<typeof schema>;
type View = Omit<State, "secret"> & { secret?: State["secret"] };

const candle: Question<View, null, { candle: string }> = {
  id: "candle",
  title: () => "Which candle?",
  form: ({ view }) => ({ candle: { type: "pick", label: "Candle", choices: choicesAmong(view.candles) } }),
};

const vow: Question<View, null, { words: string }> = {
  id: "vow",
  title: () => "Your vow?",
  form: () => ({ words: { type: "text", label: "Vow", max: 40 } }),
};

const d6 = (by: string) => roll({ by, to: ALL, label: "A die", pools: [{ count: 1, sides: 6 }] });

const actions: Action<State, View>[] = [
  {
    id: "light",
    label: "Light",
    by: "player",
    blocked: ({ view, seat }) => (byId(view.guests, seat).nerve === 0 ? "You have no nerve left." : undefined),
    *run({ state, seat, say }) {
      byId(state.guests, seat).nerve--;
      for (const _ of [1, 2]) {
        const chosen = byId(state.candles, (yield* ask(candle, seat, null)).candle);
        chosen.flame += (yield* d6(seat)).total;
        say(ALL, `${chosen.name} burns at ${chosen.flame}.`);
      }
    },
  },
  {
    id: "swear",
    label: "Swear",
    by: "gm",
    *run({ state, say }) {
      const vows = yield* askAll(
        vow,
        state.guests.map(({ id }) => ({ seat: id, about: null })),
      );
      say(ALL, vows.map(({ words }) => words).join(" and "));
    },
  },
  {
    id: "sense",
    label: "Sense",
    askable: true,
    by: "player",
    *run({ state, seat }) {
      const modifiers = [{ label: "aura", value: -state.secret.power, on: "target", secret: true } as const];
      yield* roll({
        by: seat,
        to: ALL,
        label: "Sensing",
        blind: true,
        modifiers,
        pools: [{ count: 2, sides: 6, explode: true, target: 12 - state.secret.power }],
        tell: () => "verdict",
      });
    },
  },
  { id: "breathe", label: "Breathe", by: "player", apply: ({ state, seat }) => void byId(state.guests, seat).nerve++ },
  {
    id: "trip",
    label: "Trip",
    by: "player",
    apply({ state }) {
      state.candles = [];
      throw new Error("A bug.");
    },
  },
];

/** A game just large enough to pause, to seal answers and to keep a secret. */
export const PARLOUR: Game<State, View, object> = {
  id: "parlour",
  title: "Parlour",
  blurb: "",
  player: "guest",
  credit: { author: "", url: "", terms: "" },
  version: 1,
  migrations: {},
  schema,
  options: {},
  rules: {},
  actions,
  questions: [candle, vow],
  checks: [],
  setup: () => ({
    guests: [],
    candles: ["Red", "Blue"].map((name) => ({ id: name.toLowerCase(), name, flame: 0 })),
    secret: { word: "", power: 5 },
  }),
  join: ({ state, seat }, name) => void state.guests.push({ id: seat, name, nerve: 3 }),
  leave() {},
  view: ({ guests, candles, secret }, seat) => ({ guests, candles, secret: seat === "gm" ? secret : undefined }),
};

export const parlour = () => new TestTable(PARLOUR);
export const RED = { candle: "red" };
export const BLUE = { candle: "blue" };
export const flames = (table: TestTable<State, View>) => table.state.candles.map(({ flame }) => flame);
export const nerves = (table: TestTable<State, View>) => table.state.guests.map(({ nerve }) => nerve);
