import assert from "node:assert/strict";
import { strToU8, zipSync } from "fflate";
import { parse } from "yaml";
import { openAdventure } from "../../src/adventure/file/open.ts";
import { saveAdventure, writeAdventure } from "../../src/adventure/file/save.ts";
import { playSitting } from "../../src/adventure/playtest.ts";
import { oneOf } from "../../src/engine/chance.ts";
import { Refusal } from "../../src/refusal.ts";
import { arbitraryAdventure } from "../adventure/arbitrary.ts";
import { STORY_GAMES } from "../adventure/games.ts";
import { garbled, mutated } from "./mutate.ts";

const MARKS = [
  '"',
  "'",
  "{",
  "}",
  "[",
  "]",
  ",",
  ": ",
  "\n",
  "\t",
  "- ",
  " #",
  "&a ",
  "*a",
  "|",
  ">",
  "? ",
  "!!",
  "\n---\n",
  "\0",
];

function spoiled(die, text: string) {
  const yaml = () => garbled(die, text, MARKS);
  const json = () => JSON.stringify(mutated(die, parse(text)));
  const season = () =>
    JSON.stringify(mutated(die, { game: parse(text).game, kind: "season", name: "All", adventures: [parse(text)] }));
  const zip = () => {
    const bytes = zipSync({ "adventure.yaml": strToU8(text), "map.gif": strToU8("GIF89a") });
    // Its directory is in the last bytes.
    bytes[die(2) === 1 ? die(bytes.length) - 1 : bytes.length - die(140)] = oneOf(die, [0, 255, die(255)]);
    return bytes;
  };
  return oneOf(die, [yaml, yaml, json, json, season, zip])();
}

/** Whatever is read can be saved again, and whatever checks is played to its end. */
async function use(game, file) {
  const opened = await openAdventure(file, game).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  if (opened?.draft) saveAdventure(game, opened.draft);
  if (!opened?.ok) return false;
  const season = opened.season ?? { name: "One", adventures: [opened.adventure] };
  assert(playSitting(game, { season }, 1).every(({ ending }) => ending));
  return true;
}

export async function fuzzAdventures(die, depth: number, count) {
  for (let round = 0; round < 10 * depth; round++) {
    const [, game] = STORY_GAMES[round % STORY_GAMES.length];
    const text = writeAdventure(game, arbitraryAdventure(game, die));
    for (let i = 0; i < 10; i++) {
      const file = spoiled(die, text);
      const blame = (cause) => Promise.reject(new Error(`After reading ${file}`, { cause }));
      count(await use(game, file).catch(blame));
    }
  }
}
