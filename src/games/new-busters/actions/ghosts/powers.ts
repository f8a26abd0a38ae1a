import { findById } from "../../../../engine/lists.ts";
import type { RuleId } from "../../../../engine/notes.ts";
import { entryOf, isKeyOf } from "../../../../engine/records.ts";
import { noteId } from "../../catalogue/entries.ts";
import { GHOST_POWERS, type GhostPower } from "../../catalogue/ghosts.ts";
import { adjust, secretTest, type Test } from "../../checks/dice.ts";
import { addGmsCall, ratingIn } from "../../checks/tests.ts";
import { effectOn, secretOn } from "../../state/effects.ts";
import type { Addition } from "../../state/house.ts";
import { mortalOf, type WithSecrets } from "../../state/lookup.ts";
import { isBuster, type Mortal } from "../../state/people.ts";
import type { PublicState } from "../../state/schema.ts";

/** A ghost, or a place of power. */
export interface Haunter {
  id: string;
  name: string;
  room: string;
  power: number;
}

export interface Haunting {
  by: string;
  power: string;
  target?: string;
  targets?: string[];
  /** Where a power with no target is used, when the ghost reaches more rooms than its own. */
  room?: string;
  small?: boolean;
  tn?: number;
  illusions?: number;
  fear?: number;
  words: string;
}

export function addedPower({ customs }: PublicState, name: string): Addition | undefined {
  return customs.find((one) => one.kind === "ghost-power" && one.name === name);
}

const HOUSE_TNS = {
  Conceal: "concealTn",
  Confuse: "confuseTn",
  "Manipulate Dream": "dreamTn",
  "Control Animals": "animalsTn",
} as const;

export function ghostPowerOf(table: PublicState, name: string): GhostPower {
  const printed = entryOf<GhostPower>(GHOST_POWERS, name);
  if (!printed) {
    const { tn = 4, text = "", result = "told" } = addedPower(table, name) ?? {};
    return { on: result === "told" ? "nobody" : "one", roll: tn, text, shows: "Something uncanny happens." };
  }
  const key = entryOf(HOUSE_TNS, name);
  return key && table.house[key] ? { ...printed, roll: table.house[key] } : printed;
}

export function ruleOf(name: string): RuleId {
  return isKeyOf(GHOST_POWERS, name) ? noteId(name) : "added-powers";
}

export function victimsIn(table: PublicState, { target, targets }: Haunting): Mortal[] {
  return (targets ?? [target]).map((id) => mortalOf(table, id)).filter((one) => one !== undefined);
}

export function fortressOf(table: PublicState, one: Mortal): number {
  const own = isBuster(one) ? ratingIn(one.powers, "Harden the Mental Fortress") : 0;
  return Math.max(own, effectOn(table, one.id, "shielded")?.amount ?? 0);
}

/** The ghost's side of a power, which is all that its odds need. */
export function hauntTest(table: WithSecrets, haunter: Haunter, input: Haunting): Test | undefined {
  const { roll } = ghostPowerOf(table, input.power);
  if (roll === undefined) return undefined;
  const rule = ruleOf(input.power);
  const at = (tn: number): Test =>
    addGmsCall(table, secretTest(`${haunter.name}: ${input.power}`, rule, haunter.power, tn), haunter.id);
  const victim = mortalOf(table, input.target);
  if (typeof roll === "number") return at(roll);
  if (roll === "opposed") return at(victim?.attributes.will ?? 4);
  switch (input.power) {
    case "Scare":
    case "Possession": {
      if (!victim) return at(findById(table.rooms, input.target) ? 8 : 4);
      const test = adjust(at(victim.attributes.will), "Mental Fortress", "target", fortressOf(table, victim));
      const read = input.power === "Scare" && secretOn(table, victim.id, "probed")?.from === haunter.id;
      return read ? adjust(test, "Mind Probe", "target", -1) : test;
    }
    case "Binding":
      return at(Math.max(2, ...(input.targets ?? []).map((id) => mortalOf(table, id)?.attributes.moves ?? 2)));
    default:
      return at(input.tn ?? 4);
  }
}

export function successesNeeded({ power, targets = [], illusions = 1, fear = 0 }: Haunting): number {
  if (power === "Binding") return targets.length;
  return power === "Create Illusion" ? illusions + targets.length + fear : 1;
}
