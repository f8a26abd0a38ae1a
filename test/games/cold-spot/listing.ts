import type { Listing } from "../../../src/web/games/listing.ts";
import { game } from "./game.ts";

export const listing: Listing = { cover: game, load: async () => (await import("./ui.tsx")).ui };
