import { foldName } from "../engine/names.ts";
import { once } from "../engine/once.ts";
import { keysOf } from "../engine/records.ts";
import {
  type Adventure,
  type Effect,
  type Extras,
  type Kind,
  MOST,
  type Part,
  type Script,
  type Scripted,
  SINGULAR,
} from "./format.ts";
import { doorsOf, layOut, type Square } from "./layout.ts";

/** Gives each part an id. */
export const scriptOf = once((adventure: Adventure): Script => {
  const lists = keysOf(MOST).map((kind) => [
    kind,
    adventure[kind].map((part, at) => ({ id: `${SINGULAR[kind]}-${at + 1}`, ...part })),
  ]);
  return { ...adventure, ...Object.fromEntries(lists) };
});

/** Every effect in an adventure. */
export function effectsIn({ clues, clocks, scenes, endings }: Adventure): Effect[] {
  const results = scenes.flatMap(({ choices }) => choices.flatMap(({ success, failure }) => [success, failure]));
  return [...clues, ...clocks, ...scenes, ...endings, ...results].flatMap((part) => part?.then ?? []);
}

/** A door, from either side. */
export interface Way {
  to: string;
  secret: boolean;
  locked: boolean;
}

export type AnyPart = { [K in Kind]: { kind: K; part: Scripted<K> } }[Kind];

/** A script, with what running it needs to look up. A name that leads nowhere finds nothing. */
export class Book<X extends Extras = object> {
  /** The scenes that fall due by themselves, and the endings of the game's usual course, in the order that they are tried. */
  readonly storylets: readonly Scripted<"scenes", X>[];
  readonly epilogues: readonly Scripted<"endings", X>[];
  /** The people, clues and foes that have a `when`. */
  readonly conditional: readonly Scripted<"people" | "clues" | "foes">[];
  /** By the id of the place. It is empty for an adventure with no doors. */
  readonly ways = new Map<string, Way[]>();
  private readonly ids = new Map<string, AnyPart>();
  private readonly names = new Map<Kind, Map<string, AnyPart["part"] | undefined>>();
  private readonly homes = new Map<string, Scripted<"people", X>[]>();
  private squares?: Square[];

  constructor(readonly script: Script<X>) {
    for (const kind of keysOf(MOST)) {
      const parts: readonly AnyPart["part"][] = script[kind];
      this.names.set(kind, new Map(parts.toReversed().map((part) => [foldName(part.name), part])));
      for (const part of parts) this.ids.set(part.id, { kind, part } as AnyPart);
    }
    for (const place of script.places) {
      for (const { to, secret = false, locked = false } of doorsOf(place)) {
        const far = this.find("places", to);
        if (!far || far === place) continue;
        this.addWay(place.id, { to: far.id, secret, locked });
        this.addWay(far.id, { to: place.id, secret, locked });
      }
    }
    for (const person of script.people) {
      const home = this.homeOf(person) ?? "";
      this.homes.set(home, [...this.peopleAt(home), person]);
    }
    const effects = effectsIn(script);
    const called = new Set(effects.map(({ play }) => this.find("scenes", play)));
    const ended = new Set(effects.map(({ end }) => this.find("endings", end)));
    const demands = ({ when, outcome }: Scripted<"endings">): number => when.length + (outcome ? 1 : 0);
    this.storylets = script.scenes.filter((scene) => !called.has(scene)).sort((a, b) => b.when.length - a.when.length);
    this.epilogues = script.endings.filter((ending) => !ended.has(ending)).sort((a, b) => demands(b) - demands(a));
    this.conditional = [...script.people, ...script.clues, ...script.foes].filter(({ when }) => when.length > 0);
  }

  /** The part of that name, whatever its letter case. */
  find<K extends Kind>(kind: K, name: unknown): Scripted<K, X> | undefined {
    const known = this.names.get(kind);
    if (!known || typeof name !== "string") return undefined;
    // Folding a name is slow, so each spelling is folded once.
    if (!known.has(name)) known.set(name, known.get(foldName(name)));
    return known.get(name) as Scripted<K, X> | undefined;
  }

  get<K extends Kind>(kind: K, id: string | null | undefined): Scripted<K, X> | undefined {
    const found = this.any(id ?? "");
    return found?.kind === kind ? (found.part as Part as Scripted<K, X>) : undefined;
  }

  any(id: string): AnyPart | undefined {
    return this.ids.get(id);
  }

  /** The id of the place that a part is `at`. A clue `from` somebody is where they are. */
  placeOf(part: { at?: string; from?: string }): string | undefined {
    const source = this.find("people", part.from);
    return this.find("places", part.at)?.id ?? (source && this.homeOf(source));
  }

  /** Somebody who is nowhere in particular is where play starts. */
  homeOf(person: Scripted<"people">): string | undefined {
    return (this.find("places", person.at) ?? this.script.places[0])?.id;
  }

  peopleAt(place: string): readonly Scripted<"people", X>[] {
    return this.homes.get(place) ?? [];
  }

  squareOf(place: Scripted<"places", X>): Square {
    this.squares ??= layOut(this.script.places);
    return this.squares[this.script.places.indexOf(place)] ?? { x: 0, y: 0 };
  }

  /** Both sides may list a door, and what either says of it holds. */
  private addWay(from: string, way: Way): void {
    const ways = this.ways.get(from) ?? [];
    const listed = ways.find(({ to }) => to === way.to);
    if (listed) Object.assign(listed, { secret: listed.secret || way.secret, locked: listed.locked || way.locked });
    else this.ways.set(from, [...ways, way]);
  }
}

const books = once((script: Script) => new Book(script));

/** `X` is the fields that the game's dialect adds, which the state's schema has vouched for. */
export function bookOf<X extends Extras = object>(script: Script): Book<X> {
  return books(script) as Book<object> as Book<X>;
}
