import { seatOf } from "../../../../engine/kit/seats.ts";
import { findById, mapped } from "../../../../engine/lists.ts";
import type { RuleId } from "../../../../engine/notes.ts";
import { entryOf, keysOf } from "../../../../engine/records.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, type Audience } from "../../../../engine/seat.ts";
import { noteId } from "../../catalogue/entries.ts";
import { GHOST_POWERS, type GhostPower, printedGhostPower } from "../../catalogue/ghost-powers.ts";
import { adjust, rollDefence, rollOpposed, rollSuccesses, secretTest, type Test, testOf } from "../../checks/dice.ts";
import { addGmsCall, fortressOf, skillTest } from "../../checks/tests.ts";
import type { Mortal } from "../../state/characters.ts";
import { secretOn } from "../../state/condition.ts";
import { addedEntry } from "../../state/house.ts";
import { mortalOf } from "../../state/roster.ts";
import type { PublicState, State, WithSecrets } from "../../state/schema.ts";
import { allRooms } from "../../state/script.ts";
import { askForDefence, askForPowerPool } from "../fight/defence.ts";
import type { Haunter } from "./reach.ts";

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

export function victimsIn(table: PublicState, { target, targets }: Haunting): Mortal[] {
  return mapped(targets ?? [target], (id) => mortalOf(table, id)).filter((one) => one !== undefined);
}

/** A power as this table plays it. */
export function ghostPowerOf(table: PublicState, name: string): GhostPower {
  const printed = entryOf(GHOST_POWERS, name);
  if (printed) {
    const houseTn = printed.houseTn && table.house[printed.houseTn];
    return houseTn ? { ...printed, roll: houseTn } : printed;
  }
  const { tn = 4, text = "", result = "told" } = addedEntry(table, "ghost-power", name) ?? {};
  return { on: result === "told" ? "nobody" : "one", roll: tn, text, shows: "Something uncanny happens." };
}

const RULES = new Map<string, RuleId>(keysOf(GHOST_POWERS).map((name) => [name, noteId(name)]));

export function ruleOf(name: string): RuleId {
  return RULES.get(name) ?? "added-powers";
}

function tnFor(table: PublicState, roll: NonNullable<GhostPower["roll"]>, input: Haunting): number {
  switch (roll) {
    case "opposed":
    case "will":
      // Possession alone can be aimed at what has no Will: a place, or an object.
      return mortalOf(table, input.target)?.attributes.will ?? (findById(allRooms(table), input.target) ? 8 : 4);
    case "moves":
      return Math.max(2, ...victimsIn(table, input).map(({ attributes }) => attributes.moves));
    case "chosen":
      return input.tn ?? 4;
    default:
      return roll;
  }
}

/** The ghost's side of a power, which is all that its odds need. Nothing for a power that just works. */
export function hauntTest(table: WithSecrets, haunter: Haunter, input: Haunting): Test | undefined {
  const { roll } = ghostPowerOf(table, input.power);
  if (roll === undefined) return undefined;
  const label = `${haunter.name} tries ${input.power}`;
  const test = secretTest(label, ruleOf(input.power), haunter.power, tnFor(table, roll, input));
  addGmsCall(table, test, haunter.id);
  const victim = mortalOf(table, input.target);
  if (victim && roll === "will") adjust(test, "Mental Fortress", "target", fortressOf(table, victim));
  const probed = secretOn(table, input.target, "probed")?.from === haunter.id;
  if (probed && printedGhostPower(input.power) === "Scare") adjust(test, "Mind Probe", "target", -1);
  return test;
}

/** A power on several costs a success for each of them, for each illusion, and for all that is set aside for fear. */
export function successesNeeded({ targets, illusions = 0, fear = 0 }: Haunting): number {
  return targets ? targets.length + illusions + fear : 1;
}

function* askForWill(play: Play<State>, victim: Mortal, power: number, to: Audience): Rule<Test> {
  const { state } = play;
  const what = `${victim.name} resists`;
  const test = skillTest(state, victim, { skill: "will", tn: power, what, rule: "opposed", forced: true });
  test.blind = true;
  test.to = to;
  adjust(test, "Mental Fortress", "dice", fortressOf(state, victim));
  return adjust(test, "Power Pool", "dice", yield* askForPowerPool(play, victim, test.dice));
}

function* askForWards(play: Play<State>, victims: readonly Mortal[], to: Audience): Rule<Test[]> {
  const wards: Test[] = [];
  for (const victim of victims) {
    const ward = testOf(seatOf(victim), `${victim.name} wards it off`, "warding", 0, 4);
    ward.to = to === ALL ? ALL : [seatOf(victim)];
    wards.push(adjust(ward, "Power Pool", "dice", yield* askForPowerPool(play, victim)));
  }
  return wards;
}

/** The ghost's successes, less its victim's Will or else their dodge and the best ward. */
export function* rollHaunting(play: Play<State>, haunter: Haunter, input: Haunting, to: Audience): Rule<number> {
  const test = hauntTest(play.state, haunter, input);
  if (!test) return 1;
  const { roll, dodged } = ghostPowerOf(play.state, input.power);
  const victims = victimsIn(play.state, input);
  const [victim] = victims;
  if (victim && roll === "opposed") return yield* rollOpposed(test, yield* askForWill(play, victim, haunter.power, to));
  const dodge = victim && dodged && (yield* askForDefence(play, victim, dodged));
  const wards = yield* askForWards(play, victims, to);
  const scored = yield* dodge ? rollOpposed(test, dodge) : rollSuccesses(test);
  let warded = 0;
  for (const ward of wards) warded = Math.max(warded, yield* rollDefence(ward));
  return scored - warded;
}
