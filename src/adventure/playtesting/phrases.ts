import { plural } from "../../engine/words.ts";
import type { Spread } from "../../lab/intervals.ts";
import { counted } from "../../lab/phrases.ts";
import type { PartShare } from "./findings.ts";
import type { PlaytestReport } from "./report.ts";

/** A part that fewer runs than this come to is worth the author's notice. */
export const SELDOM = 0.1;

export const PART_HEADINGS: Readonly<Record<PartShare["kind"], string>> = {
  places: "Places",
  people: "People",
  clues: "Clues",
  foes: "Foes",
  clocks: "Clocks",
  scenes: "Scenes",
  choices: "Choices",
  endings: "Endings",
};

export function seatingText({
  players,
  temperament,
  gm,
}: Pick<PlaytestReport, "players" | "temperament" | "gm">): string {
  return `${plural(players, `${temperament} player`)}, GM: ${gm}`;
}

export function dangerText({ mean, p90, unit, counts }: Spread): string {
  const worst = counts.at(-1)?.value ?? 0;
  if (worst === 0) return `No run cost the party any ${unit}.`;
  return `It costs the party ${mean.toFixed(1)} ${unit} on average; nine runs in ten cost ${p90} or fewer, and the worst ${worst}.`;
}

export function stuckText(stuck: number, runs: number): string {
  return `${counted(stuck)} of ${counted(runs)} runs did not end, and are left out of length and danger.`;
}
