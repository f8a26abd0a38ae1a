import { useEffect } from "preact/hooks";
import type { Member, Staging } from "../../adventure/dialect.ts";
import { type StagedActions, stagedActions, stagingOf } from "../../adventure/game.ts";
import type { Story, StoryView } from "../../adventure/state.ts";
import { type TableHandle, useTable } from "../ui/table.ts";
import { useStored } from "../ui/use-stored.ts";

/** The table of a game that has adventures, with what one seat knows of its story. */
export interface StoryTable {
  table: TableHandle<StoryView>;
  dialect: Staging;
  actions: StagedActions;
  story: Story | null;
  /** Each with the place that they are in. */
  party: (Member & { place: string })[];
  /** Where this seat's character is or, with none, the party. */
  here: string;
}

export function useStory(): StoryTable {
  return storyTableOf(useTable<StoryView>());
}

export function storyTableOf(table: TableHandle<StoryView>): StoryTable {
  const { ui, view, sight, seat } = table;
  const dialect = stagingOf(ui.rules);
  if (!dialect) throw new Error("This component needs a game with adventures.");
  const { story } = view;
  const seated = sight.room.seats.filter(({ role, removed }) => role === "player" && !removed);
  const members: readonly Member[] = dialect.partyIn?.(view) ?? seated.map(({ id, name }) => ({ id, name, seat: id }));
  const party = members.map((member) => ({ ...member, place: member.place ?? story?.here ?? "" }));
  const here = party.find((member) => member.seat === seat)?.place ?? story?.here ?? "";
  return { table, dialect, actions: stagedActions(dialect), story, party, here };
}

/** The place that the GM has picked to look at. It is forgotten when anybody moves, so that their screen follows. */
export function useLookedAt(): [string | undefined, (place: string) => void] {
  const { id, view, readOnly } = useTable<StoryView>();
  const [kept, keep] = useStored<{ place: string; since: string }>(`looking:${id}`);
  const since = [view.casebook.length, view.backstage?.progress.occupied].join();
  useEffect(() => {
    if (kept && kept.since !== since && view.backstage && !readOnly) keep(undefined);
  }, [since]);
  return [kept?.since === since ? kept.place : undefined, (place) => keep({ place, since })];
}
