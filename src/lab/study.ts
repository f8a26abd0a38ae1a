import type { Answers, NumberField } from "../engine/fields.ts";
import { equal } from "../engine/json.ts";
import { settingKey } from "../engine/settings.ts";
import type { Sheet } from "../engine/sheets.ts";
import type { LabGame } from "../engine/whole-game.ts";
import { Refusal } from "../refusal.ts";
import { difference, type Estimate } from "./intervals.ts";
import { MOST_SEED, seedOf, wholeWithin } from "./plan-limits.ts";
import { type Sample, sampleOf } from "./sample.ts";
import { keysFormOf, type Scenario, scenarioOf, stagerOf } from "./scenario.ts";
import { mostTries, type Suggestion, suggestStrength } from "./strength.ts";
import { allValues, checkSweepSize, fieldOf, type Sweep } from "./sweep.ts";
import { LAB_TALLYING } from "./tally.ts";
import { type Trial, trialOf } from "./trial.ts";
import { type ProgressOptions, WorkerPool, type WorkerSource } from "./worker-pool.ts";

/** What to find out. With nothing given, it plays the game's ready-made scenario. */
export interface Plan {
  /** The scenario's name, for reports. */
  name?: string;
  /** The encounter's keys and the game's options. */
  keys?: Answers;
  /** Sheets that replace the ready-made cast. */
  cast?: readonly Sheet[];
  /** For each scenario that is tried. */
  runs?: number;
  seed?: number;
  sweep?: Sweep;
  /** Plays the scenario again with these keys changed. */
  versus?: Answers;
  /** Looks for the strength of opposition at which the players have this chance of winning, between 0 and 1. */
  chance?: number;
  sample?: boolean;
}

export interface Report extends Trial {
  game: string;
  name?: string;
  seed: number;
  sweep?: { key: string; label: string; trials: Trial[] };
  /** `difference` is what the `changed` keys do to the chance of winning. */
  versus?: Trial & { changed: Answers; difference: Estimate };
  suggestion?: Suggestion;
  sample?: Sample;
}

export const LAB_LIMITS = { usualRuns: 10_000, runs: 10_000_000, seed: MOST_SEED } as const;

/** Every scenario that a plan names, each one checked before any is played. */
function scenariosOf(game: LabGame, { keys = {}, cast = [], sweep, versus }: Plan) {
  const changed = (changes: Answers): Scenario => scenarioOf(game, cast, keys, changes);
  const base = changed({});
  // Staging refuses what no single key can, such as a game that is over before it starts.
  const staged = (scenario: Scenario): Scenario => {
    stagerOf(game, scenario);
    return scenario;
  };
  const swept = (name: string, values?: readonly unknown[]) => {
    const key = settingKey(keysFormOf(game), name);
    const field = fieldOf(game, base, key);
    const all = values ?? allValues(key, field);
    checkSweepSize(key, all.length);
    const scenarios = all.map((value) => changed({ [key]: value }));
    return { key, label: field.label, scenarios: values ? scenarios.map(staged) : scenarios.filter(playable) };
  };
  const playable = (scenario: Scenario): boolean => {
    try {
      return Boolean(staged(scenario));
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };
  const strengths = (): NumberField => {
    const { strength } = game.encounter;
    const field = { ...(fieldOf(game, base, strength) as NumberField) };
    while (!playable(changed({ [strength]: field.min }))) field.min++;
    while (!playable(changed({ [strength]: field.max }))) field.max--;
    return field;
  };
  return {
    changed,
    strengths,
    base: staged(base),
    sweep: sweep && swept(sweep.key, sweep.values),
    versus: versus && staged(changed(versus)),
  };
}

/** Carries out a plan. One seed gives one report, whoever plays the runs. */
export async function runStudy(
  game: LabGame,
  plan: Plan,
  source: WorkerSource,
  progress: ProgressOptions = {},
): Promise<Report> {
  const runs = wholeWithin("runs", plan.runs ?? LAB_LIMITS.usualRuns, 1, LAB_LIMITS.runs);
  const seed = seedOf(plan);
  const { chance } = plan;
  if (chance !== undefined && !(chance > 0 && chance < 1)) {
    throw new Refusal("chance: it must lie between 0 and 1, such as 0.7.", "illegal");
  }
  const { base, sweep, versus, changed, strengths } = scenariosOf(game, plan);
  const strength = chance === undefined ? undefined : strengths();
  const named = [base, ...(sweep?.scenarios ?? []), versus ?? base].map(({ keys }) => JSON.stringify(keys));
  const planned = runs * (new Set(named).size + (strength ? mostTries(strength) : 0));
  if (planned > LAB_LIMITS.runs) {
    throw new Refusal(`runs: that is ${planned} games in all, and the most is ${LAB_LIMITS.runs}.`, "limit");
  }

  const pool = new WorkerPool(source, LAB_TALLYING, planned, progress);
  const known: Trial[] = [];
  const play = async (scenario: Scenario): Promise<Trial> => {
    const earlier = known.find(({ keys }) => equal(keys, scenario.keys));
    if (earlier) return earlier;
    const trial = trialOf(game, scenario, await pool.tally(runs, (some) => ({ scenario, seed, ...some })));
    known.push(trial);
    return trial;
  };

  const report: Report = { game: game.id, name: plan.name, seed, ...(await play(base)) };
  if (sweep) {
    report.sweep = { key: sweep.key, label: sweep.label, trials: [] };
    for (const scenario of sweep.scenarios) report.sweep.trials.push(await play(scenario));
  }
  if (versus) {
    const other = await play(versus);
    const changes = Object.entries(other.keys).filter(([key, value]) => !equal(value, base.keys[key]));
    report.versus = { ...other, changed: Object.fromEntries(changes), difference: difference(report.wins, other.wins) };
  }
  if (strength && chance !== undefined) {
    const key = game.encounter.strength;
    const tryAt = (value: number): Promise<Trial> => play(changed({ [key]: value }));
    report.suggestion = await suggestStrength(key, strength, chance, await play(base), tryAt);
  }
  if (plan.sample) report.sample = sampleOf(game, base, seed);
  return report;
}
