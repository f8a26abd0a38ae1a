import { byId } from "../../../../engine/lists.ts";
import type { RuleId } from "../../../../engine/notes.ts";
import type { Forecast } from "../../../../engine/odds.ts";
import { isKeyOf } from "../../../../engine/records.ts";
import { noteId } from "../../catalogue/entries.ts";
import { type GearFunction, ITEMS, type Item } from "../../catalogue/gear.ts";
import { adjust, rollSuccesses, type Test } from "../../checks/dice.ts";
import { chanceOf, overPowers } from "../../checks/odds.ts";
import { type Circumstance, type Rollable, skillTest } from "../../checks/tests.ts";
import type { Buster, Gear } from "../../state/characters.ts";
import { knownPower } from "../../state/ghosts.ts";
import type { PublicState } from "../../state/schema.ts";

export interface GearUse {
  buster: Buster;
  gear: Gear;
  item: Item;
  rule: RuleId;
  target?: string;
}

export interface GearChoice {
  gear: string;
  target?: string;
}

export function gearUseOf(buster: Buster, { gear: id, target }: GearChoice): GearUse {
  const gear = byId(buster.gear, id);
  if (!isKeyOf(ITEMS, gear.name)) throw new Error(`${gear.name} has no use of its own.`);
  return { buster, gear, item: ITEMS[gear.name], rule: noteId(gear.name), target };
}

/** All else is worked with Electronics. */
const WORKED_BY: Partial<Record<GearFunction, [skill: Rollable, ...when: Circumstance[]]>> = {
  tape: ["Electronics", "hearing"],
  aid: ["First Aid", "fine"],
  look: ["brains", "sight"],
};

/** `power` comes off the TN of an instrument that reads it. */
export function instrumentTest(table: PublicState, { buster, gear, item, rule }: GearUse, power = 0): Test {
  const what = `${buster.name} uses the ${gear.name}`;
  const [skill, ...when] = (item.use && WORKED_BY[item.use]) ?? ["Electronics"];
  const test = skillTest(table, buster, { skill, tn: item.tn ?? 4, gear, when, what, rule });
  test.blind = item.use !== "aid";
  return adjust(test, "Power", "target", -power, true);
}

export function moodTest(table: PublicState, buster: Buster, power: number): Test {
  const { moodTn, powerPerMoodStep } = table.house;
  const what = `${buster.name} reads the aura`;
  const test = skillTest(table, buster, { skill: "Metaphysics", tn: moodTn, what, rule: "mood" });
  test.blind = true;
  return adjust(test, "Power", "target", -Math.floor(power / powerPerMoodStep), true);
}

export function oddsWith(table: PublicState, using: GearUse): Forecast[] {
  const { use, tn } = using.item;
  const known = knownPower(table);
  if (use === "meter" || use === "scan")
    return overPowers(known, (power) => rollSuccesses(instrumentTest(table, using, power)));
  if (use === "mood") return overPowers(known, (power) => rollSuccesses(moodTest(table, using.buster, power)));
  return tn ? [chanceOf(() => rollSuccesses(instrumentTest(table, using)))] : [];
}
