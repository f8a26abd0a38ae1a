import { expect, test } from "vitest";
import { seededDie } from "../../../src/dice/die.ts";
import type { GameLine } from "../../../src/engine/lines.ts";
import { playOut } from "../../../src/engine/play-out.ts";
import { addEffect } from "../../../src/games/new-busters/actions/effects.ts";
import { game } from "../../../src/games/new-busters/index.ts";
import { whyUnable } from "../../../src/games/new-busters/state/condition.ts";
import { drawCase } from "../../../src/games/new-busters/story/library.ts";
import { Scene } from "../../support/scene.ts";

const SEATS = [{ id: "gm", bot: "fair" }, ...["p1", "p2", "p3"].map((id) => ({ id, bot: "thorough" }))];

/** The season is behind it, so that its cases are drawn. */
function table(players = ["Ann", "Bo", "Cy"]) {
  const scene = new Scene(game, { players });
  scene.state.memory.played = ["Mind the Step"];
  return scene;
}

test("bots finish every case, and both the trap and a kind word win some", () => {
  const fates = Array.from({ length: 100 }, (_, seed) => {
    const { state } = table();
    expect(
      playOut(game, { state, seats: SEATS }, seededDie(seed), undefined, ({ job }) => job?.ending ?? undefined).outcome,
    ).toBeDefined();
    return state.sightings[0]?.fate;
  });
  for (const fate of ["trapped", "rested"]) expect(fates.filter((one) => one === fate).length).toBeGreaterThan(20);
});

test("of ten cases in a row, only a ghost that has come back is met twice", () => {
  const scene = table();
  const titles: string[] = [];
  playOut(game, { state: scene.state, seats: SEATS }, seededDie(7), undefined, ({ job, story }) => {
    if (job?.awarded.length !== 3) return undefined;
    scene.act("p1", "go-home");
    return titles.push(story!.title.split(",")[0]!) === 10 ? "done" : undefined;
  });
  const fresh = titles.filter((title) => !title.endsWith(" again"));
  expect([titles.length, new Set(fresh).size]).toEqual([10, fresh.length]);
  expect(fresh.length).toBeGreaterThan(5);
});

test("a ready-made buster who is on duty cannot be taken by somebody else", () => {
  const scene = table().act("p1", "ready-made", { name: "Gus Halloran" });
  expect(() => scene.act("p2", "ready-made", { name: "Gus Halloran" })).toThrow("Already on duty");
});

test("a Repeater whose source was left comes back, as itself, to the same site", () => {
  const scene = table().act("p1", "ready-made");
  const draw = (seed: number) => drawCase(seededDie(seed), scene.view("gm")).adventure;
  const firstWith = (is) => {
    for (let seed = 0; ; seed++) if (is(draw(seed).foes[0])) return draw(seed);
  };
  const first = firstWith(({ traits }) => traits.includes("Repeater"));
  const [{ name, power }] = first.foes;
  scene.act("gm", "begin-story", { adventure: first }).act("gm", "manifest").state.sightings[0]!.fate = "trapped";
  const [{ id }] = scene.act("gm", "close-job").act("gm", "go-home").state.hidden.ghosts;
  scene.state.franchise.ledger = [];
  const again = firstWith((foe) => foe.name === name);
  expect(again.name).toBe(first.name.replace(", at", " again, at"));
  expect(scene.act("gm", "begin-story", { adventure: again }).state.hidden.ghosts).toMatchObject([
    { id, name, power, room: expect.any(String) },
  ]);
});

test("the automated GM's ghosts possess witnesses and busters, its places haunt, and its mystic exorcises", () => {
  const log: GameLine[] = [];
  const hasty = SEATS.map((seat) => (seat.id === "gm" ? seat : { ...seat, bot: "hasty" }));
  for (let seed = 0; seed < 150; seed++) {
    const seats = seed < 100 ? SEATS : hasty;
    playOut(game, { state: table().state, seats }, seededDie(seed), log, ({ job }) => job?.ending ?? undefined);
  }
  const told = log.map(({ text }) => text).join("\n");
  for (const event of [
    /pouring out of Mr/,
    /(Vega|Marsh|Okafor) is possessed/,
    /Room tries Scare/,
    /loses its grip/,
    /remembers, and so do you/,
  ])
    expect(event.test(told), String(event)).toBe(true);
});

test("when terror has frozen the whole team, the automated GM lets time pass", () => {
  const scene = table(["Ann"]).act("p1", "ready-made");
  const play = () =>
    playOut(game, { state: scene.state, seats: SEATS.slice(0, 1) }, seededDie(1), undefined, () => undefined);
  play();
  addEffect(scene.play("gm"), { kind: "frozen", on: scene.state.busters[0]!.id, unit: "turns", left: 1 });
  const why = () => whyUnable(scene.state, scene.state.busters[0]!);
  expect(why()).toBeDefined();
  expect([play().steps, why()]).toEqual([1, undefined]);
});

test("when a case is closed and its experience given, the bots wait", () => {
  const { state } = table();
  expect(playOut(game, { state, seats: SEATS }, seededDie(7), undefined, () => undefined).steps).toBeLessThan(500);
  expect(state.job?.awarded).toHaveLength(3);
});

test("the bots wait while it is a person's go", () => {
  const scene = table().act("p1", "ready-made");
  const others = SEATS.filter(({ id }) => id !== "p1");
  playOut(game, { state: scene.state, seats: others }, seededDie(1), undefined, () => undefined);
  expect(scene.state.job).toMatchObject({ minutes: 0, beats: 0 });
  playOut(game, { state: scene.act("p1", "pass").state, seats: others }, seededDie(1), undefined, () => undefined);
  expect(scene.state.job).toMatchObject({ beats: 1, went: [] });
});

test("a crew of six bots finishes every case, warding, straining, sharing radios and being made puppets", () => {
  const players = [..."ABCDEF"];
  const seats = [SEATS[0]!, ...players.map((_, at) => ({ id: `p${at + 1}`, bot: at % 2 ? "thorough" : "hasty" }))];
  const log: GameLine[] = [];
  for (let seed = 0; seed < 150; seed++) {
    const { state } = table(players);
    const { outcome } = playOut(game, { state, seats }, seededDie(seed), log, ({ job }) => job?.ending ?? undefined);
    expect(outcome, `seed ${seed}`).toBeDefined();
  }
  const told = log.map(({ text }) => text).join("\n");
  for (const event of [/wards it off/, /holds on/, /a headset/, /moving like a puppet/])
    expect(event.test(told), String(event)).toBe(true);
});
