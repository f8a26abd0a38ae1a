import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";

const RUN = 5;
/** A longer filling is prose in its own right, and is counted when it comes again. */
const LONGEST_FILLING = 8;
const MASK = "_";
const WORD = /[\p{L}\p{N}$][\p{L}\p{N}'’,-]*[\p{L}\p{N}]|[\p{L}\p{N}]/gu;

const wordsIn = (text: string): string[] => (text.match(WORD) ?? []).map((word) => word.replace(/['’]s$/, ""));

function* fillingsIn(data: unknown, isFilling = false): Generator<string> {
  if (typeof data === "string" && isFilling) yield data;
  if (typeof data !== "object" || data === null) return;
  for (const [key, value] of Object.entries(data))
    yield* fillingsIn(value, isFilling || /^(slots|pools|things?|name)$/.test(key));
}

/** All that a game's data can put in a slot, and the names of its parts, as lower-case words. */
export function fillingsOf(game: string): Set<string> {
  const folder = join("adventures", game);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".yaml"));
  const texts = files.flatMap((file) => [
    ...fillingsIn(parse(readFileSync(join(folder, file), "utf8")), /pools/.test(file)),
  ]);
  const short = texts.map(wordsIn).filter(({ length }) => length <= LONGEST_FILLING);
  return new Set(short.map((words) => words.join(" ").toLowerCase()));
}

/** A word that has a capital in mid-sentence is a name. */
function namesIn(lines: readonly string[]): Set<string> {
  const names = lines.flatMap((line) => line.match(/(?<=[\p{L},] )\p{Lu}[\p{L}'’-]+/gu) ?? []).flatMap(wordsIn);
  return new Set(names.filter((word) => !/^(The|An?|I['’].*)$/.test(word)));
}

function masked(line: string, names: ReadonlySet<string>, fillings: ReadonlySet<string>): string[] {
  const words = wordsIn(line);
  const lower = words.map((word) => word.toLowerCase());
  const kept: string[] = [];
  for (let at = 0; at < words.length; ) {
    let length = LONGEST_FILLING;
    while (length > 0 && !fillings.has(lower.slice(at, at + length).join(" "))) length--;
    const word = words[at] as string;
    if (length === 0 && !names.has(word) && !/\d/.test(word)) kept.push(word.toLowerCase());
    else if (kept.at(-1) !== MASK) kept.push(MASK);
    at += length || 1;
  }
  return kept;
}

export interface Reading {
  words: number;
  /** The share of its five-word runs that an earlier story had. */
  readBefore: number;
  /** Its lines that were mostly read before. */
  stale: string[];
}

/** Reads stories in order, each as its narrated lines, with names, numbers and filled slots masked. */
export function readInTurn(stories: readonly (readonly string[])[], fillings: ReadonlySet<string>): Reading[] {
  const names = namesIn(stories.flat());
  const read = new Set<string>();
  return stories.map((lines) => {
    const runs = lines.map((line) => {
      const words = masked(line, names, fillings);
      return words.slice(RUN - 1).map((_, at) => words.slice(at, at + RUN).join(" "));
    });
    const shareRead = (some: readonly string[]): number =>
      some.filter((run) => read.has(run)).length / (some.length || 1);
    const stale = lines.filter((_, i) => shareRead(runs[i] ?? []) > 0.5);
    const reading = { words: lines.flatMap(wordsIn).length, readBefore: shareRead(runs.flat()), stale };
    for (const run of runs.flat()) read.add(run);
    return reading;
  });
}
