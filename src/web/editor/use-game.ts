import { type AdventureGame, requireAdventures } from "../../adventure/library.ts";
import { loadGame } from "../../games/load.ts";
import { listingOf } from "../games/index.ts";
import { type Loaded, useLoaded } from "../ui/loading.tsx";

/** A game with its library. Its board is loaded too, for its theme. */
export function useAdventureGame(id: string): Loaded<AdventureGame> {
  const { value, error } = useLoaded(async () => {
    const [game] = await Promise.all([loadGame(id), listingOf(id)?.load()]);
    return requireAdventures(game);
  }, id);
  return { value: value?.id === id ? value : undefined, error };
}
