import { sum } from "../../engine/lists.ts";
import type { Outcomes, Tone } from "../../engine/odds.ts";
import { entryOf, keysOf } from "../../engine/records.ts";
import { type Estimate, estimate, type Spread, spreadOf } from "../../lab/intervals.ts";
import { scriptOf } from "../book.ts";
import { type Adventure, type Kind, MOST } from "../format.ts";
import type { AdventureGame } from "../library.ts";
import { choiceId } from "../running/scenes.ts";
import { WITHDREW } from "../schema.ts";
import { type AdventureCounts, type Counts, keyOf } from "./tally.ts";

const STUCK = "stuck";

const UNUSUAL: Outcomes = {
  [WITHDREW]: { label: "Withdrew", tone: "poor" },
  [STUCK]: { label: "Did not end", tone: "even" },
};

export interface OutcomeShare extends Estimate {
  /** One of the game's own, `withdrew`, `stuck`, or the name of an ending that has no outcome. */
  outcome: string;
  label: string;
  tone: Tone;
  count: number;
}

export interface EndingShare extends OutcomeShare {
  /** Absent where the adventure has no ending written for the outcome. */
  name?: string;
}

/** How often the party came to a part: visited a place, met a person or a foe, found a clue, or filled a clock. */
export interface PartShare {
  kind: Kind | "choices";
  /** For a choice, its label. */
  name: string;
  /** As a problem's, such as `scenes.2.choices.0`. */
  path: string;
  share: number;
  /** A choice is reached when it is offered. These are its scene, and the share of runs in which it was chosen. */
  scene?: string;
  taken?: number;
}

export interface Findings {
  runs: number;
  /** The runs that reached no ending, and those in which the party ran out of things to try. */
  stuck: number;
  withdrew: number;
  /** Each of these two lists covers all the runs, the likeliest first. */
  outcomes: OutcomeShare[];
  endings: EndingShare[];
  /** Absent when no run ended. */
  length?: Spread;
  harm?: Spread;
}

/** `runs` are those in which it was played, and its shares are of those. */
export interface AdventureFindings extends Findings {
  name: string;
  parts: PartShare[];
}

function likeliestFirst<T extends OutcomeShare>(shares: T[]): T[] {
  return shares.sort((a, b) => b.count - a.count || a.label.localeCompare(b.label, "en"));
}

export function findingsOf({ dialect, adventures }: AdventureGame, counts: Counts): Findings {
  const { runs, stuck, withdrew } = counts;
  const known = { ...dialect.outcomes, ...UNUSUAL };
  const shareOf = (outcome: string, count: number): OutcomeShare => {
    const { label, tone } = entryOf(known, outcome) ?? { label: outcome, tone: "even" };
    return { outcome, label, tone, count, ...estimate(count, runs) };
  };
  const ended = stuck > 0 ? [...counts.endings, [keyOf("", STUCK), stuck] as const] : [...counts.endings];
  const endings = ended.map(([key, count]): EndingShare => {
    const cut = key.lastIndexOf("\n");
    const [name, outcome] = [key.slice(0, cut), key.slice(cut + 1)];
    const share = shareOf(outcome || name, count);
    return name ? { name, ...share, label: outcome ? `${name} (${share.label})` : name } : share;
  });
  const outcomes = [...new Set(endings.map(({ outcome }) => outcome))].map((outcome) =>
    shareOf(outcome, sum(endings.filter((ending) => ending.outcome === outcome).map(({ count }) => count))),
  );
  return {
    ...{ runs, stuck, withdrew, outcomes: likeliestFirst(outcomes), endings: likeliestFirst(endings) },
    length: spreadOf(counts.length, "moves"),
    harm: spreadOf(counts.harm, adventures.harm.unit),
  };
}

/** Only what the author wrote, and not what the generator added to make it whole. */
export function partShares(adventure: Adventure, { reached, runs }: AdventureCounts): PartShare[] {
  const shareOf = (list: string, one: string): number => (reached.get(keyOf(list, one)) ?? 0) / Math.max(1, runs);
  const parts = keysOf(MOST).flatMap((kind) =>
    adventure[kind].map(({ name }, at) => ({ kind, name, path: `${kind}.${at}`, share: shareOf(kind, name) })),
  );
  const choices = scriptOf(adventure).scenes.flatMap((scene, at) =>
    scene.choices.map((choice, number): PartShare => {
      const id = choiceId(scene, choice);
      const shares = { share: shareOf("offered", id), taken: shareOf("taken", id) };
      const path = `scenes.${at}.choices.${number}`;
      return { kind: "choices", name: choice.label, scene: scene.name, path, ...shares };
    }),
  );
  return [...parts, ...choices];
}

/** What no run came to. The choices of a scene that never came go without saying. */
export function unreachedIn({ parts }: Pick<AdventureFindings, "parts">): PartShare[] {
  const missed = parts.filter(({ share }) => share === 0);
  const scenes = new Set(missed.flatMap(({ kind, name }) => (kind === "scenes" ? name : [])));
  return missed.filter(({ scene }) => scene === undefined || !scenes.has(scene));
}

/** A choice's label means little without its scene. */
export function partName({ name, scene }: PartShare): string {
  return scene === undefined ? name : `${scene}: ${name}`;
}
