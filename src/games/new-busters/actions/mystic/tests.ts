import { seatOf } from "../../../../engine/kit/seats.ts";
import { dependingOn, type Forecast } from "../../../../engine/odds.ts";
import { isKeyOf } from "../../../../engine/records.ts";
import type { Rule } from "../../../../engine/rule.ts";
import { noteId } from "../../catalogue/entries.ts";
import { MYSTIC_POWERS, printedMysticPower } from "../../catalogue/mystic-powers.ts";
import { adjust, rollOpposed, rollSuccesses, secretTest, type Test, testOf } from "../../checks/dice.ts";
import { chanceOf, overPowers } from "../../checks/odds.ts";
import { addCraving, addGmsCall } from "../../checks/tests.ts";
import type { Buster } from "../../state/characters.ts";
import { levelOf, ratingIn } from "../../state/derived.ts";
import { knownPower } from "../../state/ghosts.ts";
import { addedEntry } from "../../state/house.ts";
import { sightingOf } from "../../state/lookups.ts";
import { mortalOf } from "../../state/roster.ts";
import type { PublicState } from "../../state/schema.ts";
import { inSight, type View } from "../../view/view.ts";

export interface PowerUse {
  power: string;
  target?: string;
  pool?: number;
}

export const HERE = "here";

/** The room, the person or the object that a power is used on. */
export function subjectOf(buster: Buster, { target = HERE }: PowerUse): string | null {
  return target === HERE ? buster.room : target;
}

export function powerTest(table: PublicState, buster: Buster, { power, pool = 0 }: PowerUse, tn: number): Test {
  const rule = isKeyOf(MYSTIC_POWERS, power) ? noteId(power) : "added-powers";
  const test = testOf(seatOf(buster), `${buster.name} calls on ${power}`, rule, 0, tn);
  test.blind = true;
  adjust(test, power, "dice", ratingIn(buster.powers, power));
  adjust(test, "Power Pool", "dice", pool);
  addGmsCall(table, test, buster.id);
  return addCraving(table, test, buster);
}

/** For a power whose TN hides nothing. */
export function rollOpenly(table: PublicState, buster: Buster, use: PowerUse): Rule<number> {
  const tn =
    printedMysticPower(use.power) === "Empathy"
      ? mortalOf(table, use.target)?.attributes.will
      : addedEntry(table, "power", use.power)?.tn;
  return rollSuccesses({ ...powerTest(table, buster, use, tn ?? 4), blind: false });
}

/** It is rolled even with no ghost inside, or a wait for the GM's dice would show that there is one. */
export function rollExorcism(table: PublicState, buster: Buster, use: PowerUse, power: number): Rule<number> {
  const half = Math.max(1, Math.ceil(power / 2));
  const clinging = secretTest("It clings", "exorcise", half, levelOf(buster, "Exorcise"));
  return rollOpposed(powerTest(table, buster, use, half), clinging);
}

export const SENSING_TN = 10;

const MOMENTS = { "A violent moment:": 4, "An old sorrow:": 8, "A faint one:": 12 };

export function powerOdds(view: View, buster: Buster, use: PowerUse): Forecast[] {
  const at = (tn: number): Rule<number> => rollSuccesses(powerTest(view, buster, use, tn));
  const known = sightingOf(view, use.target)?.power ?? knownPower(view);
  switch (printedMysticPower(use.power)) {
    case "Sense PKE":
      return overPowers(known, (power) => at(SENSING_TN - power));
    case "Exorcise":
      return overPowers(known, (power) => rollExorcism(view, buster, use, power));
    case "Cleanse the Blight": {
      const onGhost = inSight(view, buster).some(({ value }) => value === use.target);
      return overPowers(known, at, onGhost ? 2 : 1);
    }
    case "Relive the Moment":
      return dependingOn(
        "what happened",
        Object.entries(MOMENTS).map(([title, tn]) => chanceOf(() => at(tn), title)),
      );
    default:
      return [chanceOf(() => rollOpenly(view, buster, use))];
  }
}
