import type { Cover } from "../engine/game.ts";
import type { Check } from "../engine/odds.ts";
import type { WholeGame } from "../engine/whole-game.ts";

/** Every game, loaded only when it is wanted. */
export const GAMES: Readonly<Record<string, () => Promise<WholeGame>>> = {
  "sad-place": async () => (await import("./sad-place/index.ts")).game,
  kitbash: async () => (await import("./kitbash/index.ts")).game,
  ghostlight: async () => (await import("./ghostlight/index.ts")).game,
  "new-busters": async () => (await import("./new-busters/index.ts")).game,
};

/** A game's checks need none of its schemas, and so load in a fraction of the time that the whole game takes. */
export const CHECKS_ALONE: Readonly<Record<string, () => Promise<[{ cover: Cover }, { CHECKS: readonly Check[] }]>>> = {
  "sad-place": () => Promise.all([import("./sad-place/cover.ts"), import("./sad-place/checks.ts")]),
  kitbash: () => Promise.all([import("./kitbash/cover.ts"), import("./kitbash/checks/odds.ts")]),
  ghostlight: () => Promise.all([import("./ghostlight/cover.ts"), import("./ghostlight/checks/lab.ts")]),
  "new-busters": () => Promise.all([import("./new-busters/cover.ts"), import("./new-busters/checks/odds.ts")]),
};
