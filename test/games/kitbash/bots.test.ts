import fc from "fast-check";
import { expect, test } from "vitest";
import { seededDie } from "../../../src/dice/die.ts";
import { readForm } from "../../../src/engine/forms.ts";
import { clone } from "../../../src/engine/json.ts";
import type { GameLine } from "../../../src/engine/lines.ts";
import { playOut } from "../../../src/engine/play-out.ts";
import type { Sheet } from "../../../src/engine/sheets.ts";
import { game } from "../../../src/games/kitbash/index.ts";
import type { State } from "../../../src/games/kitbash/state/schema.ts";
import { Scene } from "../../support/scene.ts";
import { Crew } from "./crew.ts";

const ending = (state: State) => state.job?.result?.ending;

function seated(count: number, gm = "showman", bot = "steady", options = {}) {
  const scene = new Scene(game, { players: Array.from({ length: count }, (_, i) => `Player ${i}`), options });
  const seats = [{ id: "gm", bot: gm }, ...scene.state.players.map(({ id }) => ({ id, bot }))];
  return { scene, staged: { state: scene.state, seats } };
}

/** A table that has played the season's last job, and so draws its jobs. */
function seasoned(count: number) {
  const table = seated(count);
  const played = [game.adventures.season().adventures.at(-1).name];
  table.scene.state.memory = { ...table.scene.state.memory, played };
  return table;
}

function shares(keys: object, sheets: Sheet[] = []) {
  const fresh = game.encounter.stage(readForm(game.encounter.keys(sheets), keys), readForm(game.options), sheets);
  const outcomes = Array.from(
    { length: 200 },
    (_, run) => playOut(game, fresh(seededDie(run)), seededDie(run)).outcome,
  );
  return (outcome: string | undefined) => outcomes.filter((one) => one === outcome).length / outcomes.length;
}

test("any crew, under any temperaments and options, plays a job to an ending", () => {
  const idOf = (bots: readonly { id: string }[]) => fc.constantFrom(...bots.map(({ id }) => id));
  const options = fc.record({
    trapDice: fc.constantFrom("team", "trapper"),
    lassoFirst: fc.constantFrom("another", "anyone", "no"),
    pkeOverflows: fc.boolean(),
  });
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 12 }),
      idOf(game.bots.gm),
      idOf(game.bots.player),
      options,
      fc.nat(),
      (count, gm, bot, chosen, seed) => {
        const { staged } = seated(count, gm, bot, chosen);
        expect(playOut(game, staged, seededDie(seed), undefined, ending).outcome).toBeDefined();
        game.schema.parse(staged.state);
      },
    ),
    { numRuns: 60 },
  );
});

test("ten jobs in a row have ten ghosts and ten sites, and a long career outlasts the ghost file", () => {
  const { scene, staged } = seasoned(3);
  const die = seededDie(4);
  let kept = 0;
  const jobs = Array.from({ length: 40 }, () => {
    playOut(game, staged, die, undefined, ending);
    const [{ site }, { ghost }] = [scene.state.script, scene.state.job!];
    const { name } = scene.state.ghosts.find(({ id }) => id === ghost)!;
    // Each playing-out numbers its ids from 1.
    for (const one of [...scene.state.ghosts, ...scene.state.busters]) one.id = `kept-${kept++}`;
    scene.act("p1", "next-call");
    return { site, name };
  }).slice(0, 10);
  expect([new Set(jobs.map(({ site }) => site)).size, new Set(jobs.map(({ name }) => name)).size]).toEqual([10, 10]);
});

test("reading the log does not change the game", () => {
  const played = (log?: GameLine[]) => {
    const { staged } = seated(3);
    playOut(game, staged, seededDie(9), log, ending);
    return staged.state;
  };
  expect(played([])).toEqual(played());
});

test("no bot moves while it is a person's go", () => {
  const crew = new Crew().lasso();
  const moves = () =>
    ["gm", "p2", "p3"].flatMap((seat) => {
      const bot = (seat === "gm" ? game.bots.gm : game.bots.player)[0]!;
      return bot.act({ view: crew.view(seat), seat, die: seededDie(1), narrate: true }) ?? [];
    });
  expect(moves()).toEqual([]);
  expect(crew.endRound().up).toBe("Ann");
  expect(moves()).toEqual([]);
});

test("the call comes as soon as one buster is on duty, but partners follow no lead until everybody is", () => {
  const { scene, staged } = seated(2);
  playOut(game, { state: scene.state, seats: staged.seats.slice(0, 2) }, seededDie(1), undefined, ending);
  expect(scene.state.job).toMatchObject({ stage: "legwork", time: 4 });
});

test("a drawn job's showdown is seldom over in its first round", () => {
  const rounds = Array.from({ length: 100 }, (_, seed) => {
    const { staged } = seasoned(3);
    playOut(game, staged, seededDie(seed), undefined, ending);
    return staged.state.fight.round;
  });
  expect(rounds.filter((round) => round === 1).length).toBeLessThan(8);
});

test("steady partners trap, gung-ho ones dissipate, and more PKE is harder", () => {
  const weak = { pke: 7, ectoplasm: 3 };
  const trapped = shares(weak)("trapped");
  expect(trapped).toBeGreaterThan(0.8);
  expect(shares({ ...weak, crew: "gung-ho" })("dissipated")).toBeGreaterThan(0.8);
  expect(shares({ pke: 18 })("trapped")).toBeLessThan(trapped - 0.2);
  expect(shares({ ghosts: 3 })(undefined)).toBe(0);
});

test("a matchup plays the table's own busters, overrides included, and changes nothing at the table", () => {
  const crew = new Crew({ ghost: { pke: 16 } });
  const trapped = () => {
    return shares({}, game.encounter.matchups(crew.view("gm"))[0])("trapped");
  };
  const before = clone(crew.state);
  const usual = trapped();
  expect(crew.state).toEqual(before);
  for (const buster of crew.state.busters) buster.pack = 5;
  expect(trapped()).toBeGreaterThan(usual + 0.1);
});

test("every idea that has a move makes a legal one", () => {
  for (const idea of game.inspirations) {
    const crew = new Crew({ ghost: null });
    const { text, move } = idea.make(seededDie(2), crew.view("gm"));
    expect(text).not.toMatch(/undefined|^$/);
    if (move) crew.act("gm", move.action, move.input);
  }
});
