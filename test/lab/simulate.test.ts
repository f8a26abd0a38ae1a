import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { simulate } from "../../src/index.ts";

function seance(...args: string[]) {
  return new Promise((resolve) => {
    execFile(process.execPath, ["dist/seance.js", "simulate", ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Runs a script on the built library. Its `dawdle` makes any job look long enough for workers. */
async function withLibrary(body: string) {
  const script = `
    import { simulate } from "./dist/index.mjs";
    let workers = 0;
    process.on("worker", () => workers++);
    const dawdle = () => workers || Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
    ${body}`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script]);
  return JSON.parse(stdout);
}

test("the command on one core and the library on three give one answer for one seed", async () => {
  const [one, three] = await Promise.all([
    seance("sad-place", "Fear=2", "--runs", "3000", "--seed", "5", "--cores", "1", "--json"),
    withLibrary(`
      const report = await simulate("Sad Place", { keys: { fear: 2 }, runs: 3000, seed: 5, cores: 3, onProgress: () => setImmediate(dawdle) });
      console.log(JSON.stringify({ report, workers }));`),
  ]);
  expect(three).toEqual({ report: JSON.parse(one.stdout), workers: 2 });
  expect(one).toMatchObject({ code: 0, stderr: "" });
});

test("its text shows outcomes, a sweep, two rulings, a strength and a sample", async () => {
  const { stdout } = await seance(
    ...["sad-place", "--scenario", "examples/sad-place/scenario.yaml", "ghosts=naive", "--runs", "50", "--seed", "1"],
    ...["--sweep", "joy=1..2", "--versus", "endings=action", "--chance", "50%", "--sample"],
  );
  expect(stdout).toContain("A jumpy household\n50 games, seed 1: residents=3 joy=2 fear=4 gm=cunning ghosts=naive");
  for (const part of [
    /The exorcist comes +\d+\.\d%/,
    /joy +Wins/,
    /With endings=action/,
    /Nearest to 50%/,
    /Minna is more afraid/,
  ]) {
    expect(stdout).toMatch(part);
  }
});

test("the command plays the busters that it prints, and names them", async () => {
  const { stdout } = await seance(
    "new-busters",
    "busters=4",
    "--scenario",
    "examples/new-busters/buster.yaml",
    "--runs",
    "1",
  );
  expect(stdout).toMatch(/busters=4 .*\n.+, Marisol Vega, Nadia Thorne and Tobias Okafor against Old Cinder\n/);
});

test.each([
  [["ghostlight", "refill=ego"], "refill: this option plays no part"],
  [["ghostlight", "--sweep", "corpus"], "corpus: this option plays no part"],
  [["sad-place", "pke=3"], 'There is no key "pke"'],
  [["sad-place", "--runs", "99999999999"], "--runs takes"],
  [["sad-place", "--sweep", "joy=0..9999999999"], 'this one of "joy"'],
  [["sad-place", "--scenario", "nowhere.yaml"], "Cannot read nowhere.yaml"],
])("%j exits with 2 and names the cause", async (args, message) => {
  expect(await seance(...args, "--json")).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("the library reads a cast as a file's is read", async () => {
  const played = (cast) => simulate("sad-place", { cast, runs: 1 });
  expect((await played([{ kind: "Resident", name: "Ida", Fear: "5" }])).keys).toMatchObject({ residents: 1, fear: 5 });
  await expect(played([{ kind: "resident", name: "Ida", fear: 50 }])).rejects.toThrow("cast.0.fear: Fear is 50");
});

test("the library refuses an option that it does not have", async () => {
  await expect(simulate("sad-place", { fear: 2 })).rejects.toThrow('There is no option "fear"');
});

test("a cancelled job stops its workers, so that the program can end", async () => {
  const reason = await withLibrary(`
    const stop = new AbortController();
    const onProgress = () => workers > 0 && stop.abort("stopped");
    await simulate("sad-place", { runs: 1e7, cores: 2, signal: stop.signal, onProgress }).catch((reason) => {
      console.log(JSON.stringify(reason));
    });`);
  expect(reason).toBe("stopped");
});
