import decks from "../../../../adventures/sad-place/generator/decks.yaml";
import type { Generator } from "../../../adventure/generator.ts";
import type { Ending } from "../state/house.ts";

export const DECKS = decks as unknown as Generator & { pools: Record<Ending, string[]> };
