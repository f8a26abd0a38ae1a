import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { playStories, playtest } from "../../src/index.ts";
import { idsWith } from "../support/games.ts";
import { tempFolder } from "../support/server.ts";

const GUIDE = readFileSync("docs/adventures.md", "utf8");
const blocks = (language: string) =>
  [...GUIDE.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, text]) => text);
const [PLAIN, SCENE, SEASON] = blocks("yaml");
const FERRY = PLAIN + SCENE;

/** Runs the command in a folder with these files. */
function seance(command: string, files = {}) {
  const cwd = tempFolder();
  for (const [name, bytes] of Object.entries({ "ferry.yaml": FERRY, ...files })) writeFileSync(join(cwd, name), bytes);
  return new Promise((done) => {
    execFile(process.execPath, [resolve("dist/seance.js"), ...command.split(" ")], { cwd }, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

test("the guide's commands work on the guide's adventure, and its playtest finds what the guide says", async () => {
  const [check, play] = blocks("console").map((text) => /^\$ seance (.*?)\n(.*)/s.exec(text).slice(1));
  expect(await seance(check[0])).toMatchObject({ code: 0, stdout: check[1] });
  const neverReached = (text) => /Never reached:.*?\n(\n|$)/s.exec(text)[0].trim();
  expect(neverReached((await seance(`${play[0]} --runs 100`)).stdout)).toBe(neverReached(play[1]));
  expect(await playtest(PLAIN, { runs: 20, seed: 1, cores: 1 })).toMatchObject({ stuck: 0, unreached: [] });
});

test("check tells every problem with its line, in YAML and in a season's zip, and playtest refuses the file", async () => {
  const broken = FERRY.replace("at: Car deck", "at: Car dek").replace("turnstile clicks", "turnstile: it clicks");
  const zip = zipSync({ "season.yaml": Buffer.from(SEASON), "ferry.yaml": Buffer.from(broken) });
  const files = { "ferry.yaml": broken, "river.zip": zip };
  const [text, json, refused] = await Promise.all(
    ["check ferry.yaml", "check river.zip --json", "playtest ferry.yaml"].map((command) => seance(command, files)),
  );
  expect([text.code, json.code, refused.code]).toEqual([1, 1, 2]);
  for (const told of [text.stdout, refused.stderr])
    expect(told).toMatch(/line 8 \(text\): .*colon.*\n.*line 21 \(at\): .*Did you mean "Car deck"/);
  expect(JSON.parse(json.stdout).problems).toMatchObject([8, 21].map((line) => ({ file: "ferry.yaml", line })));
});

test("a season finds the files beside it, and the command gives what the library does for the same as JSON", async () => {
  const { stdout } = await seance("playtest river.yaml --runs 30 --seed 2 --players 2 --tell --json", {
    "river.yaml": SEASON,
  });
  const season = parse(SEASON);
  const whole = JSON.stringify({ ...season, adventures: season.adventures.with(0, parse(FERRY)) });
  const report = await playtest(whole, { runs: 30, seed: 2, players: 2, tell: true, cores: 1 });
  expect(JSON.parse(stdout)).toEqual(JSON.parse(JSON.stringify(report)));
  expect(report.stories[0].lines).toContainEqual(expect.objectContaining({ text: "The Last Ferry", voice: "scene" }));
});

test("worker threads give the same report as one core", async () => {
  const script = `
    import { playtest } from "./dist/index.mjs";
    let workers = 0;
    process.on("worker", () => workers++);
    const dawdle = () => workers || Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
    const report = await playtest(process.argv[1], { runs: 200, seed: 1, cores: 2, onProgress: () => setImmediate(dawdle) });
    console.log(JSON.stringify({ workers, report }));`;
  const stdout = await new Promise((done) =>
    execFile(process.execPath, ["--input-type=module", "-e", script, FERRY], (_, out) => done(out)),
  );
  const report = await playtest(FERRY, { runs: 200, seed: 1, cores: 1 });
  expect(JSON.parse(stdout)).toEqual({ workers: 1, report });
});

test("a game's own stories are told in a row", async () => {
  const { stdout } = await seance("playtest Kitbash --stories 2 --seed 3 --tell");
  const { stories } = await playStories("kitbash", { stories: 2, seed: 3, tell: true });
  expect(stories).toHaveLength(2);
  for (const { text } of stories.flatMap(({ lines }) => lines)) expect(stdout).toContain(text);
});

test.each([
  ["playtest kitbsh", 'There is no file or game "kitbsh". Did you mean "kitbash"?'],
  ["playtest kitbash --runs 5", "use --stories"],
  ["playtest ferry.yaml --stories 5", "use --runs"],
  ["check typo.yaml", 'Did you mean "adventure"?'],
  ["check huge.yaml", "1 MB for an adventure"],
])("seance %s is refused", async (command, why) => {
  const files = { "typo.yaml": "game: kitbash\nkind: adventur", "huge.yaml": "#".repeat(1_000_001) };
  expect(await seance(command, files)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(why) });
});

test("the library refuses an option that it does not know", async () => {
  await expect(playtest(FERRY, { run: 5 })).rejects.toThrow('Did you mean "runs"?');
  await expect(playStories("kitbash", { runs: 5 })).rejects.toThrow('There is no option "runs"');
});

test.each(idsWith("adventures"))("the example of %s is played to its end", async (id) => {
  expect(await playtest(readFileSync(`examples/${id}/adventure.yaml`), { runs: 30, seed: 1, cores: 1 })).toMatchObject({
    stuck: 0,
  });
});
