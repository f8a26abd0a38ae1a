import type { LineUp } from "../engine/encounter.ts";
import type { FilledField } from "../engine/forms.ts";
import { GM, type SeatId } from "../engine/seat.ts";
import { wordsOf } from "../engine/settings.ts";
import type { LabGame } from "../engine/whole-game.ts";
import { listed, percent } from "../engine/words.ts";
import type { Estimate, Spread } from "./intervals.ts";
import type { Suggestion } from "./strength.ts";
import type { Report } from "./study.ts";

export function counted(count: number): string {
  return count.toLocaleString("en");
}

/** `Ann, Bo ×2 and Cy`. */
export function namesText(names: readonly string[]): string {
  const counts = [...new Set(names)].map((name) => [name, names.filter((one) => one === name).length] as const);
  return listed(counts.map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)));
}

export function lineUpText({ encounter }: LabGame, { party, foes }: LineUp): string {
  return `${namesText(party)} ${encounter.facing} ${namesText(foes)}`;
}

/** A key's value as its control shows it. */
export function valueText({ field, value }: FilledField): string {
  if (field.type === "toggle") return value ? "on" : "off";
  return (field.type === "pick" && field.choices.find((choice) => choice.value === value)?.label) || String(value);
}

export function settingText(setting: FilledField): string {
  return `${setting.field.label}: ${valueText(setting)}`;
}

export function intervalText({ low, high }: Estimate): string {
  return `${percent(low, 1)} to ${percent(high, 1)}`;
}

export function spreadText({ mean, median, p90, unit }: Spread, games = "games"): string {
  return `${mean.toFixed(1)} ${unit} on average; half the ${games} have ${median} or fewer, and nine in ten ${p90} or fewer.`;
}

export function versusText({ changed, difference }: NonNullable<Report["versus"]>, keys = wordsOf(changed)): string {
  if (keys === "") return "The two sides have the same settings.";
  const points = (share: number): string => `${share < 0 ? "−" : "+"}${Math.abs(share * 100).toFixed(1)}`;
  const interval = `${points(difference.low)} to ${points(difference.high)}`;
  if (difference.low <= 0 && difference.high >= 0) {
    return `With ${keys}, these runs show no clear change in the chance of winning (${interval} points).`;
  }
  const size = Math.abs(difference.share * 100).toFixed(1);
  return `With ${keys}, the chance of winning ${difference.share > 0 ? "rises" : "falls"} by ${size} points (${interval}).`;
}

export function suggestionText({ key, label, chance, value, reachable, change, trial, trials }: Suggestion): string {
  const wanted = `${Number((chance * 100).toFixed(1))}%`;
  const step = change ? `set “${label}” to ${value}` : `leave “${label}” at ${value}`;
  const found = `${step}, and the players win ${percent(trial.wins.share, 1)}.`;
  if (reachable) return `${change ? "Nearest" : "No other strength comes clearly nearer"} to ${wanted}: ${found}`;
  if (change) return `No strength that was tried gives ${wanted}. To come about as near as any, ${found}`;
  const shares = trials.map(({ wins }) => wins.share);
  const strengths = between(trials.map(({ keys }) => String(keys[key])));
  const seen = between([Math.min(...shares), Math.max(...shares)].map((share) => percent(share, 1)));
  return `No strength that was tried gives ${wanted}, and there is little to gain. With “${label}” at ${strengths}, the players win ${seen}. Change something else.`;
}

function between(rising: readonly string[]): string {
  return [...new Set([rising[0], rising.at(-1)])].join(" to ");
}

/** A share of some runs is never a certainty, so none is shown as one. */
export function winsText({ share }: Estimate): string {
  if (share === 0 || share === 1) return `the players ${share === 1 ? "won" : "lost"} every game`;
  return `the players win ${percent(share)}`;
}

export function unfinishedText(unfinished: number, runs: number): string {
  return `${unfinished} of ${runs} games did not end. They count as not won, and are left out of length and harm.`;
}

/** A staged game's seats have no names. */
export function seatText(seat: SeatId): string {
  return seat === GM ? "GM" : `Player ${seat.slice(1)}`;
}
