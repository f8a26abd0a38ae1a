import type * as z from "zod";
import type { Action } from "../engine/action.ts";
import type { Game, Offers } from "../engine/game.ts";
import { equal } from "../engine/json.ts";
import { once } from "../engine/once.ts";
import { GM } from "../engine/seat.ts";
import { Refusal } from "../refusal.ts";
import { deliverAction, gmActions, waitingForGm } from "./actions/gm.ts";
import { playerActions } from "./actions/players.ts";
import { preparingActions } from "./actions/preparing.ts";
import { rewordAction } from "./actions/rewording.ts";
import type { Dialect, Staging } from "./dialect.ts";
import { STORY_NOTES } from "./notes.ts";
import { carryOn } from "./running/carry-on.ts";
import { schemasOf } from "./schema.ts";
import {
  casebookSchema,
  memorySchema,
  progressSchema,
  SHARED_KEYS,
  type StoryState,
  type StoryView,
  storySchema,
} from "./state.ts";

/** The story's actions that need no schema. Only their rules, which a page never runs, need more than the staging. */
export const stagedActions = once((staging: Staging) => ({
  ...playerActions(staging as Dialect),
  ...gmActions(staging as Dialect),
}));

export type StagedActions = ReturnType<typeof stagedActions>;

/** The actions that every game with adventures has. */
export const storyActions = once((dialect: Dialect) => ({
  ...playerActions(dialect),
  deliver: deliverAction(dialect),
  ...gmActions(dialect),
  ...preparingActions(dialect),
  editPart: rewordAction(dialect),
}));

export type StoryActions = ReturnType<typeof storyActions>;

export interface StoryGame<S = unknown, V = unknown, O = unknown> extends Game<S, V, O> {
  dialect: Dialect;
}

export function stagingOf(offers: Offers): Staging | undefined {
  return (offers as Partial<StoryOffers>).dialect;
}

export function dialectOf(game: Game): Dialect | undefined {
  return (game as Partial<StoryGame>).dialect;
}

export function requireDialect(game: Game): StoryGame {
  if (!dialectOf(game)) throw new Refusal(`${game.title} has no adventures.`, "illegal");
  return game as StoryGame;
}

function waitsForGm(view: StoryView): boolean {
  return (view.story?.asked.length ?? 0) > 0 || waitingForGm(view).length > 0;
}

/** Only a party that finds its own way can be stuck, or locked out. */
export function mayRoam({ travel }: Staging): boolean {
  return travel !== "led";
}

function actionsFor(dialect: Dialect): unknown[] {
  const { travel, takeStock, withdraw, unlockPlace, endStory, ...always } = storyActions(dialect);
  return [
    ...Object.values(always),
    ...(dialect.travel === "together" ? [travel] : []),
    ...(mayRoam(dialect) ? [takeStock, withdraw, unlockPlace] : []),
    ...(dialect.unused.end ? [] : [endStory]),
  ];
}

export interface StoryOffers<V = unknown, O = unknown> extends Offers<V, O> {
  dialect: Staging;
}

/** What a game's offers gain with adventures. */
export function storyOffers<V extends StoryView, O>(rules: Offers<V, O>, dialect: Staging<V>): StoryOffers<V, O> {
  return {
    ...rules,
    dialect,
    rules: { ...rules.rules, ...STORY_NOTES },
    // Only the GM's own view has what is due, so nobody else learns that anything is.
    awaits: (view) => (waitsForGm(view) ? [GM] : (rules.awaits?.(view) ?? [])),
  };
}

/**
 * Lets a game run adventures. Its `schema` is that of its own part of the state. Its `setup` spreads `newStoryState()`,
 * and its `view` has `story`, `casebook` and `backstageOf(state, seat)`.
 */
export function withAdventures<S extends StoryState, V extends StoryView, O>(
  rules: Omit<Game<S, V, O>, "schema"> & { schema: z.ZodObject },
  dialect: Dialect<S, V>,
): StoryGame<S, V, O> {
  const { script, season } = schemasOf(dialect);
  const schema: z.ZodType = rules.schema.extend({
    story: storySchema.nullable(),
    progress: progressSchema,
    script: script.nullable(),
    season: season.nullable(),
    casebook: casebookSchema,
    memory: memorySchema,
  });
  return {
    ...rules,
    ...storyOffers(rules, dialect),
    dialect,
    schema: schema as z.ZodType<S>,
    shared: SHARED_KEYS,
    actions: [...rules.actions, ...(actionsFor(dialect) as Action<S, V>[])],
    after: (play) => carryOn(dialect, play),
    reveals: ({ story: before }, { story: after }) => !equal(before, after && { ...after, asked: before?.asked }),
  };
}
