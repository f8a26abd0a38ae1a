import type { Action } from "../../../../engine/action.ts";
import { choicesFrom } from "../../../../engine/fields.ts";
import { nameField, pickAmong, pickField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { findById } from "../../../../engine/lists.ts";
import { matchName, type Named } from "../../../../engine/names.ts";
import type { Forecast } from "../../../../engine/odds.ts";
import { keysOf } from "../../../../engine/records.ts";
import { type Play, type Rule, roll } from "../../../../engine/rule.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { noteId } from "../../catalogue/entries.ts";
import { ARMOR, EQUIPMENT, type GearFunction, GOODS, type Item, itemOf } from "../../catalogue/gear.ts";
import { WEAPONS } from "../../catalogue/skills.ts";
import { rollSuccesses, rollSum } from "../../checks/dice.ts";
import { type Circumstance, chanceOf, overPowers, whySenseless } from "../../checks/tests.ts";
import { takenName } from "../../sheets/additions.ts";
import { gearOf } from "../../sheets/convert.ts";
import { traitOf } from "../../state/derived.ts";
import { addEffect, effectOn, endEffects } from "../../state/effects.ts";
import { batteryOf, gearAtHand, minutesWith, works } from "../../state/gear.ts";
import { atLarge, mortalOf, mortalsIn, myBuster, nameOf, theRoom } from "../../state/lookup.ts";
import type { Buster, Gear } from "../../state/people.ts";
import type { PublicState, State, View } from "../../state/schema.ts";
import { MOST_HARM } from "../../state/shapes.ts";
import { conditionOf } from "../crew/condition.ts";
import { endGo } from "../fight/flow.ts";
import { checkGrips } from "../fight/holding.ts";
import { whyNotNow } from "../fight/order.ts";
import { noteTried } from "./legwork.ts";
import {
  cameraFor,
  FRESH_PHOTO,
  findCold,
  type GearUse,
  gaze,
  instrumentTest,
  lookAhead,
  moodTest,
  photograph,
  record,
  scanBrain,
  sweep,
} from "./readings.ts";

function* polygraph(play: Play<State>, { target = "" }: GearUse): Rule {
  const rule = "stress-induction-test";
  const wrong = (yield* rollSum(GM, "The needle errs on a 1", rule, 1, 6, [])) === 1;
  const lying = findById(play.state.hidden.minds, target)?.story === "lying";
  play.say(
    ALL,
    () => `The needles say that ${nameOf(play.state, target)} is ${lying === wrong ? "telling the truth" : "lying"}.`,
    { rule },
  );
}

function* firstAid(play: Play<State>, using: GearUse): Rule {
  const patient = mortalOf(play.state, using.target);
  if (!patient) return;
  const healed = Math.min(patient.wounds, yield* rollSuccesses(instrumentTest(play.state, using)));
  patient.wounds -= healed;
  addEffect(play, { kind: "treated", on: patient.id, unit: "scene" });
  play.say(ALL, () => `${patient.name} gets back ${healed} of their hit points.`, { rule: "first-aid" });
}

function bearings(play: Play<State>, { buster }: GearUse): undefined {
  play.say(ALL, () => `${buster.name} knows exactly where they are.`, { rule: "gps" });
  endEffects(play, ({ on, kind }) => on === buster.id && kind === "lost");
}

const USES: Record<GearFunction, (play: Play<State>, using: GearUse) => Rule | undefined> = {
  meter: sweep,
  aura: photograph,
  mood: gaze,
  cold: findCold,
  scan: scanBrain,
  polygraph,
  tape: record,
  aid: firstAid,
  bearings,
  look: lookAhead,
};

function photosFor(table: PublicState, buster: Buster): Named[] {
  const old = table.rooms.map(({ id, name }) => ({ id, name: `An old photo of ${theRoom(name)}` }));
  return cameraFor(table, buster) ? [{ id: FRESH_PHOTO, name: "A photo taken here and now" }, ...old] : old;
}

function subjectsOf(table: PublicState, buster: Buster, { use, photos }: Item): Named[] | undefined {
  if (photos === "reads") return photosFor(table, buster);
  const here = mortalsIn(table, buster.room).filter((one) => conditionOf(table, one) !== "dead");
  if (use === "aid") return here.filter(({ id, wounds }) => wounds > 0 && !effectOn(table, id, "treated"));
  if (use === "polygraph") return here.filter(({ id }) => findById(table.people, id));
  return use === "scan" ? here.toReversed() : undefined;
}

const SENSES: Partial<Record<GearFunction, Circumstance>> = {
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
  return whySenseless(table, buster, [SENSES[item.use] ?? "fine"]);
}

export interface GearChoice {
  gear: string;
  target?: string;
}

export function usingOf(buster: Buster, { gear: id, target }: GearChoice): GearUse {
  const gear = findById(buster.gear, id) as Gear;
  return { buster, gear, item: itemOf(gear.name) as Item, target };
}

export function gearField(table: PublicState, buster: Buster) {
  return pickAmong("Gear", instruments(buster), (gear) => ({ blocked: whyNotGear(table, buster, gear) }));
}

export function subjectField(table: PublicState, buster: Buster, gear: string) {
  const subjects = subjectsOf(table, buster, usingOf(buster, { gear }).item);
  return subjects && pickAmong("On", subjects);
}

export function hasGearToUse(table: PublicState, buster: Buster): boolean {
  return instruments(buster).some((gear) => !whyNotGear(table, buster, gear));
}

export function oddsWith(table: PublicState, using: GearUse): Forecast[] {
  const [only, another] = atLarge(table);
  const known = another ? null : only?.power;
  const { use, tn } = using.item;
  if (use === "meter" || use === "scan")
    return overPowers(known, (power) => rollSuccesses(instrumentTest(table, using, power)));
  if (use === "mood") return overPowers(known, (power) => rollSuccesses(moodTest(table, using.buster, power)));
  return tn ? [chanceOf(() => rollSuccesses(instrumentTest(table, using)))] : [];
}

/** Gives the minutes that it took. */
export function* operate(play: Play<State>, using: GearUse): Rule<number> {
  const { buster, gear, item } = using;
  const minutes = minutesWith(gear, item.minutes ?? 1);
  if (item.hours) gear.drain = Math.min(MOST_HARM, gear.drain + minutes);
  noteTried(play.state, buster, gear.name);
  if (item.use) yield* USES[item.use](play, using) ?? [];
  return minutes;
}

export const instruments = ({ gear }: Buster): Gear[] => gear.filter(({ name }) => itemOf(name)?.use);

export const useGear: Action<State, View, GearChoice> = {
  id: "use",
  label: "Use gear",
  by: "player",
  reveals: true,
  blocked(seen) {
    const reason = whyNotNow(seen, "other", "site");
    if (reason) return reason;
    return hasGearToUse(seen.view, myBuster(seen.view, seen.seat)) ? undefined : "None of your gear is of use now.";
  },
  form: ({ view, seat }) => ({
    gear: gearField(view, myBuster(view, seat)),
    target: ({ gear }) => subjectField(view, myBuster(view, seat), gear),
  }),
  odds: ({ view, seat }, input) => oddsWith(view, usingOf(myBuster(view, seat), input)),
  stakes: ({ view, seat }, input) => [usingOf(myBuster(view, seat), input).item.text],
  *run(play, input) {
    const buster = myBuster(play.state, play.seat);
    yield* endGo(play, buster, yield* operate(play, usingOf(buster, input)));
  },
};

const handy = (table: PublicState, buster: Buster): Gear[] =>
  buster.gear.filter((gear) => gear.quirks.includes("Just what I need") && !gear.improvised && works(table, gear));

const A_TOOL = "A tool for one purpose";
const DEAREST_RIGGED = 3;

function riggable(): string[] {
  const small = Object.entries(EQUIPMENT).filter(([name, { cost }]) => cost <= DEAREST_RIGGED && name !== ARMOR);
  return [...small, ...Object.entries(GOODS).filter(([, { monthly }]) => !monthly)].map(([name]) => name);
}

export const improvise: Action<State, View, { gear: string; like: string; into?: string }> = {
  id: "improvise",
  label: "Just what I need",
  hint: "What you rig lasts until the job is over.",
  by: "player",
  rule: "just-what-i-need",
  blocked: (seen) =>
    whyNotNow(seen, "other", "site") ??
    whyNone(handy(seen.view, myBuster(seen.view, seen.seat)), "You have nothing left to convert."),
  form: ({ view, seat }) => ({
    gear: pickAmong("Convert", handy(view, myBuster(view, seat))),
    like: pickField("To work as", choicesFrom([A_TOOL, ...riggable()])),
    into: ({ like }) =>
      like === A_TOOL
        ? nameField("The tool", { hint: "Choose it as your gear in a test, for 2 more dice." })
        : undefined,
  }),
  objection({ view }, { into }) {
    const listed = into && (takenName(view, into) ?? matchName(into, keysOf(WEAPONS)));
    return listed ? `A tool needs a name of its own, and "${listed}" is in a catalogue.` : undefined;
  },
  *run(play, { gear: id, like, into = like }) {
    const buster = myBuster(play.state, play.seat);
    const gear = findById(buster.gear, id) as Gear;
    gear.improvised = true;
    buster.gear.push({ ...gearOf(play.newId(), into, gear.from), partOf: id, improvised: true });
    play.say(ALL, () => `${buster.name} rigs the ${gear.name} to work as: ${into}.`, { rule: "just-what-i-need" });
    yield* endGo(play, buster);
  },
};

const allGear = ({ busters }: PublicState): Gear[] => busters.flatMap(({ gear }) => gear);

type Trouble = "The Glitch" | "Unpredictable" | "accident";

export const gearTrouble: Action<State, View, { gear: string; trouble: Trouble }> = {
  id: "gear-trouble",
  label: "Make gear misbehave",
  by: "gm",
  blocked: ({ view }) => whyNone(allGear(view), "Nobody has any gear."),
  form: ({ view }) => ({
    gear: pickAmong("Gear", allGear(view), ({ id }) => ({ label: nameOf(view, id) })),
    trouble(above) {
      const quirks = findById(allGear(view), above.gear)?.quirks ?? [];
      const flaws = (["The Glitch", "Unpredictable"] as const).filter((flaw) => quirks.includes(flaw));
      return pickField("Trouble", [...choicesFrom(flaws), { value: "accident", label: "An accident breaks it" }]);
    },
  }),
  *run(play, { gear: on, trouble }) {
    const { state } = play;
    const name = nameOf(state, on);
    if (trouble === "accident") {
      const tough = findById(allGear(state), on)?.quirks.includes("Just Won't Die");
      play.say(ALL, `${name} ${tough ? "shrugs it off" : "is broken until it is repaired"}.`, {
        rule: tough ? "just-won-t-die" : undefined,
      });
      if (!tough) addEffect(play, { kind: "failed", on, unit: "lasting" });
    } else {
      const by = state.busters.find(({ gear }) => findById(gear, on))?.seat ?? GM;
      const { total } = yield* roll({
        by,
        to: ALL,
        label: `${name}: ${trouble}`,
        rule: noteId(trouble),
        pools: [{ count: 1, sides: 6 }],
      });
      const fails = total <= (trouble === "The Glitch" ? 2 : 4);
      const span =
        trouble === "The Glitch" ? ({ unit: "rounds", left: 10 / total } as const) : ({ unit: "scene" } as const);
      if (fails) addEffect(play, { kind: "failed", on, ...span });
      play.say(
        ALL,
        `${name} ${fails ? `fails, for ${span.unit === "scene" ? "the scene" : `${30 / total} seconds`}` : "behaves"}.`,
      );
    }
    checkGrips(play);
  },
};
