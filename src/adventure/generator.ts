import type { Die } from "../dice/die.ts";
import { between, oneOf } from "../engine/chance.ts";
import { isObject, type Json, type JsonObject } from "../engine/json.ts";
import { capitalised } from "../engine/words.ts";
import type { Dialect } from "./dialect.ts";
import { readBuiltIn } from "./file/read.ts";
import type { Condition } from "./format.ts";
import type { Generated } from "./library.ts";
import { holdsBetweenStories } from "./running/conditions.ts";
import { fingerprint } from "./running/text.ts";
import type { Memory } from "./state.ts";

/** A value, a list to draw one from, a draw from one of the generator's `pools`, or a number in a range. */
type Slot = string | number | boolean | Json[] | { pool: string } | { from: number; to: number; times?: number };

/** A fragment of an adventure. Any `$slot` in it is filled in, and `$Slot` starts with a capital. */
interface Piece {
  /** Tells it from the others of its deck. */
  key: string;
  slots?: Record<string, Slot>;
  /** It is drawn only if the pieces before it have every tag that it `needs`, and none that it `avoids`. */
  tags?: string[];
  needs?: string[];
  avoids?: string[];
  /** What the table must remember. A piece with conditions that hold is drawn before one with none. */
  when?: Condition[];
  adds?: JsonObject;
}

/** Makes adventures from decks of pieces. It is data, in `adventures/GAME/generator`. */
export interface Generator {
  pools?: Record<string, Json[]>;
  /** Each is drawn from in turn: `draw` pieces, or one, or from the first number to the second. */
  decks: { name: string; draw?: number | [number, number]; pieces: Piece[] }[];
}

export interface Commission {
  /** Only these decks are drawn from. */
  decks?: readonly string[];
  /** These take the place of the pieces' own. */
  slots?: JsonObject;
  tags?: readonly string[];
  /** What the pieces are added to. It is not searched for slots. */
  base?: JsonObject;
}

const SLOT = /\$([a-zA-Z]\w*)/g;
const MOST_NESTING = 8;

/** Draws what a table has been dealt least often, and nothing twice. */
export class Dealer {
  readonly dealt: string[] = [];

  constructor(
    readonly die: Die,
    private readonly memory: Memory,
  ) {}

  draw<T>(items: readonly T[], nameOf: (item: T) => string, prefers?: (item: T) => boolean): T | undefined {
    const keyed = items.map((item) => ({ item, key: fingerprint(nameOf(item)) }));
    const left = keyed.filter(({ key }) => !this.dealt.includes(key));
    const least = Math.min(...left.map(({ key }) => this.memory.dealt[key] ?? 0));
    const fresh = left.filter(({ key }) => (this.memory.dealt[key] ?? 0) === least);
    const preferred = fresh.filter(({ item }) => prefers?.(item));
    if (fresh.length === 0) return undefined;
    const { item, key } = oneOf(this.die, preferred.length > 0 ? preferred : fresh);
    this.dealt.push(key);
    return item;
  }
}

function slotValue(generator: Generator, dealer: Dealer, slot: Slot): Json {
  if (typeof slot !== "object") return slot;
  if ("from" in slot) return between(dealer.die, slot.from, slot.to) * (slot.times ?? 1);
  const values = Array.isArray(slot) ? slot : (generator.pools?.[slot.pool] ?? []);
  return dealer.draw(values, (value) => JSON.stringify(value)) ?? oneOf(dealer.die, values);
}

function filled(value: Json | undefined, slots: JsonObject, depth = 0): Json {
  if (Array.isArray(value)) return value.map((item) => filled(item, slots, depth));
  if (isObject(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [filled(key, slots, depth), filled(item, slots, depth)]),
    );
  }
  if (typeof value !== "string" || !value.includes("$")) return value ?? null;
  const lookUp = (typed: string): Json => {
    const key = typed.charAt(0).toLowerCase() + typed.slice(1);
    if (slots[key] === undefined || depth > MOST_NESTING) throw new Error(`No piece fills the slot $${key}.`);
    const found = filled(slots[key], slots, depth + 1);
    return key === typed ? found : capitalised(String(found));
  };
  return /^\$[a-zA-Z]\w*$/.test(value) ? lookUp(value.slice(1)) : value.replace(SLOT, (_, key) => String(lookUp(key)));
}

/** Lists are joined, and two parts with one name become one. Otherwise the later value stands. */
function merged(earlier: Json | undefined, later: Json | undefined): Json | undefined {
  if (isObject(earlier) && isObject(later)) {
    const keys = new Set([...Object.keys(earlier), ...Object.keys(later)]);
    return Object.fromEntries([...keys].map((key) => [key, merged(earlier[key], later[key])]));
  }
  if (!Array.isArray(earlier) || !Array.isArray(later)) return later ?? earlier;
  const all = [...earlier];
  for (const item of later) {
    const at = isObject(item) && item.name ? all.findIndex((one) => isObject(one) && one.name === item.name) : -1;
    if (at < 0) all.push(item);
    else all[at] = merged(all[at], item) ?? null;
  }
  return all;
}

export function generate(
  dialect: Dialect,
  generator: Generator,
  die: Die,
  memory: Memory,
  order: Commission = {},
): Generated {
  const dealer = new Dealer(die, memory);
  const tags = new Set(order.tags);
  const drawn: Piece[] = [];
  const fits = ({ needs = [], avoids = [], when = [] }: Piece): boolean =>
    needs.every((tag) => tags.has(tag)) &&
    !avoids.some((tag) => tags.has(tag)) &&
    holdsBetweenStories(dialect, memory, when);
  for (const { name, draw = 1, pieces } of generator.decks) {
    if (order.decks && !order.decks.includes(name)) continue;
    for (let left = Array.isArray(draw) ? between(die, ...draw) : draw; left > 0; left--) {
      const piece = dealer.draw(
        pieces.filter(fits),
        ({ key }) => `${name} ${key}`,
        ({ when }) => when !== undefined,
      );
      if (piece) drawn.push(piece);
      for (const tag of piece?.tags ?? []) tags.add(tag);
    }
  }
  const slots: JsonObject = {};
  for (const piece of drawn) {
    for (const [key, slot] of Object.entries(piece.slots ?? {})) slots[key] = slotValue(generator, dealer, slot);
  }
  Object.assign(slots, order.slots);
  const fields = drawn.reduce(
    (all: Json | undefined, { adds = {} }) => merged(all, filled(adds, slots)),
    order.base ?? {},
  );
  return { adventure: readBuiltIn(dialect, fields as JsonObject), pieces: dealer.dealt };
}
