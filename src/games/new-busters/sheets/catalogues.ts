import { namesOf } from "../../../engine/lists.ts";
import { matchName } from "../../../engine/names.ts";
import { once } from "../../../engine/once.ts";
import { keysOf } from "../../../engine/records.ts";
import { EQUIPMENT, GOODS, type Item } from "../catalogue/gear.ts";
import { USABLE_POWERS } from "../catalogue/ghost-powers.ts";
import { MYSTIC_POWERS, type MysticPower } from "../catalogue/mystic-powers.ts";
import { ROOMS } from "../catalogue/rooms.ts";
import { type Attribute, SKILLS } from "../catalogue/skills.ts";
import { customsOf, type Terms } from "../state/house.ts";
import type { Addition } from "./parts.ts";

const asMap = once((printed: Record<string, unknown>) => new Map(Object.entries(printed)));

/** A catalogue with the GM's additions. */
function widened<E>(printed: Record<string, E>, added: Addition[], make: (one: Addition) => E): ReadonlyMap<string, E> {
  const plain = asMap(printed) as ReadonlyMap<string, E>;
  return added.length === 0 ? plain : new Map([...plain, ...added.map((one): [string, E] => [one.name, make(one)])]);
}

export const catalogues = {
  skills: (terms: Terms): ReadonlyMap<string, Attribute> =>
    widened(SKILLS, customsOf(terms, "skill"), ({ link }) => link),
  equipment: (terms: Terms): ReadonlyMap<string, Item> =>
    widened<Item>(EQUIPMENT, customsOf(terms, "item"), (one) => one),
  goods: (terms: Terms): ReadonlyMap<string, Item> => widened<Item>(GOODS, customsOf(terms, "goods"), (one) => one),
  powers: (terms: Terms): ReadonlyMap<string, MysticPower> =>
    widened<MysticPower>(MYSTIC_POWERS, customsOf(terms, "power"), ({ cost, text }) => ({ cost, text, points: 1 })),
};

export function roomNames(terms: Terms): string[] {
  return [...keysOf(ROOMS), ...namesOf(customsOf(terms, "room"))];
}

export function ghostPowerNames(terms: Terms): string[] {
  return [...USABLE_POWERS, ...namesOf(customsOf(terms, "ghost-power"))];
}

/** The entry that a typed name spells, under its proper name. */
export function lookUp<E>(catalogue: ReadonlyMap<string, E>, typed: string): [name: string, entry: E] | undefined {
  const name = catalogue.has(typed) ? typed : matchName(typed, [...catalogue.keys()]);
  return name === undefined ? undefined : [name, catalogue.get(name) as E];
}

export function linkOf(typed: string, links: Record<string, Attribute>, terms: Terms): [string, Attribute] | undefined {
  const own = lookUp(new Map(Object.entries(links)), typed);
  return lookUp(catalogues.skills(terms), typed) ?? (own && [typed, own[1]]);
}
