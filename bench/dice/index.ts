import { spawnSync } from "node:child_process";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { type PMF, parse, pmfCache, setCachingEnabled } from "@yipe/dice";
import { builderPMFCache, d10 } from "@yipe/dice/builder";
import { build } from "rolldown";
import config from "../../rolldown.config.ts";
import { odds } from "../../src/dice/odds.ts";
import { roll } from "../../src/dice/roll.ts";
import { beside, cpuSeconds, median, perCpuSecond, type Result } from "../measure.ts";

function rolling(text: string): Result {
  const [ours, peer] = perCpuSecond([() => roll(text).total, () => new DiceRoll(text).total]);
  return beside({ name: `roll ${text}`, unit: "rolls/CPU-s", ours, peer, peerName: "rpg-dice-roller" });
}

/** Ours is given notation and writes every fraction out. The peer takes its own quickest way to the same odds. */
const ODDS: Record<string, () => PMF> = {
  "20d6": () => parse("20d6"),
  "100d6": () => parse("100d6"),
  "10d10kh3": () => d10.keepHighest(10, 3).toPMF(),
  "30d6=6 - 20d6=6": () => parse("30(d6=6) - 20(d6=6)"),
};

function weighing(text: string, theirs: () => PMF): Result {
  const same = theirs();
  for (const { outcome, probability } of odds(text).outcomes) {
    if (Math.abs(same.pAt(Number(outcome)) - probability) > 1e-9) throw new Error(`The odds of ${text} differ.`);
  }
  const uncached = (): PMF => {
    pmfCache.clear();
    builderPMFCache.clear();
    return theirs();
  };
  const [ours, peer] = perCpuSecond([() => odds(text), uncached]);
  return beside({ name: `odds ${text}`, unit: "answers/CPU-s", ours, peer, peerName: "@yipe/dice" });
}

function large(text: string): Result {
  return { name: `odds ${text}`, unit: "CPU-s", ours: cpuSeconds(() => odds(text)) };
}

function starting(words: string[]): Result {
  const time = (args: string[]): number => {
    const start = performance.now();
    // Settings such as NODE_EXTRA_CA_CERTS slow every start alike, and would flatter the ratio.
    if (spawnSync(process.execPath, args, { env: {} }).status !== 0) throw new Error(`node ${args.join(" ")} failed.`);
    return performance.now() - start;
  };
  const rounds = Array.from({ length: 15 }, () => [time(["dist/seance.js", ...words]), time(["-e", "0"])] as const);
  const [ours, peer] = [median(rounds.map(([one]) => one)), median(rounds.map(([, bare]) => bare))];
  return beside({ name: `seance ${words.join(" ")}`, unit: "ms", ours, peer, peerName: "node -e 0" }, "less");
}

export async function measure(): Promise<Result[]> {
  setCachingEnabled(false);
  const results = [
    ...["4d6kh3", "10d6>=6", "12d6>=8!!", "1d20+2"].map(rolling),
    ...Object.entries(ODDS).map(([text, theirs]) => weighing(text, theirs)),
    ...["1000d6", "100d20kh10"].map(large),
  ];
  await build(config);
  const checks = ["sad-place action", "kitbash trap", "ghostlight reach", "new-busters contain"];
  const commands = ["roll 2d6+3", "odds 4d6kh3", ...checks.map((check) => `odds ${check}`)];
  return [...results, ...commands.map((words) => starting(words.split(" ")))];
}
