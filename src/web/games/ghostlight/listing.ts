import { cover } from "../../../games/ghostlight/cover.ts";
import type { Listing } from "../listing.ts";
import emblem from "./emblem.svg";

export const listing: Listing = { cover, emblem, load: async () => (await import("./ui.tsx")).ui };
