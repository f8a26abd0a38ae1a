import type { Json } from "../engine/json.ts";

// An adventure as it has been read from its file. Its parts refer to each other by name.

/** The most of each kind of part. */
export const MOST = { places: 120, people: 120, clues: 300, foes: 12, clocks: 40, scenes: 400, endings: 60 } as const;

export type Kind = keyof typeof MOST;

export const SINGULAR: Readonly<Record<Kind, string>> = {
  places: "place",
  people: "person",
  clues: "clue",
  foes: "foe",
  clocks: "clock",
  scenes: "scene",
  endings: "ending",
};

export const LIMITS = {
  doors: 12,
  choices: 8,
  variants: 20,
  /** In one `when` or `then`. */
  terms: 12,
  clockSize: 24,
  /** The squares on each side of the map. */
  map: 40,
  label: 200,
  notes: 10_000,
  /** In one season. */
  adventures: 24,
  /** Of an adventure and of a season, written as JSON. */
  bytes: 500_000,
  seasonBytes: 2_000_000,
} as const;

/** Such as `{ found: "The wall" }`. With several keys, all must hold. */
export type Condition = Readonly<Record<string, Json | undefined>>;

/** Such as `{ reveal: "Room 13" }`. */
export type Effect = Readonly<Record<string, Json | undefined>>;

export type Variant = string | { text: string; when: readonly Condition[] };

/** Of several variants, those with the most conditions that hold are told in turn. */
export type Text = string | readonly Variant[];

export interface Part {
  name: string;
  /** For the GM alone. */
  notes?: string;
}

interface Showable extends Part {
  /** A file's name in the zip or, at a table, the picture's id. */
  picture?: string;
  /** Only a `reveal` makes it known. */
  secret?: boolean;
}

export interface Door {
  to: string;
  secret?: boolean;
  locked?: boolean;
}

export interface Place extends Showable {
  text?: Text;
  doors: readonly (string | Door)[];
  locked?: boolean;
  x?: number;
  y?: number;
}

export interface Person extends Showable {
  about?: string;
  at?: string;
  when: readonly Condition[];
  says?: Text;
  /** The ready-made one that its other fields came from. */
  like?: string;
}

export interface Clue extends Showable {
  at?: string;
  from?: string;
  when: readonly Condition[];
  text?: Text;
  then: readonly Effect[];
}

export interface Foe extends Showable {
  at?: string;
  when: readonly Condition[];
  /** Its entrance. */
  text?: Text;
  like?: string;
}

export interface Clock extends Part {
  size: number;
  /** Players do not see it tick. */
  secret?: boolean;
  /** Told when it fills. */
  text?: Text;
  then: readonly Effect[];
}

export interface Result {
  text?: Text;
  then: readonly Effect[];
}

export interface Choice {
  label: string;
  when: readonly Condition[];
  /** What the players are told that it risks or costs. */
  stakes?: string;
  /** In a scene that repeats, it can be chosen only once. */
  once?: boolean;
  /** In the game's own terms. */
  test?: Json;
  success?: Result;
  failure?: Result;
}

export interface Scene extends Part {
  picture?: string;
  at?: string;
  when: readonly Condition[];
  text?: Text;
  then: readonly Effect[];
  choices: readonly Choice[];
  repeat?: boolean;
}

export interface Ending extends Part {
  text?: Text;
  /** A higher rank is a better ending. */
  rank: number;
  /** One of the game's own outcomes. */
  outcome?: string;
  when: readonly Condition[];
  then: readonly Effect[];
}

export interface Parts {
  places: Place;
  people: Person;
  clues: Clue;
  foes: Foe;
  clocks: Clock;
  scenes: Scene;
  endings: Ending;
}

/** The fields that a game adds to the adventure itself, and to each kind of part. */
export type Extras = { [K in Kind | "adventure"]?: object };

export interface Heading extends Part {
  picture?: string;
  /** All that the players know at the start. */
  pitch?: Text;
  /** In a season, what must hold for it to come next. */
  when: readonly Condition[];
}

type Extra<X extends Extras, K extends keyof Extras> = X[K] extends object ? X[K] : unknown;

export type PartOf<K extends Kind, X extends Extras = object> = Parts[K] & Extra<X, K>;

export type Adventure<X extends Extras = object> = Heading &
  Extra<X, "adventure"> & { [K in Kind]: readonly PartOf<K, X>[] };

/** A part of the adventure that is being run. Its id gives nothing away. */
export type Scripted<K extends Kind, X extends Extras = object> = PartOf<K, X> & { id: string };

/** The copy of an adventure that a table runs. */
export type Script<X extends Extras = object> = Heading &
  Extra<X, "adventure"> & { [K in Kind]: readonly Scripted<K, X>[] };

export interface Season extends Part {
  pitch?: string;
  adventures: readonly Adventure[];
}

export function isSeason(story: Adventure | Season): story is Season {
  return "adventures" in story;
}
