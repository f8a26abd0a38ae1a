import type { WholeGame } from "../engine/whole-game.ts";

/** Every game, loaded only when it is wanted. */
export const GAMES: Readonly<Record<string, () => Promise<WholeGame>>> = {
  "sad-place": async () => (await import("./sad-place/index.ts")).game,
  kitbash: async () => (await import("./kitbash/index.ts")).game,
  ghostlight: async () => (await import("./ghostlight/index.ts")).game,
  "new-busters": async () => (await import("./new-busters/index.ts")).game,
};
