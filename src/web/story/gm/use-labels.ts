import type { FieldLabel, FieldLabels } from "../../../adventure/library.ts";
import { fieldLabel } from "../../editor/labels.ts";
import { useLoaded } from "../../ui/loading.tsx";
import { useWholeStory } from "./use-script.ts";

// A game's library has its labels too, but brings all of its adventures along.
const LABELS = import.meta.glob<FieldLabels>("../../../games/*/story/labels.ts", { import: "LABELS" });

/** What the editor calls each of the game's fields. `owner` is the key of what holds them. */
export function useLabels(): (owner: string) => (key: string) => FieldLabel {
  const { table, dialect } = useWholeStory();
  const { game } = table.sight.room;
  const { value: labels } = useLoaded(async () => LABELS[`../../../games/${game}/story/labels.ts`]?.(), game);
  return (owner) => (key) => fieldLabel({ dialect, adventures: { labels } }, owner, key);
}
