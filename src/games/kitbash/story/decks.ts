import brushes from "../../../../adventures/kitbash/generator/brushes.yaml";
import complications from "../../../../adventures/kitbash/generator/complications.yaml";
import ghosts from "../../../../adventures/kitbash/generator/ghosts.yaml";
import hangersOn from "../../../../adventures/kitbash/generator/hangers-on.yaml";
import history from "../../../../adventures/kitbash/generator/history.yaml";
import incidents from "../../../../adventures/kitbash/generator/incidents.yaml";
import jobs from "../../../../adventures/kitbash/generator/jobs.yaml";
import plots from "../../../../adventures/kitbash/generator/plots.yaml";
import pools from "../../../../adventures/kitbash/generator/pools.yaml";
import sites from "../../../../adventures/kitbash/generator/sites.yaml";
import tales from "../../../../adventures/kitbash/generator/tales.yaml";
import visitors from "../../../../adventures/kitbash/generator/visitors.yaml";
import wayIn from "../../../../adventures/kitbash/generator/way-in.yaml";
import type { Generator } from "../../../adventure/generator.ts";

const PLAIN: object = { history, sites, ghosts, tales, complications, hangersOn, jobs };
const DECKS: object = { ...PLAIN, plots, brushes, incidents, visitors, wayIn };

/** The decks that make a job with no scenes, which can be lent to somebody else's adventure. */
export const PLAIN_DECKS = [...Object.keys(PLAIN), "wayIn"];

export const GENERATOR = {
  pools,
  decks: Object.entries(DECKS).map(([name, pieces]) => ({
    name,
    pieces,
    draw: pieces === history ? pieces.length : 1,
  })),
} as Generator;

type Site = Record<"site" | "caller" | "hurry" | "witness" | "lair", string>;

export const SITES = (sites as object as { slots: Site }[]).map(({ slots }) => slots);
