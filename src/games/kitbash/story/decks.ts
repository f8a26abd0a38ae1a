import complications from "../../../../adventures/kitbash/generator/complications.yaml";
import ghosts from "../../../../adventures/kitbash/generator/ghosts.yaml";
import hangersOn from "../../../../adventures/kitbash/generator/hangers-on.yaml";
import jobs from "../../../../adventures/kitbash/generator/jobs.yaml";
import pools from "../../../../adventures/kitbash/generator/pools.yaml";
import sites from "../../../../adventures/kitbash/generator/sites.yaml";
import tales from "../../../../adventures/kitbash/generator/tales.yaml";
import type { Generator } from "../../../adventure/generator.ts";

const DECKS: object = { sites, ghosts, tales, complications, hangersOn, jobs };

export const GENERATOR = {
  pools,
  decks: Object.entries(DECKS).map(([name, pieces]) => ({ name, pieces })),
} as Generator;

type Site = Record<"site" | "caller" | "hurry" | "witness" | "lair", string>;

export const SITES = (sites as object as { slots: Site }[]).map(({ slots }) => slots);
