import type { RuleId } from "../../../engine/notes.ts";
import type { Modifier, Moment, Rolled } from "../../../engine/roll.ts";
import { type Rule, roll } from "../../../engine/rule.ts";
import { ALL, GM, NOBODY, type SeatId } from "../../../engine/seat.ts";
import { capitalised, plural } from "../../../engine/words.ts";

/** The dice that a buster picks up for one roll. */
export interface Hand {
  by: SeatId;
  label: string;
  rule: RuleId;
  action: number;
  stress: number;
  modifiers?: readonly Modifier[];
  moment?: Moment;
}

/** The dice that a ghost picks up. */
export interface GhostHand {
  label: string;
  rule: RuleId;
  dice: number;
  modifiers?: readonly Modifier[];
}

export type Thrown = Pick<Rolled, "total" | "ones">;

export function successes(count: number): string {
  return count === 0 ? "no successes" : plural(count, "success", "successes");
}

export function bareHand(action: number, stress = 0): Hand {
  return { by: NOBODY, label: "", rule: "test", action, stress };
}

export function resistance({ name, pke }: { name?: string; pke: number }): GhostHand {
  return {
    label: `${name} resists`,
    rule: "ghost-dice",
    dice: pke,
    modifiers: [{ label: "PKE", value: pke, on: "dice" }],
  };
}

export function sixes(count: number): string {
  return count === 0 ? "no sixes" : plural(count, "six", "sixes");
}

const tellSixes = ({ total }: Thrown): string => capitalised(sixes(total));
const tellBuster = (thrown: Thrown): string => `${tellSixes(thrown)}${thrown.ones > 0 ? ", and nerves fray" : ""}`;
const whyNerves = ({ ones }: Thrown): string => (ones > 0 ? "A Stress Die shows 1, which calls for a Panic roll." : "");

export function busterRoll({ by, label, rule, action, stress, modifiers, moment }: Hand): Rule<Thrown> {
  const pools = [
    { count: action, sides: 6, target: 6, kind: "action" },
    { count: stress, sides: 6, target: 6, kind: "stress", ones: true },
  ];
  return roll({ by, to: ALL, label, rule, modifiers, pools, tell: tellBuster, sums: whyNerves, moment });
}

export function* ghostRoll({ label, rule, dice, modifiers }: GhostHand): Rule<Thrown> {
  if (dice <= 0) return { total: 0, ones: 0 };
  const pools = [{ count: dice, sides: 6, target: 6, kind: "ghost", ones: true }];
  return yield* roll({ by: GM, to: ALL, label, rule, modifiers, pools, tell: tellSixes });
}

/** By how much an attack wins. A tie goes to the defender. */
export function netOf(attack: number, defence: number): number {
  return Math.max(0, attack - defence);
}

export function passes(thrown: Thrown): boolean {
  return thrown.total > 0;
}

export interface Contest {
  mine: Thrown;
  theirs: Thrown;
  net: number;
}

/** A buster's roll against a ghost's PKE: a Blast, a Capture Stream, a punch or a plea. */
export function* contest(hand: Hand, ghost: GhostHand): Rule<Contest> {
  const mine = yield* busterRoll(hand);
  const theirs = yield* ghostRoll(ghost);
  return { mine, theirs, net: netOf(mine.total, theirs.total) };
}

export interface Trapping {
  theirs: Thrown;
  throws: Thrown[];
  total: number;
  needed: number;
  trapped: boolean;
}

export function* trapping(team: readonly Hand[], ghost: GhostHand): Rule<Trapping> {
  const theirs = yield* ghostRoll(ghost);
  const needed = Math.max(1, 2 * theirs.total);
  const throws: Thrown[] = [];
  let total = 0;
  for (const hand of team) {
    const thrown = yield* busterRoll(hand);
    throws.push(thrown);
    total += thrown.total;
  }
  return { theirs, throws, total, needed, trapped: total >= needed };
}
