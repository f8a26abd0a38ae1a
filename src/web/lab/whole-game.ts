import type { Part } from "../../engine/game.ts";
import { type GameWith, requireParts } from "../../engine/whole-game.ts";
import { loadGame } from "../../games/load.ts";
import { type Loaded, useLoaded } from "../ui/loading.tsx";

/** A game with its optional parts, which a table's page does not load until they are wanted. */
export function useGameWith<P extends Part>(id: string, ...parts: P[]): Loaded<GameWith<P>> {
  const { value, error } = useLoaded(async () => requireParts(await loadGame(id), ...parts), id);
  return { value: value?.id === id ? value : undefined, error };
}
