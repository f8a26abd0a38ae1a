import {
  type AdventureFindings,
  type Findings,
  type PartShare,
  partName,
  unreachedIn,
} from "../adventure/playtesting/findings.ts";
import { dangerText, PART_HEADINGS, SELDOM, seatingText, stuckText } from "../adventure/playtesting/phrases.ts";
import type { PlaytestReport, StoriesReport, ToldStory } from "../adventure/playtesting/report.ts";
import { keysOf } from "../engine/records.ts";
import { percent, plural } from "../engine/words.ts";
import { intervalText, spreadText } from "../lab/phrases.ts";
import { printable } from "./output.ts";
import { lineText } from "./simulate-text.ts";
import { bar, table } from "./text.ts";

function findingsText({ endings, runs, stuck, length, harm }: Findings): string[] {
  const rows = endings.map((one) => [one.label, percent(one.share, 1), intervalText(one), bar(one.share)]);
  const measures = [
    ...(stuck > 0 ? [stuckText(stuck, runs)] : []),
    ...(harm ? [`Danger: ${dangerText(harm)}`] : []),
    ...(length ? [`Length: ${spreadText(length, "runs")}`] : []),
  ];
  return [table("lrll", [["Ending", "Share", "95% interval"], ...rows]), measures.join("\n")];
}

function partsText(title: string, parts: readonly PartShare[], words: (part: PartShare) => string): string[] {
  const rows = keysOf(PART_HEADINGS).flatMap((kind) =>
    parts.filter((part) => part.kind === kind).map((part, at) => [at === 0 ? PART_HEADINGS[kind] : "", words(part)]),
  );
  return rows.length > 0 ? [`${title}:\n${table("ll", rows)}`] : [];
}

function adventureText(findings: AdventureFindings): string[] {
  const missed = partsText("Never reached", unreachedIn(findings), partName);
  const seldom = findings.parts.filter(({ kind, share }) => kind !== "endings" && share > 0 && share < SELDOM);
  const spurned = findings.parts.filter(({ share, taken }) => share > 0 && taken === 0);
  return [
    ...findingsText(findings),
    ...(missed.length > 0 ? missed : ["Every part was reached in some run."]),
    ...partsText("Seldom reached", seldom, (part) => `${partName(part)} (${percent(part.share, 1)})`),
    ...partsText("Offered, but never taken", spurned, partName),
  ];
}

function logsOf(stories: readonly ToldStory[]): string[] {
  return stories.flatMap(
    ({ lines }) =>
      lines
        ?.map((line) => lineText(line.voice ? { ...line, by: undefined } : line))
        .join("\n")
        .trim() ?? [],
  );
}

export function playtestText(title: string, report: PlaytestReport): string {
  const { name, runs, seed, adventures, stories } = report;
  const inSeason = (one: AdventureFindings, at: number): string[] =>
    one.runs === 0
      ? [`${at + 1}. ${one.name}: never played.`]
      : [`${at + 1}. ${one.name}: played in ${percent(one.runs / runs, 1)} of runs.`, ...adventureText(one)];
  const parts = [
    `${title}: ${name}\n${plural(runs, "run")}, seed ${seed}: ${seatingText(report)}`,
    ...(adventures.length > 1
      ? [...findingsText(report), ...adventures.flatMap(inSeason)]
      : adventures.flatMap(adventureText)),
    ...(stories ? ["One run, as the first player reads it:", ...logsOf(stories)] : []),
  ];
  return printable(parts.join("\n\n"));
}

export function storiesText(report: StoriesReport): string {
  const { stories, seed } = report;
  const rows = stories.map(({ title, ending, outcome, moves, harm }) => {
    const end = outcome === undefined ? "Did not end" : [ending, outcome].filter(Boolean).join(": ");
    return [title, end, String(moves), String(harm)];
  });
  const heading = `${plural(stories.length, "story", "stories")}, seed ${seed}: ${seatingText(report)}`;
  return printable(
    [...logsOf(stories), heading, table("llrr", [["Story", "Ending", "Moves", "Harm"], ...rows])].join("\n\n"),
  );
}
