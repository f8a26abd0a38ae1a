import { z } from "zod";
import type { Action, Question } from "../../../src/engine/action.ts";
import { ask } from "../../../src/engine/ask.ts";
import type { Game } from "../../../src/engine/game.ts";
import { numberField, textField } from "../../../src/engine/kit/fields.ts";
import { name, playerSchema, whole } from "../../../src/engine/kit/schema.ts";
import { addPlayer, renamePlayer } from "../../../src/engine/kit/seats.ts";
import { removeById } from "../../../src/engine/lists.ts";
import { notesOn } from "../../../src/engine/notes.ts";
import { forecast } from "../../../src/engine/odds.ts";
import { type Rule, roll } from "../../../src/engine/rule.ts";
import { ALL, GM, type SeatId } from "../../../src/engine/seat.ts";

const schema = z.object({
  players: z.array(playerSchema).max(20),
  candles: whole(0, 6),
  ghost: z.object({ name, stair: whole(1, 3) }).nullable(),
  rested: name.nullable(),
});
export type State = z.infer<typeof schema>;
export type View = { candles: number; haunted: boolean } & Pick<State, "ghost" | "rested">;

const rules = notesOn("The stairs", {
  feel: ["Feeling for cold", "printed", "Burn candles for dice. On any 5 or 6, name the ghost's stair.", "core"],
});
declare module "../../../src/engine/notes.ts" {
  interface RuleIds {
    coldSpot: keyof typeof rules;
  }
}

const OUTCOMES = { warm: { label: "Nothing", tone: "bad" }, cold: { label: "A chill", tone: "good" } } as const;

function* feelFor(candles: number, by: SeatId): Rule<keyof typeof OUTCOMES> {
  const pools = [{ count: candles, sides: 6, target: 5 }];
  const { total } = yield* roll({ to: ALL, by, label: "Feel for cold", rule: "feel", pools });
  return total > 0 ? "cold" : "warm";
}

const whichStair: Question<View, null, { stair: number }> = {
  id: "which-stair",
  title: () => "Which stair is cold?",
  form: () => ({ stair: numberField("Stair", 1, 3) }),
};

export const haunt: Action<State, View, { name: string; stair: number }> = {
  id: "haunt",
  label: "Hide a ghost",
  by: "gm",
  form: () => ({ name: textField("Name", 40, { required: true }), stair: numberField("Stair", 1, 3) }),
  apply(play, ghost) {
    Object.assign(play.state, { ghost, candles: 6 });
    play.say(ALL, "The stairs creak.");
  },
};

export const feel: Action<State, View, { candles: number }> = {
  id: "feel",
  label: "Feel for cold",
  by: "player",
  rule: "feel",
  blocked: ({ view }) => (!view.haunted ? "No ghost is here." : view.candles === 0 ? "It is too dark." : undefined),
  form: ({ view }) => ({ candles: numberField("Candles", 1, view.candles) }),
  odds: ({ seat }, { candles }) => [forecast(() => feelFor(candles, seat), OUTCOMES)],
  *run(play, { candles }) {
    play.state.candles -= candles;
    if ((yield* feelFor(candles, play.seat)) === "warm") return;
    const { stair } = yield* ask(whichStair, play.seat, null);
    if (play.state.ghost?.stair !== stair) return play.say(ALL, "Only a draught.");
    play.state.rested = play.state.ghost.name;
    play.state.ghost = null;
    play.say(ALL, `It is ${play.state.rested}, who goes to rest.`);
  },
};

export const game: Game<State, View, Record<string, never>> = {
  id: "cold-spot",
  title: "Cold Spot",
  blurb: "Find the ghost on the stairs before the candles run out.",
  player: "medium",
  credit: { author: "Seance", url: "https://example.com", terms: "MIT" },
  version: 1,
  migrations: {},
  schema,
  options: {},
  setup: () => ({ players: [], candles: 6, ghost: null, rested: null }),
  join: addPlayer,
  rename: renamePlayer,
  leave: (play) => removeById(play.state.players, play.seat),
  view: ({ candles, ghost, rested }, seat) => ({
    candles,
    rested,
    haunted: ghost !== null,
    ghost: seat === GM ? ghost : null,
  }),
  rules,
  actions: [haunt, feel],
  questions: [whichStair],
  checks: [],
};
