import { keysOf } from "../../../engine/records.ts";
import { catalogueOf } from "./entries.ts";

export const ATTRIBUTES = {
  body: "Five hit points a rating, and a share of the Action Pool.",
  brains: "Finds clues, and keeps every knowledge skill cheap.",
  brawn: "Holds a ghost in the stream, and is the damage of a punch.",
  cool: "Five Cool points a rating, and your way with people.",
  moves: "Initiative, aim, and a share of the Action Pool.",
  will: "Five stun points a rating. Ghosts must get past it.",
} as const;
export type Attribute = keyof typeof ATTRIBUTES;
export type Attributes = Record<Attribute, number>;

export const SKILLS = catalogueOf<Attribute>()({
  Athletics: "body",
  Research: "brains",
  Electronics: "brains",
  Demolitions: "brains",
  "Computer Use": "brains",
  "First Aid": "brains",
  Repair: "brains",
  Craft: "brains",
  "Edged Weapons": "brawn",
  Brawl: "brawn",
  Instruction: "cool",
  Etiquette: "cool",
  Negotiation: "cool",
  Intimidation: "cool",
  "Energy Weapons": "moves",
  Gunnery: "moves",
  Car: "moves",
  Stealth: "moves",
  Bike: "moves",
});

export const REQUIRED_SKILLS: readonly SkillName[] = ["Electronics", "Energy Weapons"];

export const SKILL_USES: Readonly<Partial<Record<SkillName, string>>> = {
  Athletics: "Throws and closes traps.",
  Research: "Digs up a ghost's past.",
  Electronics: "Required. Works every instrument.",
  "First Aid": "Treats wounds, with an Emergency Kit.",
  Negotiation: "Questions witnesses, and talks a ghost to rest.",
  "Energy Weapons": "Required. Aims the stream.",
  Metaphysics: "Reads a mood from an aura.",
  Chemistry: "Studies specimens.",
};

// biome-ignore format: a list
export const KNOWLEDGE = [
  "Parapsychology", "Metaphysics", "Physics", "Chemistry", "Mathematics", "Psychology", "Theology", "Mythologies",
  "Cults", "Covens", "Magic", "Psychic Powers", "Occult Books", "Dead Languages", "Fortune Telling", "Medicine",
  "Equipment",
] as const;

export type SkillName = keyof typeof SKILLS | (typeof KNOWLEDGE)[number];

export interface Weapon {
  skill: SkillName;
  /** In d6. Left out when it is the wielder's Brawn. */
  damage?: number;
  ranged?: boolean;
  physical?: boolean;
  /** Its 1s do collateral damage. */
  wild?: boolean;
}

export const WEAPONS = catalogueOf<Weapon>()({
  Fists: { skill: "Brawl" },
  Blade: { skill: "Edged Weapons", physical: true },
  Pistol: { skill: "Gunnery", damage: 4, ranged: true, physical: true },
  Rifle: { skill: "Gunnery", damage: 6, ranged: true, physical: true },
  Shotgun: { skill: "Gunnery", damage: 8, ranged: true, physical: true },
  "Proton Wand": { skill: "Energy Weapons", damage: 10, ranged: true, physical: true, wild: true },
});
export type WeaponName = keyof typeof WEAPONS;
export const WEAPON_SKILLS = [...new Set(Object.values(WEAPONS).map(({ skill }) => skill))];

export function mapAttributes(scores: Attributes, change: (value: number, key: Attribute) => number): Attributes {
  const changed = { ...scores };
  for (const key of keysOf(ATTRIBUTES)) changed[key] = change(scores[key], key);
  return changed;
}
