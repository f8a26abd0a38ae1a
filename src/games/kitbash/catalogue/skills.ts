import { matchName } from "../../../engine/names.ts";
import { isKeyOf, keysOf } from "../../../engine/records.ts";

export const SKILL_USES = {
  wand: "firing a wand",
  trap: "dropping a trap",
  gadgets: "meters and wiring",
  research: "digging through records",
  lore: "knowing ghosts",
  dodge: "getting out of the way",
  speed: "going first",
  climb: "awkward places",
  brawl: "throwing a punch",
  talk: "winning people over",
  nerve: "facing a fright",
} as const;
export type SkillUse = keyof typeof SKILL_USES;

/** Skills that the table offers by itself where they fit. Any other name is legal too, and its player picks it. */
export const SKILLS = {
  Sharpshooting: "wand",
  "Stream Control": "wand",
  "Trap Handling": "trap",
  Electronics: "gadgets",
  Engineering: "gadgets",
  Research: "research",
  "Local History": "research",
  "Occult Lore": "lore",
  Parapsychology: "lore",
  Dodging: "dodge",
  Acrobatics: "dodge",
  Sprinting: "speed",
  Climbing: "climb",
  Boxing: "brawl",
  Wrestling: "brawl",
  "Fast Talk": "talk",
  "Bedside Manner": "talk",
  Deadpan: "nerve",
} as const satisfies Record<string, SkillUse>;

export const SKILL_NAMES = keysOf(SKILLS);

const USE_OF = new Map(Object.entries(SKILLS));

export function skillName(typed: string): string {
  return isKeyOf(SKILLS, typed) ? typed : (matchName(typed, SKILL_NAMES) ?? typed.trim());
}

export function fittingSkill<T extends { name: string; dice: number }>(
  skills: readonly T[],
  use?: SkillUse,
): T | undefined {
  let found: T | undefined;
  for (const skill of skills)
    if (use && USE_OF.get(skill.name) === use && skill.dice > (found?.dice ?? 0)) found = skill;
  return found;
}

/** The id of the skill that counts for speed until its player says otherwise. */
export function usualSpeedSkill(skills: readonly { id: string; name: string; dice: number }[]): string {
  return fittingSkill(skills, "speed")?.id ?? "";
}
