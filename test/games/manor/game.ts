import * as z from "zod";
import { bookOf } from "../../../src/adventure/book.ts";
import {
  answerScene,
  beginNextStory,
  keepStoryMoving,
  lastResort,
  mayDecide,
  nextPlace,
} from "../../../src/adventure/bots.ts";
import { readBuiltIn } from "../../../src/adventure/file/read.ts";
import { storyActions, withAdventures } from "../../../src/adventure/game.ts";
import { isAvailable } from "../../../src/adventure/running/conditions.ts";
import { reachOutcome } from "../../../src/adventure/running/endings.ts";
import { cluesLeft, faceFoe, findClue, whyChoosing } from "../../../src/adventure/running/legwork.ts";
import { backstageOf, isRunning, newStoryState, storyUnderWay } from "../../../src/adventure/state.ts";
import { move } from "../../../src/engine/action.ts";
import { temperament } from "../../../src/engine/bots.ts";
import { id, name, playerSchema, whole } from "../../../src/engine/kit/schema.ts";
import { addPlayer } from "../../../src/engine/kit/seats.ts";
import { addOnce, findById, removeById } from "../../../src/engine/lists.ts";
import { forecast } from "../../../src/engine/odds.ts";
import { roll } from "../../../src/engine/rule.ts";
import { ALL } from "../../../src/engine/seat.ts";
import { sheetKind } from "../../../src/engine/sheets.ts";

// The least game that runs adventures: a d6 against a number, a search of each place, and a foe to put to rest.

const RESULTS = { failed: { label: "Fails", tone: "poor" }, passed: { label: "Succeeds", tone: "good" } };

function* rollOver(by, least) {
  const { total } = yield* roll({ by, to: ALL, label: "A die", pools: [{ count: 1, sides: 6 }] });
  return total >= least ? "passed" : "failed";
}

const foeKind = sheetKind(
  "foe",
  z.object({ name, might: whole(1, 6).default(3) }),
  () => ({ problems: [], derived: {} }),
  () => [{ name: "Old Grey", might: 5 }],
);

function cluesAt(state, place) {
  return cluesLeft(state).filter((clue) => (bookOf(state.script).placeOf(clue) ?? place) === place);
}

function bringOn({ state }, foe) {
  faceFoe(state, foe.id);
  state.might = foe.might;
}

export const dialect = {
  fields: { clues: { least: whole(1, 6).default(1) } },
  sheets: { foes: foeKind },
  unused: {},
  outcomes: { rested: { label: "At rest", tone: "good" }, routed: { label: "Routed", tone: "bad" } },
  roles: { weather: "what it is like outside" },
  conditions: { bruised: { label: "Bruises", schema: whole(1, 9), holds: (state, least) => state.bruises >= least } },
  effects: {
    bruise: {
      label: "Bruise",
      schema: whole(1, 9),
      apply({ state }, bruises) {
        state.bruises = Math.min(999, state.bruises + bruises);
      },
    },
  },
  test: {
    schema: z.object({ least: whole(1, 6).default(4) }),
    describe: ({ least }) => `${least} or more`,
    odds: ({ seat }, { least }) => forecast(() => rollOver(seat, least), RESULTS),
    *run({ seat }, { least }) {
      return (yield* rollOver(seat, least)) === "passed";
    },
  },
  travel: "together",
  party: ({ players }) => players.map(({ id, name }) => ({ id, name, seat: id })),
  fillRoles: () => ({ weather: "rain" }),
  isCalm: ({ might }) => might === 0,
  whyNotBegin: () => undefined,
  whyNotAct: ({ view }) => (view.might > 0 ? "Face it first." : undefined),
  open({ state }) {
    Object.assign(state, { searched: [], might: 0, over: false });
  },
  arrive(play, place) {
    const { state } = play;
    const book = bookOf(state.script);
    const foe = state.script.foes.find((one) => book.placeOf(one) === place.id && isAvailable(state, one));
    if (foe) bringOn(play, foe);
  },
  bringOn,
  looseEnds: (state) =>
    state.story.places.flatMap(({ id: place }) => cluesAt(state, place).map(({ id }) => ({ id, place }))),
  retry({ state }, place) {
    state.searched = state.searched.filter((one) => one !== place);
  },
  conclude({ state, say }, outcome) {
    Object.assign(state, { might: 0, over: true });
    say(ALL, `It is over: ${outcome ?? "no pay"}.`, { voice: "ending" });
  },
};

const search = {
  id: "search",
  label: "Search",
  by: "player",
  blocked: (seen) => (storyUnderWay(seen.view) ? (dialect.whyNotAct(seen) ?? whyChoosing(seen.view)) : "Not now."),
  *run(play) {
    const { state, seat } = play;
    const [clue] = cluesAt(state, state.story.here);
    addOnce(state.searched, state.story.here);
    const result = yield* rollOver(seat, clue?.least ?? 1);
    if (clue && result === "passed") findClue(play, clue, findById(state.players, seat).name);
  },
};

const face = {
  id: "face",
  label: "Face it",
  by: "player",
  blocked: ({ view }) => (view.might > 0 && storyUnderWay(view) ? undefined : "Nothing is here."),
  *run(play) {
    const outcome = (yield* rollOver(play.seat, play.state.might)) === "passed" ? "rested" : "routed";
    yield* reachOutcome(dialect, play, outcome);
    dialect.conclude(play, outcome);
  },
};

const again = {
  id: "again",
  label: "Another",
  by: "anyone",
  blocked: ({ view }) => (view.over ? undefined : "It is not over."),
  apply({ state }) {
    state.over = false;
  },
};

export const rules = withAdventures(
  {
    id: "manor",
    title: "Manor",
    blurb: "Search an old house.",
    player: "guest",
    credit: { author: "Seance", url: "https://example.org", terms: "MIT" },
    parts: ["bots", "solo", "adventures"],
    version: 1,
    migrations: {},
    schema: z.object({
      options: z.object({}),
      players: z.array(playerSchema).max(100),
      searched: z.array(id).max(200),
      might: whole(0, 6),
      bruises: whole(0, 999),
      over: z.boolean(),
    }),
    options: {},
    rules: {},
    actions: [search, face, again],
    questions: [],
    checks: [],
    setup: (options) => ({ options, players: [], searched: [], might: 0, bruises: 0, over: false, ...newStoryState() }),
    join: addPlayer,
    leave: ({ state, seat }) => removeById(state.players, seat),
    view(state, seat) {
      const { options, players, searched, might, bruises, over, story, casebook } = state;
      return { options, players, searched, might, bruises, over, story, casebook, backstage: backstageOf(state, seat) };
    },
  },
  dialect,
);

export const HOTEL = {
  name: "The Hotel Belvedere",
  pitch: "The night porter will not go above the third floor.",
  notes: "Voss walled the room up herself.",
  places: [
    { name: "Lobby", text: "Brass, ferns, and a bell that nobody rang.", doors: ["Bar", "Stairs"] },
    { name: "Bar", text: "Every stool faces the ceiling.", doors: [{ to: "Cellar", locked: true }] },
    { name: "Stairs", doors: ["Room 13"] },
    { name: "Cellar", text: "Bottles, all of them full of dust." },
    { name: "Room 13", secret: true, text: "The bed is turned down." },
  ],
  people: [{ name: "Mrs. Voss", about: "the manager", at: "Lobby", says: "We have no such room." }],
  clues: [
    {
      name: "The old register",
      at: "Bar",
      least: 4,
      text: "One guest never checked out.",
      then: [{ reveal: "Room 13" }],
    },
    { name: "The wall", from: "Mrs. Voss", text: "She paid the bricklayer in cash.", then: [{ unlock: "Cellar" }] },
  ],
  foes: [{ name: "The Bellhop", at: "Room 13", like: "Old Grey" }],
  clocks: [{ name: "Midnight", size: 2, then: [{ end: "Too late" }] }],
  scenes: [
    {
      name: "The lift",
      at: "Stairs",
      when: [{ found: "The wall" }],
      text: "The lift arrives, though nobody called it.",
      repeat: true,
      choices: [
        {
          label: "Ride it",
          test: { least: 4 },
          success: { text: "It stops between floors.", then: [{ reveal: "Room 13" }, { remember: "rode the lift" }] },
          failure: { text: "It takes you down.", then: [{ tick: "Midnight" }, { bruise: 1 }] },
        },
        { label: "Take the stairs", success: { text: "It follows you up.", then: [{ tick: "Midnight" }] } },
      ],
    },
  ],
  endings: [
    { name: "Too late", text: "The hotel closes in the spring." },
    { name: "Checked out", outcome: "rested", rank: 2, text: "The bell rings once, for a cab." },
  ],
};

const hotel = readBuiltIn(dialect, HOTEL);

const adventures = {
  season: () => undefined,
  generate: () => ({ adventure: hotel, pieces: [] }),
  complete: (adventure) => adventure,
  review: () => [],
  again: () => move(again, {}),
  harm: { unit: "bruises", of: ({ bruises }) => bruises },
};

function host(seen) {
  if (isRunning({ ...seen.view, ...seen.view.backstage })) return keepStoryMoving(dialect, seen);
  return seen.view.over ? undefined : beginNextStory(dialect, adventures, seen);
}

function guest(seen, attentive) {
  const { view } = seen;
  const story = storyUnderWay(view);
  if (!story?.automatic) return undefined;
  if (view.might > 0) return move(face, {});
  if (story.scene) return answerScene(dialect, seen, attentive);
  if (!story.hint && !view.searched.includes(story.here)) return move(search, {});
  const place = mayDecide(dialect, seen) && nextPlace(view, story.here);
  return place ? move(storyActions(dialect).travel, { place }) : lastResort(dialect, seen);
}

export const game = {
  ...rules,
  adventures,
  bots: {
    gm: [temperament("host", "Runs it.", host, [])],
    player: [
      temperament("attentive", "Goes by its clues.", (seen) => guest(seen, true), []),
      temperament("careless", "Goes by chance.", (seen) => guest(seen, false), []),
    ],
  },
  solo: { gm: "host", partners: [], ending: ({ over, story }) => (over ? story?.ending?.outcome : undefined) },
};
