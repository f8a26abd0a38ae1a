import type { Bot } from "../../engine/bots.ts";
import type { GameLine } from "../../engine/lines.ts";
import { idsOf } from "../../engine/lists.ts";
import { didYouMean, matchName } from "../../engine/names.ts";
import { seedOf, wholeWithin } from "../../lab/plan-limits.ts";
import { type ProgressOptions, WorkerPool, type WorkerSource } from "../../lab/worker-pool.ts";
import { Refusal } from "../../refusal.ts";
import { type Adventure, isSeason, type Season } from "../format.ts";
import type { AdventureGame } from "../library.ts";
import { type PlayedStory, playSitting, type Seating, usualSeating } from "../playtest.ts";
import { nextInSeason } from "../season.ts";
import { newStoryState } from "../state.ts";
import { type AdventureFindings, type Findings, findingsOf, partName, partShares, unreachedIn } from "./findings.ts";
import { PLAYTEST_LIMITS } from "./limits.ts";
import { countsFor, PLAYTEST_TALLYING, type PlaytestBatch, type PlaytestTally } from "./tally.ts";

interface TablePlan extends Partial<Seating> {
  seed?: number;
  /** Gives the log, as the first player reads it. */
  tell?: boolean;
}

export interface PlaytestPlan extends TablePlan {
  runs?: number;
}

export interface StoriesPlan extends TablePlan {
  stories?: number;
}

export interface ToldStory extends Pick<PlayedStory, "title" | "moves" | "harm"> {
  /** Both are absent from a story that stuck, and either may be empty. */
  ending?: string;
  outcome?: string;
  lines?: GameLine[];
}

interface Played extends Seating {
  game: string;
  seed: number;
}

/** A season's run ends as its last story does, and its length and harm are those of all its stories. */
export interface PlaytestReport extends Played, Findings {
  name: string;
  /** The names of what no run came to. */
  unreached: string[];
  adventures: AdventureFindings[];
  /** With `tell`: one run. */
  stories?: ToldStory[];
}

export interface StoriesReport extends Played {
  stories: ToldStory[];
}

function temperamentOf(key: string, typed: string, bots: readonly Bot<never>[]): string {
  const found = matchName(String(typed), idsOf(bots));
  if (found) return found;
  throw new Refusal(`${key}: there is no temperament "${typed}". ${didYouMean(String(typed), idsOf(bots))}`, "illegal");
}

function seatingOf(game: AdventureGame, plan: TablePlan): Seating {
  const usual = usualSeating(game);
  return {
    players: wholeWithin("players", plan.players ?? usual.players, 1, PLAYTEST_LIMITS.players),
    gm: temperamentOf("gm", plan.gm ?? usual.gm, game.bots.gm),
    temperament: temperamentOf("temperament", plan.temperament ?? usual.temperament, game.bots.player),
  };
}

function told(stories: readonly PlayedStory[], tell = false): ToldStory[] {
  return stories.map(({ title, ending, moves, harm, lines }) => {
    return { title, ending: ending?.name, outcome: ending?.outcome, moves, harm, lines: tell ? lines : undefined };
  });
}

function seasonOf({ dialect }: AdventureGame, story: Adventure | Season): Season {
  // By itself, an adventure is played whatever its place in a season would ask.
  if (!isSeason(story)) return { name: story.name, adventures: [{ ...story, when: [] }] };
  if (nextInSeason(dialect, story, newStoryState().memory)) return story;
  throw new Refusal('No adventure of this season can come first. Take the "when" off one.', "illegal");
}

/** Lets bots play an adventure or a season that checks, many times. One seed gives one report, whoever plays the runs. */
export async function runPlaytest(
  game: AdventureGame,
  story: Adventure | Season,
  plan: PlaytestPlan,
  source: WorkerSource<PlaytestBatch, PlaytestTally>,
  progress: ProgressOptions = {},
): Promise<PlaytestReport> {
  const runs = wholeWithin("runs", plan.runs ?? PLAYTEST_LIMITS.usualRuns, 1, PLAYTEST_LIMITS.runs);
  const [seed, seating, season] = [seedOf(plan), seatingOf(game, plan), seasonOf(game, story)];
  const sitting = { ...seating, season };
  const pool = new WorkerPool(source, PLAYTEST_TALLYING, runs, progress);
  const tally = await pool.tally(runs, (some) => ({ game: game.id, sitting, seed, ...some }));
  const adventures = season.adventures.map((adventure) => {
    const counts = countsFor(tally, adventure.name);
    return { name: adventure.name, ...findingsOf(game, counts), parts: partShares(adventure, counts) };
  });
  return {
    ...{ game: game.id, name: story.name, seed, ...seating, ...findingsOf(game, tally.whole) },
    unreached: adventures.flatMap((one) => (one.runs > 0 ? unreachedIn(one).map(partName) : one.name)),
    adventures,
    stories: plan.tell ? told(playSitting(game, { ...sitting, tell: true }, seed), true) : undefined,
  };
}

/** Lets bots play what Play now gives, and then the next story, at one table. */
export function runStories(game: AdventureGame, plan: StoriesPlan): StoriesReport {
  const stories = wholeWithin("stories", plan.stories ?? 1, 1, PLAYTEST_LIMITS.stories);
  const [seed, seating] = [seedOf(plan), seatingOf(game, plan)];
  // Bots draw their words by chance, so they always narrate: a seed then gives the same stories, told or not.
  const played = playSitting(game, { ...seating, stories, tell: true }, seed);
  return { game: game.id, seed, ...seating, stories: told(played, plan.tell) };
}
