import { expect, test } from "vitest";
import { readBuiltIn } from "../../src/adventure/file/read.ts";
import { playSitting } from "../../src/adventure/playtest.ts";
import { runPlaytest, runStories } from "../../src/adventure/playtesting/report.ts";
import { playtestBatch } from "../../src/adventure/playtesting/tally.ts";
import { dialect, game, HOTEL } from "../games/manor/game.ts";

const seasonOf = (...all) => ({ name: "Test", adventures: all.map((fields) => readBuiltIn(dialect, fields)) });

test("bots play the hotel to each of its endings, and never stick", () => {
  const season = seasonOf(HOTEL);
  const endings = Array.from({ length: 100 }, (_, run) => playSitting(game, { season }, 1, run)[0].ending);
  expect(new Set(endings.map((ending) => ending?.name || ending?.outcome))).toEqual(
    new Set(["Checked out", "Too late", "routed"]),
  );
});

test("a party with nothing left to try withdraws", () => {
  const hub = { name: "Hub", repeat: true, choices: [{ label: "Round again", success: { then: { play: "Hub" } } }] };
  const season = seasonOf({ name: "Empty", scenes: [{ name: "Start", then: { play: "Hub" } }, hub] });
  expect(playSitting(game, { season }, 1)[0].ending.outcome).toBe("withdrew");
});

test("a season goes by what was remembered, and passes over the job that was not taken", () => {
  const season = seasonOf(
    { name: "One", scenes: [{ name: "A", then: { remember: "left" } }] },
    { name: "Right", when: { remembered: "right" } },
    { name: "Left", when: { remembered: "left" }, scenes: [{ name: "A", then: { remember: "right" } }] },
    { name: "Last" },
  );
  expect(playSitting(game, { season }, 1).map(({ title }) => title)).toEqual(["One", "Left", "Last"]);
});

const here = async (batch) => structuredClone(playtestBatch(game, structuredClone(batch)));
const playtest = (story, plan = {}, workers = [here]) =>
  runPlaytest(game, story, { runs: 200, seed: 1, ...plan }, { workers });
const read = (fields) => readBuiltIn(dialect, fields);

const CELLAR = {
  name: "Cellar",
  places: [{ name: "Hall" }, { name: "Vault", secret: true }],
  clues: [{ name: "Key", at: "Vault" }],
  scenes: [
    {
      name: "Stairs",
      choices: [
        {
          label: "Jump",
          test: { least: 5 },
          success: { then: { end: "Down" } },
          failure: { then: { bruise: 3, end: "Hurt" } },
        },
        { label: "Unlock", when: { found: "Key" } },
      ],
    },
    { name: "Below", at: "Vault", choices: [{ label: "Look" }] },
  ],
  endings: [{ name: "Down", outcome: "rested" }, { name: "Hurt" }, { name: "Rich", when: { found: "Key" } }],
};

test("the report gives each ending its true share, and counts the harm of the last move", async () => {
  const { endings, outcomes, harm, length, ...report } = await playtest(read(CELLAR), { runs: 2000 });
  expect(report).toMatchObject({ runs: 2000, stuck: 0, withdrew: 0, players: 1, temperament: "attentive" });
  expect(endings.map(({ label }) => label)).toEqual(["Hurt", "Down (At rest)"]);
  expect(outcomes.map(({ outcome }) => outcome)).toEqual(["Hurt", "rested"]);
  expect(endings[1].low).toBeLessThan(1 / 3);
  expect(endings[1].high).toBeGreaterThan(1 / 3);
  expect(harm.mean).toBeCloseTo(3 * endings[0].share);
  expect(length.counts).toHaveLength(1);
});

test("it names what nobody comes to, but not the choices of a scene that never came", async () => {
  const { unreached, adventures } = await playtest(read(CELLAR));
  expect(unreached).toEqual(["Vault", "Key", "Below", "Rich", "Stairs: Unlock"]);
  expect(adventures[0].parts.find(({ name }) => name === "Jump")).toMatchObject({ share: 1, taken: 1 });
});

test("one seed gives one report, however many workers play it", async () => {
  const slow = (batch) => new Promise((resolve) => setTimeout(resolve, 2)).then(() => here(batch));
  const alone = await playtest(read(HOTEL));
  expect(await playtest(read(HOTEL), {}, [slow, here, slow])).toEqual(alone);
  for (const change of [{ seed: 2 }, { temperament: "Careless" }])
    expect((await playtest(read(HOTEL), change)).endings).not.toEqual(alone.endings);
});

test("a season is reported as a whole and by its adventures, and one that never comes is named", async () => {
  const season = seasonOf({ name: "Empty" }, { name: "Never", when: { remembered: "it" } }, CELLAR);
  const { adventures, withdrew, unreached, length, stories } = await playtest(season, { tell: true });
  expect(adventures.map(({ runs }) => runs)).toEqual([200, 0, 200]);
  expect([withdrew, adventures[2].withdrew, unreached[0]]).toEqual([200, 0, "Never"]);
  expect(length.mean).toBe(adventures[0].length.mean + adventures[2].length.mean);
  expect(stories.map(({ lines }) => lines[0].text)).toEqual(["Empty", "Cellar"]);
});

test("an adventure from the middle of a season is played by itself", async () => {
  expect(await playtest(read({ ...CELLAR, when: { remembered: "it" } }))).toMatchObject({ stuck: 0 });
});

test("runs that stick are counted, and have a share of their own", async () => {
  const idle = { ...game, bots: { ...game.bots, player: [{ ...game.bots.player[0], act: () => undefined }] } };
  const workers = [async (batch) => playtestBatch(idle, batch)];
  const report = await playtest(read(HOTEL), { runs: 5 }, workers);
  expect(report).toMatchObject({ stuck: 5, length: undefined, outcomes: [{ outcome: "stuck", share: 1 }] });
});

test.each([
  [{ runs: 0 }, "runs: it must be a whole number"],
  [{ players: 9 }, "players: it must be a whole number, from 1 to 8"],
  [{ temperament: "carless" }, 'Did you mean "careless"'],
  [{ gm: "cruel" }, 'gm: there is no temperament "cruel"'],
])("%j is refused", (plan, why) => expect(playtest(read(HOTEL), plan)).rejects.toThrow(why));

test("a game's own stories are played in a row, and are the same whether or not they are told", () => {
  const { stories } = runStories(game, { stories: 3, seed: 4, tell: true });
  expect(stories.map(({ lines }) => lines.at(-1).voice)).toEqual(["ending", "ending", "ending"]);
  expect(runStories(game, { stories: 3, seed: 4 }).stories).toEqual(stories.map(({ lines, ...story }) => story));
});
