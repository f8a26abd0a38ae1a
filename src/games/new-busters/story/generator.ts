import cast from "../../../../adventures/new-busters/generator/cast.yaml";
import clues from "../../../../adventures/new-busters/generator/clues.yaml";
import hauntings from "../../../../adventures/new-busters/generator/hauntings.yaml";
import meetings from "../../../../adventures/new-busters/generator/meetings.yaml";
import plans from "../../../../adventures/new-busters/generator/plans.yaml";
import sites from "../../../../adventures/new-busters/generator/sites.yaml";
import troubles from "../../../../adventures/new-busters/generator/troubles.yaml";
import type { Generator } from "../../../adventure/generator.ts";

const PLAIN = [hauntings, sites, cast, plans, clues] as unknown as Generator[];
const FILES = [...PLAIN, troubles, meetings] as Generator[];

/** The decks that make a case with no scenes. */
export const PLAIN_DECKS = PLAIN.flatMap(({ decks }) => decks.map(({ name }) => name));

export const GENERATOR: Required<Generator> = {
  pools: Object.assign({}, ...FILES.map(({ pools }) => pools)),
  decks: FILES.flatMap(({ decks }) => decks),
};

type Piece = Generator["decks"][number]["pieces"][number];

export function piecesOf(deck: string): Piece[] {
  return GENERATOR.decks.find(({ name }) => name === deck)?.pieces ?? [];
}

/** The generator, with these decks cut down to one piece each. */
export function stacked(only: Readonly<Record<string, Piece | undefined>>): Generator {
  const decks = GENERATOR.decks.map((deck) => {
    const piece = only[deck.name];
    return piece ? { ...deck, pieces: [piece] } : deck;
  });
  return { ...GENERATOR, decks };
}
