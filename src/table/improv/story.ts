import type { Story, StoryState } from "../../adventure/state.ts";

/** What the players know of the story in a game's state or a view of it, if the game has one. */
export function storyIn(state: unknown): Story | undefined {
  return (state as Partial<StoryState>).story ?? undefined;
}
