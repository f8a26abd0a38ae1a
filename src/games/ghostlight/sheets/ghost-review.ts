import { sum } from "../../../engine/lists.ts";
import { sameName } from "../../../engine/names.ts";
import { error, type Problem, type Review, warning } from "../../../engine/sheets.ts";
import { capitalised, listed, plural } from "../../../engine/words.ts";
import { MOST } from "../state/parts.ts";
import { FREE_STIMULI, stimuliOwed, totalRanks } from "../state/stats.ts";
import { boughtOf, gainedOf, openDrives, soundOf, statsAsMade, statsNow } from "./ghost.ts";
import {
  countProblems,
  nameProblems,
  type Ranked,
  rangeProblems,
  rankedOf,
  rankProblems,
  stimuliProblems,
  unknownEmotion,
} from "./ranks.ts";
import type { GhostSheet } from "./schemas.ts";

export const POINTS = 12;
export const BOUGHT = { least: 1, most: POINTS };
const PLAYED = { least: 0, most: MOST.rank };
/** Past this many names, a sheet is refused without comparing each with the rest. */
const MOST_REVIEWED = 100;

function pointProblems(sheet: GhostSheet): Problem[] {
  const spent = totalRanks(soundOf(sheet));
  if (Object.keys(sheet.emotions).length === 0) return [error("emotions", "A ghost needs at least one true Emotion.")];
  if (spent > POINTS) return [error("emotions", `The ranks add up to ${spent}. There are ${POINTS} points to spend.`)];
  if (spent === POINTS) return [];
  return [warning("emotions", `${plural(POINTS - spent, "point")} of ${POINTS} left to spend.`)];
}

function vitalityProblems(sheet: GhostSheet): Problem[] {
  const { vitality, intensity } = statsAsMade(sheet);
  if (vitality > 0 || !soundOf(sheet).some(({ kind }) => kind === "emotion")) return [];
  return [error("emotions", `Vitality would be 0. Raise a true Emotion to ${Math.ceil(intensity / 2)} or more.`)];
}

/** For each Emotion, the Stimuli that its rank gives it and those that the sheet names. */
export function stimuliTally(sheet: GhostSheet) {
  const entries = Object.entries(sheet.stimuli);
  return [...soundOf(sheet), ...gainedOf(sheet).map((one) => ({ ...one, rank: 0 }))].map(({ name, rank }) => {
    const given = entries.flatMap(([key, names]) => (sameName(key, name) ? names : [])).filter((one) => one.trim());
    return { name, owed: stimuliOwed(rank), given: given.length };
  });
}

function allowanceProblems(sheet: GhostSheet): Problem[] {
  const tally = stimuliTally(sheet);
  const extra = sum(tally.map(({ owed, given }) => Math.max(0, given - owed)));
  const missing = tally
    .filter(({ owed, given }) => given < owed)
    .map((one) => `${one.owed - one.given} for ${one.name}`);
  if (extra < FREE_STIMULI) missing.push(`${FREE_STIMULI - extra} for any Emotion`);
  const over = `${extra} Stimuli go beyond what the ranks give (1 at rank 3, 2 at 5, 3 at 7). Only ${FREE_STIMULI} may.`;
  return [
    ...(extra > FREE_STIMULI && !sheet.now ? [error("stimuli", over)] : []),
    ...(missing.length > 0 ? [warning("stimuli", `Stimuli left to name: ${listed(missing)}.`)] : []),
  ];
}

function driveProblems(sheet: GhostSheet, emotions: readonly Ranked[]): Problem[] {
  if (sheet.drives.length === 0) return [warning("drives", "Give it a Drive: a goal, and the Emotion behind it.")];
  const strengths = statsNow(sheet).drives;
  const open = openDrives(sheet);
  return sheet.drives.flatMap((drive, at) => {
    const which = drive.goal.trim() ? `the Drive “${drive.goal.trim()}”` : "this Drive";
    const problems = drive.emotion.trim()
      ? unknownEmotion(`drives.${at}.emotion`, drive.emotion, emotions)
      : [error(`drives.${at}.emotion`, `Choose the Emotion behind ${which}.`)];
    if (problems.length === 0 && (strengths[open.indexOf(drive)] ?? 1) < 1) {
      problems.push(warning(`drives.${at}`, `Under strength 1, ${which} does not count. Use a higher Emotion.`));
    }
    if (drive.goal.trim() === "") problems.push(error(`drives.${at}.goal`, "Say what the ghost must do."));
    return problems;
  });
}

function playProblems({ now }: GhostSheet, emotions: readonly Ranked[]): Problem[] {
  if (!now) return [];
  const marks = [...rankedOf(now.spent, "now.spent"), ...rankedOf(now.forged, "now.forged")];
  return [
    ...(["intensity", "vitality", "will", "integrity"] as const).flatMap((key) =>
      rangeProblems(`now.${key}`, capitalised(key), now[key], PLAYED),
    ),
    ...rankProblems(rankedOf(now.ranks, "now.ranks"), PLAYED),
    ...marks.flatMap(({ path, name, rank }) => [
      ...unknownEmotion(path, name, emotions),
      ...rangeProblems(path, `What ${name} has given up`, rank, PLAYED),
    ]),
  ];
}

export function reviewGhost(sheet: GhostSheet): Review {
  const bought = boughtOf(sheet);
  const size = bought.length + Object.keys(sheet.now?.ranks ?? {}).length;
  if (size > MOST_REVIEWED) return { problems: countProblems("emotions", "Emotions", size, POINTS), derived: {} };
  const emotions = [...bought, ...gainedOf(sheet)];
  const problems = [
    ...nameProblems(sheet),
    ...rankProblems(bought, BOUGHT),
    ...countProblems("emotions", "Emotions", emotions.length, MOST.emotions),
    ...pointProblems(sheet),
    ...vitalityProblems(sheet),
    ...stimuliProblems(sheet.stimuli, emotions),
    ...allowanceProblems(sheet),
    ...countProblems("drives", "open Drives", openDrives(sheet).length, MOST.drives),
    ...driveProblems(sheet, emotions),
    ...playProblems(sheet, emotions),
  ];
  return { problems, derived: statsNow(sheet) };
}
