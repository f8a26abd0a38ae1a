import { LONGEST_NAME } from "../../engine/kit/lengths.ts";
import type { SeatId } from "../../engine/seat.ts";
import type { PersonId } from "../person.ts";
import type { RollAudience } from "../roll-audience.ts";

export const PROP_LIMITS = {
  name: LONGEST_NAME,
  /** Each side of a card. */
  text: 500,
  clockSize: 24,
  count: 1_000_000,
  gmProps: 100,
  playerProps: 20,
  /** With those of the people who have left. The last `gmProps` of them are kept for the GM. */
  props: 500,
  /** On one map. */
  pins: 60,
  calls: 5,
  /** What a roll is for. */
  label: 100,
} as const;

export const PROP_KINDS = ["clock", "counter", "card", "scene", "map"] as const;
export type PropKind = (typeof PROP_KINDS)[number];

interface Made {
  id: string;
  by: PersonId;
  name: string;
  /** The entry at which it was put in front of everybody. Without it, only its author knows of it. */
  shown?: number;
}

/** A clock, which has a `size`, or a counter. */
export interface Tally extends Made {
  kind: "clock" | "counter";
  count: number;
  size?: number;
  /** Once it is shown, any player may step it. */
  open?: boolean;
}

export interface Card extends Made {
  kind: "card";
  text: string;
  /** What is on its back, which stays its author's. */
  secret?: string;
  picture?: string;
}

export interface Scene extends Made {
  kind: "scene";
  picture: string;
}

export interface Pin {
  id: string;
  name: string;
  /** From 0 to 1, across the picture and down it. */
  x: number;
  y: number;
  /** Only the map's author knows of it. */
  hidden?: boolean;
  /** The place of the story that it stands for. */
  place?: string;
}

/** Where the seat or the card with this id is. */
export interface Token {
  id: string;
  pin: string;
}

export interface PictureMap extends Made {
  kind: "map";
  picture: string;
  pins: Pin[];
  tokens: Token[];
}

/** Something made up in the middle of play, which no rule knows of. */
export type Prop = Tally | Card | Scene | PictureMap;

export interface Asked {
  id: SeatId;
  answer?: "rolled" | "passed";
  total?: number;
}

/** The GM's request for a roll. */
export interface Call {
  id: string;
  by: PersonId;
  title: string;
  /** Free dice, whose notation may end in a label, or the id of one of the game's actions. */
  wanted: { notation: string; audience: RollAudience } | { action: string };
  asked: Asked[];
}

export interface Improvised {
  props: Prop[];
  calls: Call[];
}

export function isTally(prop: Prop): prop is Tally {
  return prop.kind === "clock" || prop.kind === "counter";
}

export function isPicture<P extends { kind: PropKind }>(prop: P): prop is Extract<P, { kind: "scene" | "map" }> {
  return prop.kind === "scene" || prop.kind === "map";
}

export function readingOf({ count, size }: Tally): string {
  return size ? `${count} of ${size}` : String(count).replace("-", "−");
}

export function boundsOf({ size }: Pick<Tally, "size">): { min: number; max: number } {
  return size ? { min: 0, max: size } : { min: -PROP_LIMITS.count, max: PROP_LIMITS.count };
}
