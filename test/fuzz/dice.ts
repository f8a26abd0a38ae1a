import assert from "node:assert/strict";
import { oneOf } from "../../src/engine/chance.ts";
import { odds, Refusal, roll } from "../../src/index.ts";
import { garbled } from "./mutate.ts";

const SEEDS = [
  "2d6+3",
  "d%",
  "(2d6+1)*2",
  "4d6kh3",
  "4d6dl1",
  "3d6!>=5",
  "3d6!!",
  "5d6>=8!!",
  "5d6!!on>=5",
  "4d6ro1",
  "4d6rr<=2",
  "d20/d4-d8 # a label",
  "6#4d6dl1",
  "d66",
  "4dF+1",
  "(2d6+1)>=7",
  "2d20kh1+5 [to hit]",
  "3d6 for the stairs",
];
const PIECES = [
  ..."d%+-*/()!x<>=#t 019.e−×\0",
  "kh",
  "kl",
  "dh",
  "cs",
  "ro",
  "rr",
  "on",
  "!!",
  ">=",
  "999",
  "1000",
  "1e9",
  "d1",
  "d0",
  "dF",
  "d66",
  "[",
  "]",
  "!=",
  "w",
  "٣",
];

function attempt(work, text: string) {
  const before = process.cpuUsage();
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw new Error(`${JSON.stringify(text)} threw`, { cause: error });
  } finally {
    assert(process.cpuUsage(before).user < 5e6, `${JSON.stringify(text)} took too long`);
  }
}

export function fuzzDice(die, depth: number, count) {
  for (let i = 0; i < 3_000 * depth; i++) {
    let text = die(4) === 1 ? `${oneOf(die, SEEDS)}${oneOf(die, [..."+-*/"])}${oneOf(die, SEEDS)}` : oneOf(die, SEEDS);
    for (let changes = die(3); changes > 0; changes--) text = garbled(die, text, PIECES);
    const rolled = attempt(() => roll(text, { seed: i }), text);
    count(rolled !== undefined);
    if (rolled) assert(Number.isSafeInteger(rolled.total), `${JSON.stringify(text)} came to ${rolled.total}`);
    const exact = i % 10 === 0 && attempt(() => odds(text), text);
    if (!exact) continue;
    const whole = exact.outcomes.reduce((sum, { probability }) => sum + probability, exact.remainder);
    assert(Math.abs(whole - 1) < 1e-6, `the odds of ${JSON.stringify(text)} add up to ${whole}`);
  }
}
