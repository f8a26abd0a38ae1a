import { namesOf } from "../../../engine/lists.ts";
import { didYouMean, namesake } from "../../../engine/names.ts";
import { error, type Problem } from "../../../engine/sheets.ts";
import { MOST, type Stimulus } from "../state/parts.ts";

// A file gives ranks and Stimuli by name. The state gives them ids.

export interface Ranked {
  name: string;
  rank: number;
  path: string;
}

export function rankedOf(record: Record<string, number>, key = ""): Ranked[] {
  return Object.entries(record).map(([name, rank]) => ({ name: name.trim(), rank, path: `${key}.${name}` }));
}

export function recordOf(items: readonly { name: string; rank: number }[]): Record<string, number> {
  return Object.fromEntries(items.map(({ name, rank }) => [name, rank]));
}

/** "Fear 4", "Guilt 2". */
export function ranksInWords(record: Record<string, number>): string[] {
  return Object.entries(record).map(([name, rank]) => `${name} ${rank}`);
}

export function isWhole(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

export type Stimuli = Record<string, string[]>;

export function stimuliFrom(given: Stimuli, emotions: readonly { id: string; name: string }[]): Stimulus[] {
  return Object.entries(given)
    .flatMap(([key, names]) => names.map((name) => ({ name: name.trim(), emotion: namesake(key, emotions)?.id ?? "" })))
    .filter(({ name }) => name !== "")
    .map(({ name, emotion }, at) => ({ id: `s${at + 1}`, name, emotion, present: false }));
}

export function stimuliRecord(all: readonly Stimulus[], emotions: readonly { id: string; name: string }[]): Stimuli {
  const lists = emotions.map(({ id, name }): [string, string[]] => [
    name,
    namesOf(all.filter(({ emotion }) => emotion === id)),
  ]);
  return Object.fromEntries(lists.filter(([, names]) => names.length > 0));
}

export const ANY_RANK = { least: 1, most: MOST.rank };

interface Range {
  least: number;
  most: number;
}

export function rangeProblems(path: string, what: string, value: number | undefined, range: Range): Problem[] {
  if (value === undefined || isWhole(value, range.least, range.most)) return [];
  return [error(path, `${what} is ${value}. Use a whole number from ${range.least} to ${range.most}.`)];
}

export function rankProblems(items: readonly Ranked[], range: Range): Problem[] {
  return items.flatMap((item) => {
    if (item.name === "") return [error(item.path, "A rank needs a name, such as Anger.")];
    if (namesake(item.name, items) !== item) return [error(item.path, `"${item.name}" is listed twice. List it once.`)];
    return rangeProblems(item.path, item.name, item.rank, range);
  });
}

export function countProblems(path: string, what: string, count: number, most: number): Problem[] {
  return count > most ? [error(path, `There are ${count} ${what}. Keep to ${most} or fewer.`)] : [];
}

export function nameProblems({ name }: { name: string }): Problem[] {
  return name.trim() === "" ? [error("name", "Give it a name.")] : [];
}

export function unknownEmotion(path: string, typed: string, emotions: readonly { name: string }[]): Problem[] {
  if (namesake(typed, emotions)) return [];
  const names = namesOf(emotions.slice(0, MOST.emotions));
  return [error(path, `"${typed}" is not one of its Emotions. ${didYouMean(typed, names)}`)];
}

export function stimuliProblems(given: Stimuli, emotions: readonly { name: string }[]): Problem[] {
  return [
    ...Object.keys(given).flatMap((name) => unknownEmotion(`stimuli.${name}`, name, emotions)),
    ...countProblems("stimuli", "Stimuli", Object.values(given).flat().length, MOST.stimuli),
  ];
}
