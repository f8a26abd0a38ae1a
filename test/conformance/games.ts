export { GAMES } from "../../src/games/index.ts";
