import lives from "../../../../adventures/sad-place/generator/lives.yaml";
import strangers from "../../../../adventures/sad-place/generator/strangers.yaml";
import wordings from "../../../../adventures/sad-place/wordings.yaml";
import { CAST } from "../catalogue/cast.ts";
import type { PickId } from "../catalogue/picks.ts";
import type { WayId } from "../catalogue/ways.ts";
import type { Look } from "../state/schema.ts";
import type { Life } from "./people.ts";

type Lines = readonly string[];

/** A line, or its two forms where the usual one would not suit a child. */
export type Wording = string | { grown: string; young: string };

type Worded = readonly Wording[];

type Lists = "rooms" | "roomsLater" | "company" | "gatherings" | "vigils" | "witnesses" | "stirrings";

interface Wordings extends Record<Lists, Worded> {
  times: Lines;
  memories: Lines;
  attempts: Record<WayId, Worded>;
  /** Those that are made with a {thing}. */
  handlings: Record<WayId, Worded>;
  frights: Record<WayId, Worded>;
  /** By the score that is reached, from 1. */
  dreads: readonly Worded[];
  braveries: readonly Worded[];
  picks: Record<Exclude<PickId, "fear">, Worded>;
}

export const WORDINGS = wordings as unknown as Wordings;

export const STRANGERS = strangers as unknown as {
  names: Lines;
  callings: readonly { who: string; look: Look }[];
  sorrows: Lines;
};

type Lives = Omit<Life, "arc"> & { arcs: readonly Lines[] };

const LIVES = lives as unknown as Record<string, Lives> & { Anybody: Lives };

export const ANY_LIFE = LIVES.Anybody;

/** A life goes with its sorrow, so that it follows a Resident through a new name or a character file. */
export function livesOf({ sorrow }: { sorrow: string }): Lives {
  return LIVES[CAST.find((person) => person.sorrow === sorrow)?.name ?? ""] ?? ANY_LIFE;
}
