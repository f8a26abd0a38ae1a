import { describe, expect, test } from "vitest";
import { type Die, seededDie } from "../../src/dice/die.ts";
import { whyBlocked } from "../../src/engine/action.ts";
import { oneOf } from "../../src/engine/chance.ts";
import { valueAt } from "../../src/engine/changes.ts";
import { readForm } from "../../src/engine/forms.ts";
import { actionOf, beginAction } from "../../src/engine/game.ts";
import { runInPlace } from "../../src/engine/in-place.ts";
import { clone, equal, isObject } from "../../src/engine/json.ts";
import type { GameLine } from "../../src/engine/lines.ts";
import { oddsOf } from "../../src/engine/odds.ts";
import { createPlay } from "../../src/engine/play.ts";
import { NOBODY } from "../../src/engine/seat.ts";
import type { WholeGame } from "../../src/engine/whole-game.ts";
import { Refusal } from "../../src/refusal.ts";
import { awaitedIn } from "../../src/table/awaited.ts";
import { decide, readCommand, SERVER } from "../../src/table/decide.ts";
import { linesOf } from "../../src/table/log.ts";
import { sightOf } from "../../src/table/sight.ts";
import { pausedAction } from "../../src/table/table.ts";
import { actorOf } from "../support/table.ts";
import { GAMES } from "./games.ts";
import { pageOf } from "./page-of.ts";
import { RandomPlay, SEEDS, type Step } from "./random-play.ts";

const STEPS = 150;

function sameJson(actual: unknown, expected: unknown) {
  if (!equal(actual, expected)) expect(clone(actual)).toEqual(clone(expected));
}

/** What a seat would be sent for a move, were this the state. */
function answerTo({ game, table }: RandomPlay, state: unknown, { seat, command }: Step, seed: number) {
  const actor = actorOf(seat);
  try {
    const after = decide(game, { ...table, state }, actor, readCommand(command), { die: seededDie(seed), now: 0 });
    const [entry] = after.entries;
    const rolls = entry.tape?.steps.some((step) => "faces" in step);
    const finds = rolls || actionOf(game, command.action).reveals || game.reveals?.(state, after.table.state);
    const { view, prompts } = sightOf(game, after.table, actor);
    return clone({ finds, view, prompts, lines: linesOf(entry, after.table.room, seat) });
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

function numberPaths(value: unknown, path: string[] = []): string[][] {
  if (typeof value === "number") return [path];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => {
    const name = Array.isArray(value) && isObject(item) && typeof item.id === "string" ? item.id : key;
    return numberPaths(item, [...path, name]);
  });
}

describe.each(Object.keys(GAMES))("%s", async (id) => {
  const game: WholeGame = await GAMES[id]!();
  const { disguise } = (await import(`../games/${id}/secrets.ts`)) as {
    disguise(state: unknown, seat: string, die: Die): void;
  };

  test("its actions and questions have distinct ids, and cite rules of its own", () => {
    for (const offers of [game.actions, game.questions, game.checks]) {
      expect(new Set(offers.map((offer) => offer.id)).size).toBe(offers.length);
    }
    expect([...game.actions, ...game.questions].filter(({ rule }) => rule && !game.rules[rule])).toEqual([]);
  });

  test("the odds of each check add up to 1", () => {
    for (const check of game.checks) {
      const chances = oddsOf(() => check.run(readForm(check.form)));
      expect(chances.reduce((all, { probability }) => all + probability, 0)).toBeCloseTo(1, 12);
    }
  });

  test("its cover lists the optional parts that it has", () => {
    const parts = ["bots", "solo", "inspirations", "encounter", "sheets", "adventures"];
    expect(new Set(game.parts)).toEqual(new Set(parts.filter((part) => game[part])));
    if (game.solo || game.encounter) expect(game.bots).toBeDefined();
  });

  test.runIf(game.sheets)("its ready-made sheets are legal", () => {
    for (const kind of game.sheets) {
      const problems = kind.examples().flatMap((sheet) => kind.review(kind.schema.parse(sheet)).problems);
      expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
    }
  });

  test.each(SEEDS)("random legal play never throws or sticks, and its state stays valid JSON (seed %i)", (seed) => {
    const play = new RandomPlay(game, seed);
    for (let i = 0; i < STEPS * 2; i++) {
      const { table } = play.take(play.nextStep());
      sameJson(play.table, table);
      sameJson(game.schema.parse(play.state), play.state);
    }
    const cited = new Set(play.lines("gm").flatMap(({ rule }) => rule ?? []));
    expect([...cited].filter((rule) => !game.rules[rule])).toEqual([]);
    expect(play.log("gm")).not.toMatch(/undefined|NaN|\[object|is cancelled/);
  });

  test.runIf(game.awaits)("whoever the table says that it waits for has a move to make", () => {
    const awaited = [];
    for (const seed of SEEDS) {
      const play = new RandomPlay(game, seed);
      for (let i = 0; i < STEPS; i++) {
        play.step();
        const seats = pausedAction(play.table) ? [] : awaitedIn(game, play.sight(NOBODY));
        for (const seat of seats)
          expect(
            game.actions.some((one) => !whyBlocked(one, play.seen(seat))),
            seat,
          ).toBe(true);
        awaited.push(...seats);
      }
    }
    expect(awaited).not.toEqual([]);
  });

  test.each(SEEDS)("resuming at every pause, with typed dice, equals not pausing (seed %i)", (seed) => {
    const play = new RandomPlay(game, seed);
    for (const seat of play.seats.slice(seed % 2)) play.send(seat, { type: "realDice", on: true });
    for (let i = 0; i < STEPS / 2; i++) {
      const state = clone(play.state);
      const from = play.entries.length;
      do {
        play.step();
        play.table = JSON.parse(JSON.stringify(play.table));
      } while (pausedAction(play.table));
      const entries = play.entries.slice(from);
      const { tape, deed } = entries[0]!;
      if (!tape?.move) continue;
      const steps = entries.flatMap((entry) => entry.tape?.steps ?? []);
      const faces = steps.flatMap((step) => ("faces" in step ? step.faces : []));
      const answers = steps.filter((step) => "question" in step);
      const log: GameLine[] = [];
      const rule = beginAction(
        game,
        createPlay(state, deed!.seat, deed!.id, () => log),
        clone(tape.move),
      );
      let index = 0;
      const pauses = entries.flatMap((entry) => (entry.tape?.pause?.since === entry.seq ? [entry.tape.pause] : []));
      const asked = pauses.flatMap((pause) =>
        pause.waiting.flatMap((one) => ("question" in one ? [{ pause, one }] : [])),
      );
      runInPlace(rule!, {
        log,
        die: () => faces.shift()!,
        answer() {
          const { pause, one } = asked[index++]!;
          const given = answers.find((answer) => answer.seq > pause.since && answer.index === one.index);
          return clone(given?.input);
        },
      });
      sameJson(state, play.state);
      expect(log.map(({ text }) => text)).toEqual(entries.flatMap(({ lines = [] }) => lines.map(({ text }) => text)));
    }
  });

  test.each(SEEDS)("undo restores exactly, from any pause and from the end (seed %i)", (seed) => {
    const play = new RandomPlay(game, seed);
    const before = new Map<number, unknown>();
    let undone = 0;
    for (let i = 0; i < STEPS; i++) {
      before.set(play.table.seq + 1, play.state);
      play.step();
      while (play.table.deeds.length > 0 && play.choice(5) === 1) {
        const deed = play.table.deeds.at(-1)!.id;
        play.send("gm", { type: "undo", deed });
        sameJson(play.state, before.get(deed));
        undone++;
      }
    }
    expect(undone).toBeGreaterThan(5);
  });

  test.each(SEEDS)(
    "changing only secrets changes no player's view, nor what their move is answered with (seed %i)",
    (seed) => {
      const play = new RandomPlay(game, seed);
      let [disguised, compared] = [0, 0];
      for (let i = 0; i < STEPS; i++) {
        play.step();
        const seat = oneOf(play.choice, [...play.seats.slice(1), ""]);
        const other = clone(play.state);
        disguise(other, seat, play.choice);
        if (!equal(other, play.state)) disguised++;
        sameJson(game.view(other, seat), game.view(play.state, seat));
        const step = pausedAction(play.table) ? undefined : play.randomAction(undefined, [seat]);
        if (!step) continue;
        const [real, feigned] = [play.state, other].map((state) => answerTo(play, state, step, i));
        expect(feigned.refusal).toEqual(real.refusal);
        // Dice may be rolled against a secret, and some moves are meant to find one out.
        if (real.refusal || real.finds || feigned.finds) continue;
        expect(feigned, JSON.stringify(step.command)).toEqual(real);
        compared++;
      }
      expect(disguised).toBeGreaterThan(0);
      const movesWithoutDice = game.actions.some((action) => action.by !== "gm" && "apply" in action);
      if (movesWithoutDice) expect(compared).toBeGreaterThan(0);
    },
  );

  test.each(SEEDS)(
    "play survives overrides, actions out of turn, steps back, and players coming and going (seed %i)",
    (seed) => {
      const play = new RandomPlay(game, seed);
      const attempt = (send: () => unknown) => {
        try {
          send();
        } catch (error) {
          if (!(error instanceof Refusal) || error.code === "invalid-state") throw error;
        }
      };
      for (let i = 0; i < STEPS; i++) {
        play.step();
        const mischief = play.choice(30);
        if (mischief <= 4) {
          const path = oneOf(play.choice, numberPaths(play.state));
          const value = oneOf(play.choice, [0, 1, (valueAt(play.state, path) as number) + play.choice(5) - 3]);
          attempt(() => play.send("gm", { type: "override", path, value }));
        } else if (mischief <= 8) {
          const step = play.randomAction();
          if (step) attempt(() => play.send(step.seat, step.command));
        } else if (mischief <= 10) {
          attempt(() => play.send("gm", { type: "back", deed: play.table.taped?.deed ?? 0 }));
        } else if (mischief === 11 && play.seats.length < 5) {
          play.send(SERVER, { type: "join", name: "Dee", role: "player" });
        } else if (mischief === 12 && play.seats.length > 2) {
          play.send("gm", { type: "removeSeat", seat: oneOf(play.choice, play.seats.slice(1)) });
        }
        if (i % 25 === 0) for (const seat of play.seats) pageOf(play, play.state, seat, i);
      }
      expect(game.schema.safeParse(play.state).error).toBeUndefined();
    },
  );

  test.runIf(game.solo).each(SEEDS.slice(0, SEEDS.length / 2))(
    "bots play a whole story at a table with legal, complete moves (seed %i)",
    (seed) => {
      const play = new RandomPlay(game, seed * 2, 10);
      for (let steps = 0; game.solo.ending(game.view(play.state, "gm")) === undefined; steps++) {
        if (steps > 3000) play.stuck("The story does not end");
        const step = pausedAction(play.table) ? play.nextStep() : (play.botAction() ?? play.stuck("No bot has a move"));
        const { entries } = play.take(step);
        const { tape } = entries[0]!;
        const accepted = tape?.move?.input ?? tape?.steps.find((one) => "input" in one)?.input;
        if (accepted && "input" in step.command) sameJson(step.command.input, accepted);
      }
      expect(play.lines("p1").some(({ voice }) => voice === "ending")).toBe(true);
    },
  );
});
