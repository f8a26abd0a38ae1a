import { thePlace } from "../../../../adventure/running/text.ts";
import { pickAmong } from "../../../../engine/kit/fields.ts";
import type { Named } from "../../../../engine/names.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { type GearFunction, type Item, itemOf } from "../../catalogue/gear.ts";
import { rollSuccesses } from "../../checks/dice.ts";
import { type Circumstance, whySenseless } from "../../checks/tests.ts";
import { addTo } from "../../state/bounds.ts";
import { type Buster, type Gear, isBuster } from "../../state/characters.ts";
import { effectOn, isDead } from "../../state/condition.ts";
import { traitOf } from "../../state/derived.ts";
import { batteryOf, gearAtHand, minutesWith, works } from "../../state/gear.ts";
import { noteTried } from "../../state/job.ts";
import { mortalOf, mortalsIn } from "../../state/roster.ts";
import type { PublicState, State } from "../../state/schema.ts";
import { knownRooms } from "../../state/script.ts";
import { busterAction } from "../buster-action.ts";
import { addEffect, endEffectOn } from "../effects.ts";
import { endGo } from "../fight/flow.ts";
import { whyNotNow } from "../gates.ts";
import { sweep } from "./meter.ts";
import { cameraFor, findCold, gaze, lookAhead, photograph, record, scanBrain, testForLies } from "./readings.ts";
import { type GearChoice, type GearUse, gearUseOf, instrumentTest, oddsWith } from "./tests.ts";

export const instruments = ({ gear }: Buster): Gear[] => gear.filter(({ name }) => itemOf(name)?.use);

function photosFor(table: PublicState, buster: Buster): Named[] {
  const old = knownRooms(table).map(({ id, name }) => ({ id, name: `An old photo of ${thePlace(name)}` }));
  return cameraFor(table, buster) ? [{ id: "fresh", name: "A photo taken here and now" }, ...old] : old;
}

/** Nothing for gear that is not used on anything. */
function subjectsOf(table: PublicState, buster: Buster, { use, photos }: Item): Named[] | undefined {
  if (photos === "reads") return photosFor(table, buster);
  const here = mortalsIn(table, buster.room).filter((one) => !isDead(table, one));
  if (use === "aid") return here.filter(({ id, wounds }) => wounds > 0 && !effectOn(table, id, "treated"));
  if (use === "polygraph") return here.filter((one) => !isBuster(one));
  return use === "scan" ? here.toReversed() : undefined;
}

const SENSE_NEEDED: Partial<Record<GearFunction, Circumstance>> = {
  tape: "hearing",
  aura: "sight",
  mood: "sight",
  cold: "sight",
  look: "sight",
};

export function whyNotGear(table: PublicState, buster: Buster, gear: Gear): string | undefined {
  const item = itemOf(gear.name);
  if (!item?.use) return "It has no use of its own.";
  if (!works(table, gear)) return gear.drain >= batteryOf(gear) ? "Its battery is flat." : "It is out of order.";
  if (table.fight && (item.minutes ?? 1) > 2) return "That takes too long in a fight.";
  if (subjectsOf(table, buster, item)?.length === 0) return "There is nobody here to use it on.";
  if (item.use === "scan" && !gearAtHand(table, buster, ({ computer }) => computer))
    return "It needs a working Laptop.";
  if (item.use === "cold" && item.colours && traitOf(table, buster, "Color Blind")) return "It shows only colours.";
  return whySenseless(table, buster, SENSE_NEEDED[item.use]);
}

export function hasGearToUse(table: PublicState, buster: Buster): boolean {
  return instruments(buster).some((gear) => !whyNotGear(table, buster, gear));
}

export function gearField(table: PublicState, buster: Buster) {
  return pickAmong("Gear", instruments(buster), (gear) => ({ blocked: whyNotGear(table, buster, gear) }));
}

export function subjectField(table: PublicState, buster: Buster, gear: string) {
  const subjects = subjectsOf(table, buster, gearUseOf(buster, { gear }).item);
  return subjects && pickAmong("On", subjects);
}

function* firstAid(play: Play<State>, using: GearUse): Rule {
  const patient = mortalOf(play.state, using.target);
  if (!patient) return;
  const healed = Math.min(patient.wounds, yield* rollSuccesses(instrumentTest(play.state, using)));
  patient.wounds -= healed;
  addEffect(play, { kind: "treated", on: patient.id, unit: "scene" });
  play.say(ALL, () => `${patient.name} gets back ${healed} of their hit points.`, { rule: "first-aid" });
}

function* applyUse(play: Play<State>, using: GearUse): Rule {
  switch (using.item.use) {
    case "meter":
      return yield* sweep(play, using);
    case "aura":
      return yield* photograph(play, using);
    case "mood":
      return yield* gaze(play, using);
    case "cold":
      return findCold(play, using);
    case "scan":
      return yield* scanBrain(play, using);
    case "polygraph":
      return yield* testForLies(play, using);
    case "tape":
      return yield* record(play, using);
    case "aid":
      return yield* firstAid(play, using);
    case "look":
      return yield* lookAhead(play, using);
    case "bearings":
      play.say(ALL, `${using.buster.name} knows exactly where they are.`, { rule: using.rule });
      return endEffectOn(play, using.buster.id, "lost");
  }
}

/** Gives the minutes that it took. */
export function* operate(play: Play<State>, using: GearUse): Rule<number> {
  const { buster, gear, item } = using;
  const minutes = minutesWith(gear, item.minutes ?? 1);
  if (item.hours) addTo(gear, "drain", minutes);
  noteTried(play.state, buster, gear);
  yield* applyUse(play, using);
  return minutes;
}

export const useGear = busterAction<GearChoice>({
  id: "use",
  label: "Use gear",
  reveals: true,
  blocked: (view, buster) =>
    whyNotNow(view, buster, "site") ?? (hasGearToUse(view, buster) ? undefined : "None of your gear is of use now."),
  form: (view, buster) => ({ gear: gearField(view, buster), target: ({ gear }) => subjectField(view, buster, gear) }),
  odds: (view, buster, input) => oddsWith(view, gearUseOf(buster, input)),
  stakes: (_, buster, input) => [gearUseOf(buster, input).item.text],
  *run(play, buster, input) {
    yield* endGo(play, buster, yield* operate(play, gearUseOf(buster, input)));
  },
});
