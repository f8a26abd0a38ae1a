import type { StoryView } from "../../adventure/state.ts";
import { hasPart } from "../../engine/game.ts";
import { GM } from "../../engine/seat.ts";
import type { TableHandle } from "../ui/table.ts";

/** What `show` takes to bring up the GM's screen, which is a pane and no dialog. */
export const SCREEN = "screen";

export function storyViewOf({ ui, view }: TableHandle): StoryView | undefined {
  return hasPart(ui.rules, "adventures") ? (view as StoryView) : undefined;
}

export function gmIsBot({ sight }: TableHandle): boolean {
  return sight.room.seats.some(({ id, bot }) => id === GM && bot);
}

/** A player's stage says that a move or a find waits for the GM, and which. */
export function stageAwaitsGm(table: TableHandle): boolean {
  const story = storyViewOf(table)?.story;
  return !table.isGm && !!story && !story.ending && (story.asked.length > 0 || !!story.finders?.length);
}

export function hasScreen(table: TableHandle): boolean {
  const { story, backstage } = storyViewOf(table) ?? {};
  return !!story && !story.ending && !!backstage?.script;
}
