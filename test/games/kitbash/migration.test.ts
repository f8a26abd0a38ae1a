import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seededDie } from "../../../src/dice/die.ts";
import { migrate } from "../../../src/engine/game.ts";
import { playUntil } from "../../../src/engine/play-out.ts";
import { game } from "../../../src/games/kitbash/index.ts";
import { Scene } from "../../support/scene.ts";

// States that version 1 made: at the showdown, during the legwork, and after the pay.
const showdown = JSON.parse(readFileSync("test/fixtures/format-1/kitbash.json", "utf8")).state;
const [legwork, paid] = readFileSync("test/games/kitbash/version-1.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => ({ ...showdown, ...JSON.parse(line) }));

function opened(first) {
  const scene = new Scene(game);
  scene.state = migrate(game, structuredClone(first), 1);
  expect(game.schema.parse(scene.state)).toEqual(scene.state);
  return scene;
}

test.each(Object.entries({ showdown, legwork, paid }))("a job at its %s keeps every word, and ends", (_, first) => {
  const { state } = opened(first);
  const { title, client, site, brief, plot, leads } = first.job;
  const words = [title, client, site, brief, plot.entrance, plot.farewell, ...Object.values(plot.twist ?? {})];
  for (const text of [...words, ...leads.flatMap((lead) => [lead.title, lead.clue, lead.scare])])
    expect(JSON.stringify(state.script)).toContain(JSON.stringify(text));
  expect(state).toMatchObject({ ghosts: first.ghosts, busters: first.busters, franchise: first.franchise });
  const seats = [{ id: "gm", bot: "showman" }, ...state.players.map(({ id }) => ({ id, bot: "steady" }))];
  playUntil(game, { state, seats }, () => undefined, { die: seededDie(1), before: 9999 });
  expect(state.story.ending.outcome).toBe(state.job.result.ending);
});

test("the crew has the leads and the clues that it had, and a GM plays on by hand", () => {
  const scene = opened(legwork);
  const { job, story } = scene.view("p1");
  const those = (wanted) => legwork.job.leads.filter(({ status }) => status === wanted);
  expect(job.leads.map(({ title }) => title)).toEqual(those("open").map(({ title }) => title));
  expect(story.clues.map(({ text }) => text)).toEqual(those("cracked").map(({ clue }) => clue));
  expect(scene.act("gm", "showdown").log("p1")).toContain(legwork.job.plot.entrance);
  expect(scene.act("gm", "finish-job").state.casebook).toMatchObject([{ title: legwork.job.title }]);
});

test("what the clues had won still counts", () => {
  expect(opened(showdown).state.job).toMatchObject({ edge: 1, drained: 2, insights: ["motive", "drop"] });
});

test("a job whose ghost was removed, and whose names were blanked, opens too", () => {
  const scene = opened({ ...legwork, ghosts: [], job: { ...legwork.job, title: "", site: " " } });
  expect(scene.blocked("gm", "showdown")).toContain("Give it another first");
});

test("Sprinting still counts for speed", () => {
  const [buster] = legwork.busters;
  const speedSkillOf = (name) =>
    opened({ ...legwork, job: null, busters: [{ ...buster, skills: [{ id: "s", name, dice: 1 }] }] }).state.busters[0]
      .speedSkill;
  expect([speedSkillOf("Sprinting"), speedSkillOf("Climbing")]).toEqual(["s", ""]);
});
