import type { Dialect, Member } from "../../adventure/dialect.ts";
import { dialectOf, type StoryActions, storyActions } from "../../adventure/game.ts";
import type { Story, StoryView } from "../../adventure/state.ts";
import { type TableHandle, useTable } from "../ui/table.ts";

/** The table of a game that has adventures, with what one seat knows of its story. */
export interface StoryTable {
  table: TableHandle<StoryView>;
  dialect: Dialect;
  actions: StoryActions;
  story: Story | null;
  /** Each with the place that they are in. */
  party: (Member & { place: string })[];
  /** Where this seat's character is or, with none, the party. */
  here: string;
}

export function useStory(): StoryTable {
  const table = useTable<StoryView>();
  const { ui, view, sight, seat } = table;
  const dialect = dialectOf(ui.rules);
  if (!dialect) throw new Error("This component needs a game with adventures.");
  const { story } = view;
  const seated = sight.room.seats.filter(({ role, removed }) => role === "player" && !removed);
  const members: readonly Member[] = dialect.partyIn?.(view) ?? seated.map(({ id, name }) => ({ id, name, seat: id }));
  const party = members.map((member) => ({ ...member, place: member.place ?? story?.here ?? "" }));
  const here = party.find((member) => member.seat === seat)?.place ?? story?.here ?? "";
  return { table, dialect, actions: storyActions(dialect), story, party, here };
}
