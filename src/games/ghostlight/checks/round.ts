import { findById } from "../../../engine/lists.ts";

export const STANCES = {
  attack: "Attack",
  defend: "Defend",
  flee: "Flee",
  effect: "Use the Id",
  ego: "Twist an Ego",
  watch: "Stand aside",
};
export type Stance = keyof typeof STANCES;

/** One fighter's roll. A natural 12 or 2 has already moved `score` past every other. */
export interface RoundEntry {
  id: string;
  stance: Stance;
  target?: string;
  score: number;
  /** A natural 2, which fails whatever the others roll. */
  botched?: boolean;
}

export interface Blow {
  target: string;
  by: RoundEntry[];
  /** From direct attacks. The GM adds what any effect does. */
  damage: number;
  /** How many ganged up, when that added to the damage. */
  gang?: number;
}

export interface Round {
  /** Defenders who turned an attack aside. */
  held: string[];
  blows: Blow[];
}

export function isAimed(stance: Stance): boolean {
  return stance === "attack" || stance === "effect" || stance === "ego";
}

function gangDamage(attackers: number): number {
  return 1 + Math.floor((attackers - 1) / 2);
}

/** Each defender cancels the attacks that it matches, and the highest attack that is left lands, with its ties. */
export function resolveRound(entries: readonly RoundEntry[]): Round {
  const held: string[] = [];
  const standing: RoundEntry[] = [];
  let top = Number.NEGATIVE_INFINITY;
  for (const entry of entries) {
    if (!isAimed(entry.stance) || entry.botched) continue;
    const target = findById(entries, entry.target);
    const outrun = target?.stance === "flee" && target.score > entry.score;
    const turnedAside = target?.stance === "defend" && target.score >= entry.score;
    if (turnedAside && !held.includes(target.id)) held.push(target.id);
    if (outrun || turnedAside) continue;
    standing.push(entry);
    top = Math.max(top, entry.score);
  }
  const blows: Blow[] = [];
  for (const target of entries) {
    const by = standing.filter((entry) => entry.target === target.id && entry.score === top);
    if (by.length > 0) blows.push(blowOn(target, by, entries));
  }
  return { held, blows };
}

/** Each direct attack that lands does 1. A gang that all outroll a target that is not defending may do more. */
function blowOn(target: RoundEntry, by: RoundEntry[], entries: readonly RoundEntry[]): Blow {
  const attackers = entries.filter((entry) => isAimed(entry.stance) && entry.target === target.id);
  const direct = by.filter(({ stance }) => stance === "attack").length;
  const outrolled = attackers.every(({ score, botched }) => score > target.score && !botched);
  const ganged = direct > 0 && target.stance !== "defend" && outrolled;
  const damage = Math.max(direct, ganged ? gangDamage(attackers.length) : 0);
  return { target: target.id, by, damage, gang: damage > direct ? attackers.length : undefined };
}

function aims(one: RoundEntry | undefined, at: string): boolean {
  return one?.target === at && isAimed(one.stance);
}

/** A fighter stays in the fight with those whom it attacked, and those who attacked it. */
export function opponentsOf(id: string, entries: readonly RoundEntry[]): string[] {
  const own = findById(entries, id);
  const opponents: string[] = [];
  for (const other of entries) if (aims(other, id) || aims(own, other.id)) opponents.push(other.id);
  return opponents;
}
