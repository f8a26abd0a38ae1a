import callers from "../../../../adventures/sad-place/generator/callers.yaml";
import decks from "../../../../adventures/sad-place/generator/decks.yaml";
import incidents from "../../../../adventures/sad-place/generator/incidents.yaml";
import troubles from "../../../../adventures/sad-place/generator/troubles.yaml";
import type { Generator } from "../../../adventure/generator.ts";
import type { Ending } from "../state/house.ts";

const houses = decks as unknown as Generator & { pools: Record<Ending, string[]> };
const happenings = [callers, troubles, incidents] as unknown as Generator["decks"];

export const DECKS: typeof houses = { ...houses, decks: [...houses.decks, ...happenings] };
