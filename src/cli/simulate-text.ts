import type { Answers } from "../engine/fields.ts";
import type { GameLine } from "../engine/lines.ts";
import { wordsOf } from "../engine/settings.ts";
import type { Sheet } from "../engine/sheets.ts";
import type { LabGame } from "../engine/whole-game.ts";
import { percent, plural } from "../engine/words.ts";
import { type Spread, toBins } from "../lab/intervals.ts";
import {
  intervalText,
  lineUpText,
  seatText,
  spreadText,
  suggestionText,
  unfinishedText,
  versusText,
} from "../lab/phrases.ts";
import { scenarioOf, settingsOf } from "../lab/scenario.ts";
import type { Report } from "../lab/study.ts";
import type { Trial } from "../lab/trial.ts";
import { bar, legalText, table } from "./text.ts";

const MOST_BINS = 10;

function outcomesText({ outcomes, unfinished, runs }: Trial): string {
  const rows = outcomes.map((one) => [one.label, percent(one.share, 1), intervalText(one), bar(one.share)]);
  const text = table("lrll", [["Outcome", "Share", "95% interval"], ...rows]);
  return unfinished > 0 ? `${text}\n${unfinishedText(unfinished, runs)}` : text;
}

function chartText(title: string, spread: Spread | undefined): string | undefined {
  if (!spread) return undefined;
  const bins = toBins(spread, MOST_BINS);
  const tallest = Math.max(...bins.map(({ share }) => share));
  const rows = bins.map(({ label, share }) => [label, percent(share, 1), bar(share / tallest)]);
  return `${title}: ${spreadText(spread)}\n${table("rrl", rows)}`;
}

function trialsText(game: LabGame, title: string, rows: readonly (readonly [string, Trial])[]): string {
  const { length, harm } = game.encounter.units;
  const stalls = rows.some(([, { unfinished }]) => unfinished > 0);
  return table("lrlrrrl", [
    [title, "Wins", "95% interval", length, harm, stalls ? "did not end" : ""],
    ...rows.map(([name, { wins, length, harm, unfinished, runs }]) => [
      name,
      percent(wins.share, 1),
      intervalText(wins),
      length?.mean.toFixed(1) ?? "",
      harm?.mean.toFixed(1) ?? "",
      stalls ? percent(unfinished / runs, 1) : "",
      bar(wins.share),
    ]),
  ]);
}

export function lineText({ text: words, by, roll, voice }: GameLine): string {
  const text = by ? `${seatText(by)}: ${words}` : words;
  if (!roll) return voice === "scene" || voice === "ending" ? `\n${text}` : `  ${text}`;
  const faces = roll.pools.map((pool) => pool.faces.join(" ")).filter(Boolean);
  return `  ${text} [${faces.join(" | ")}] ${roll.total}${roll.verdict ? `: ${roll.verdict}` : ""}`;
}

export function reportText(game: LabGame, report: Report): string {
  const { name, runs, seed, sweep, versus, suggestion, sample } = report;
  const byKey = (key: string, trials: readonly Trial[]): string =>
    trialsText(
      game,
      key,
      trials.map((trial) => [String(trial.keys[key]), trial]),
    );
  const parts = [
    `${game.title}${name ? `: ${name}` : ""}\n${plural(runs, "game")}, seed ${seed}: ${wordsOf(report.keys)}\n${lineUpText(game, report)}`,
  ];
  const more = [outcomesText(report)] as (string | undefined)[];
  if (sweep) more.push(byKey(sweep.key, sweep.trials));
  if (versus) {
    const before = Object.fromEntries(Object.keys(versus.changed).map((key) => [key, report.keys[key]]));
    const sides = trialsText(game, "", [
      [wordsOf(before), report],
      [wordsOf(versus.changed), versus],
    ]);
    more.push(`${sides}\n${versusText(versus)}`);
  }
  if (suggestion) more.push(`${byKey(suggestion.key, suggestion.trials)}\n${suggestionText(suggestion)}`);
  if (more.length === 1) more.push(chartText("Length", report.length), chartText("Harm", report.harm));
  if (sample) more.push(`A sample game:\n${sample.lines.map(lineText).join("\n")}`);
  // A file's text must not steer the terminal.
  return [...parts, ...more.filter(Boolean)].join("\n\n").replace(/[^\P{Cc}\n]/gu, "\uFFFD");
}

export function keysText(game: LabGame, given: Answers, cast: readonly Sheet[]): { listing: object[]; text: string } {
  const { keys } = scenarioOf(game, cast, given);
  const listing = settingsOf(game, cast, keys).map(({ key, value, field }) => {
    return { key, value, label: field.label, takes: legalText(field) };
  });
  const rows = listing.map(({ key, value, label, takes }) => [wordsOf({ [key]: value }), `${label} (${takes})`]);
  return { listing, text: table("ll", rows) };
}
