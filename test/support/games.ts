import { GAMES } from "../../src/games/index.ts";

const games = await Promise.all(Object.values(GAMES).map((load) => load()));

/** The ids of the games that have an optional part. */
export const idsWith = (part) => games.filter((game) => game[part]).map(({ id }) => id);
