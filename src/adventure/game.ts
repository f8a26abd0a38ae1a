import type * as z from "zod";
import type { Action } from "../engine/action.ts";
import type { Game } from "../engine/game.ts";
import { equal } from "../engine/json.ts";
import { once } from "../engine/once.ts";
import { GM } from "../engine/seat.ts";
import { Refusal } from "../refusal.ts";
import { gmActions, waitingForGm } from "./actions/gm.ts";
import { playerActions } from "./actions/players.ts";
import { preparingActions } from "./actions/preparing.ts";
import { rewordAction } from "./actions/rewording.ts";
import type { Dialect } from "./dialect.ts";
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

/** The actions that every game with adventures has. */
export const storyActions = once((dialect: Dialect) => ({
  ...playerActions(dialect),
  ...gmActions(dialect),
  ...preparingActions(dialect),
  editPart: rewordAction(dialect),
}));

export type StoryActions = ReturnType<typeof storyActions>;

export interface StoryGame<S = unknown, V = unknown, O = unknown> extends Game<S, V, O> {
  dialect: Dialect;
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

function actionsFor(dialect: Dialect): unknown[] {
  const { travel, takeStock, withdraw, unlockPlace, endStory, ...always } = storyActions(dialect);
  return [
    ...Object.values(always),
    ...(dialect.travel === "together" ? [travel] : []),
    ...(dialect.travel === "led" ? [] : [takeStock, withdraw, unlockPlace]),
    ...(dialect.unused.end ? [] : [endStory]),
  ];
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
    dialect,
    schema: schema as z.ZodType<S>,
    shared: SHARED_KEYS,
    rules: { ...rules.rules, ...STORY_NOTES },
    actions: [...rules.actions, ...(actionsFor(dialect) as Action<S, V>[])],
    after: (play) => carryOn(dialect, play),
    // Only the GM's own view has what is due, so nobody else learns that anything is.
    awaits: (view) => (waitsForGm(view) ? [GM] : (rules.awaits?.(view) ?? [])),
    reveals: ({ story: before }, { story: after }) => !equal(before, after && { ...after, asked: before?.asked }),
  };
}
