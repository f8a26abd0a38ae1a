import { GAMES as LISTED } from "../../src/games/index.ts";

/** Every game that Seance lists, and the small ones that are kept in the tests. */
export const GAMES = {
  ...LISTED,
  manor: async () => (await import("../games/manor/game.ts")).game,
  "cold-spot": async () => (await import("../games/cold-spot/game.ts")).game,
};
