import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seededDie } from "../../../src/dice/die.ts";
import { migrate } from "../../../src/engine/game.ts";
import { playUntil } from "../../../src/engine/play-out.ts";
import { game } from "../../../src/games/new-busters/index.ts";
import { rules } from "../../../src/games/new-busters/rules.ts";
import { Scene } from "../../support/scene.ts";

const stored = () => JSON.parse(readFileSync("test/fixtures/format-1/new-busters.json", "utf8")).state;

function upgraded(change = (_: ReturnType<typeof stored>) => {}) {
  const state = stored();
  change(state);
  return rules.schema.parse(migrate(rules, state, 1));
}

test("a table of version 1 keeps every value that a rule still reads", () => {
  const { sightings, rooms, people, job, hidden, ...rest } = stored();
  const { title, client, brief, found, ...business } = job;
  const { clues, minds, ...secrets } = hidden;
  expect(upgraded()).toMatchObject({
    ...rest,
    job: business,
    hidden: secrets,
    sightings: sightings.map(({ fresh: _, ...kept }) => kept),
    rooms: rooms.map(({ id, dark, searched }) => ({ id, dark, searched })),
    people: people.map(({ role: _, ...kept }) => kept),
  });
});

// More states that version 1 made: a job stocked by hand, a drawn case half worked, and one that has been paid for.
const [stocked, halfWay, paid] = readFileSync("test/games/new-busters/version-1.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => ({ ...stored(), ...JSON.parse(line) }));

function opened(first) {
  const scene = new Scene(game);
  scene.state = migrate(game, structuredClone(first), 1);
  expect(game.schema.parse(scene.state)).toStrictEqual(scene.state);
  return scene;
}

test.each(Object.entries({ fixture: stored(), stocked, halfWay, paid }))(
  "the job of %s keeps every word, and ends",
  (_, first) => {
    const { state } = opened(first);
    const { job, hidden, people, rooms } = first;
    const told = [...job.found, ...hidden.clues].map(({ text }) => text);
    const ofPeople = [
      ...people.flatMap(({ name, role }) => [name, role]),
      ...hidden.minds.map(({ thoughts }) => thoughts),
    ];
    for (const text of [job.title, job.client, job.brief, ...told, ...ofPeople, ...rooms.map(({ name }) => name)])
      expect(JSON.stringify(state.script)).toContain(JSON.stringify(text).slice(0, -1));
    const seen = JSON.stringify(game.view(state, "p1"));
    for (const { text } of hidden.clues) expect(seen).not.toContain(JSON.stringify(text));
    const seats = [{ id: "gm", bot: "fair" }, ...state.players.map(({ id }) => ({ id, bot: "thorough" }))];
    playUntil(game, { state, seats }, () => undefined, { die: seededDie(1), before: 100_000 });
    expect([state.story.ending, state.job.ending]).toEqual([expect.any(Object), expect.any(String)]);
  },
);

test("a person can go on running it: a clue is where it was hidden, and the job closes", () => {
  const scene = opened(stocked);
  const clue = stocked.hidden.clues.find(({ means }) => means === "search");
  const [{ id, attributes }] = scene.state.busters;
  scene.act("gm", "place", { who: id, room: clue.at ?? stocked.rooms[0].id });
  Object.assign(scene.state.house, { darkTn: 0 });
  scene.act("p1", "search", {}, { faces: Array(attributes.brains).fill(5) }).act("gm", "deliver");
  expect(scene.log("p1")).toContain(clue.text);
  expect(scene.act("gm", "close-job").state.casebook).toMatchObject([{ title: "The hotel" }]);
});

test("a job that was closed keeps its own bill, and a typed entry is known for one", () => {
  const texts = ['Fee for "One"', 'Fee for "Two"', "Collateral damage", "Gran's loan", "Ann pays in"];
  const { job, franchise, busters } = upgraded((state) => {
    state.job.ending = "Done.";
    state.franchise.jobs = 2;
    state.franchise.ledger = texts.map((text, at) => ({ id: `e${at}`, text, amount: at }));
  });
  expect(job?.account.map(({ text }) => text)).toEqual(texts.slice(1, 3));
  expect(franchise.ledger.filter(({ typed }) => typed)).toMatchObject([{ text: "Gran's loan" }]);
  expect(busters.map(({ played }) => played)).toEqual([true, true, true]);
});

test("excess Power, puppets and animals go on as they were", () => {
  const { hidden } = upgraded(({ hidden: { ghosts }, effects, busters }) => {
    Object.assign(ghosts[0], { power: 6, surplus: 2, fullFor: 25, powers: ["Control Actions", "Control Animals"] });
    const effect = { from: null, amount: 0, left: 2 };
    effects.push({ ...effect, id: "a", kind: "controlled", on: busters[0].id, unit: "actions" });
    effects.push({ ...effect, id: "b", kind: "animals", on: ghosts[0].room, unit: "scene" });
  });
  const { id: from, surplusFor } = hidden.ghosts[0]!;
  expect(surplusFor).toBe(25);
  expect(hidden.effects).toMatchObject([
    { kind: "controlled", from, left: 2 },
    { kind: "animals", on: from, amount: 8 },
  ]);
});
