import { type Choice, choicesAmong } from "../../../../engine/fields.ts";
import { findById } from "../../../../engine/lists.ts";
import { keysOf } from "../../../../engine/records.ts";
import { GHOST_POWERS, type GhostPowerName } from "../../catalogue/ghost-powers.ts";
import { WEAPONS, type Weapon, type WeaponName } from "../../catalogue/skills.ts";
import { type Fighter, type Ghost, isBuster, isGhost, type Mortal } from "../../state/characters.ts";
import { secretOn } from "../../state/condition.ts";
import { hasStream } from "../../state/gear.ts";
import { ghostOf, hostOf, isHeld, isManifest } from "../../state/ghosts.ts";
import { busterOf } from "../../state/lookups.ts";
import { mortalsIn, othersWith } from "../../state/roster.ts";
import type { ActiveEffect, WithSecrets } from "../../state/schema.ts";
import { haunterOf, mortalsInReach } from "../ghosts/reach.ts";

/** What an attack is made with. */
export type Arms = WeaponName | "Hurled object" | "Animals" | "Its host";

/** Animals roll their own dice, and so have no skill. */
export interface Armament extends Partial<Weapon> {
  /** For what strikes from afar for a ghost: what it is called, and the power that gives its range. */
  called?: string;
  power?: GhostPowerName;
}

export function animalsOf(table: WithSecrets, { id }: Fighter): ActiveEffect | undefined {
  return secretOn(table, id, "animals") ?? secretOn(table, id, "swarm");
}

function ghostWeapons(table: WithSecrets, ghost: Ghost): Arms[] {
  const host = hostOf(table, ghost.id);
  if (!host && !isManifest(table, ghost.id)) return [];
  const weapons: Arms[] = [];
  const touches = ghost.class !== "I";
  const person = findById(table.people, host);
  // A possessed buster has a go of their own, which the GM takes.
  if (person) weapons.push(...weaponsOf(table, person));
  else if (host && !busterOf(table, host)) weapons.push("Its host");
  if (!host && touches && !ghost.traits.includes("Vapor") && !isHeld(table, ghost.id)) weapons.push("Fists");
  if (touches && secretOn(table, ghost.id, "force")) weapons.push("Hurled object");
  if (animalsOf(table, ghost)) weapons.push("Animals");
  return weapons;
}

export function weaponsOf(table: WithSecrets, one: Fighter): Arms[] {
  if (isGhost(one)) return ghostWeapons(table, one);
  if (!isBuster(one)) return one.weapon === "Fists" ? ["Fists"] : [one.weapon, "Fists"];
  const held = keysOf(WEAPONS).filter((weapon) => one.gear.some(({ name }) => name === weapon));
  return hasStream(table, one) ? ["Fists", ...held, "Proton Wand"] : ["Fists", ...held];
}

export function weaponOf(table: WithSecrets, one: Fighter, arms: Arms): Armament {
  if (arms === "Hurled object") {
    const damage = 1 + (secretOn(table, one.id, "force")?.amount ?? 0);
    return { called: "A hurled object", power: "Telekinesis", skill: "Athletics", ranged: true, damage };
  }
  if (arms === "Animals") {
    const damage = animalsOf(table, one)?.kind === "swarm" ? 1 : 2;
    return { called: "A wave of animals", power: "Control Animals", physical: true, damage };
  }
  return WEAPONS[arms === "Its host" ? "Fists" : arms];
}

export function victimsWith(table: WithSecrets, one: Fighter, arms: Arms): Choice[] {
  if (!isGhost(one)) return choicesAmong(othersWith(table, one));
  const { power } = weaponOf(table, one, arms);
  const within = power ? mortalsInReach(table, haunterOf(one), GHOST_POWERS[power]) : mortalsIn(table, one.room);
  return choicesAmong(within.filter(({ id }) => id !== hostOf(table, one.id)));
}

function inBodyOf({ attributes: { body, brawn, moves } }: Mortal, ghost: Ghost): Ghost {
  return { ...ghost, attributes: { ...ghost.attributes, body, brawn, moves } };
}

/** Who strikes on this go. A possessor has its host's body, but its own skills. */
export function wielderOf(table: WithSecrets, one: Fighter): Fighter {
  if (isGhost(one)) {
    const host = findById(table.people, hostOf(table, one.id));
    return host ? inBodyOf(host, one) : one;
  }
  const possessor = ghostOf(table, secretOn(table, one.id, "possessed")?.from);
  // The go, and the Action Pool that is spent on it, are still the host's.
  return possessor ? { ...inBodyOf(one, possessor), id: one.id, actionUsed: one.actionUsed } : one;
}
