import type { Action } from "../../../../engine/action.ts";
import { choicesFrom } from "../../../../engine/fields.ts";
import { pickAmong, pickField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import { entryOf } from "../../../../engine/records.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { noteId } from "../../catalogue/entries.ts";
import { EQUIPMENT } from "../../catalogue/gear.ts";
import { rollSuccesses, rollSum, type Test } from "../../checks/dice.ts";
import { chanceOf } from "../../checks/odds.ts";
import { skillTest } from "../../checks/tests.ts";
import { capsOf } from "../../sheets/building.ts";
import type { Buster, Gear } from "../../state/characters.ts";
import { effectOn } from "../../state/condition.ts";
import { allGear } from "../../state/gear.ts";
import { nameOf } from "../../state/names.ts";
import type { PublicState, State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { busterAction } from "../buster-action.ts";
import { addEffect, endEffectOn } from "../effects.ts";
import { endGo } from "../fight/flow.ts";
import { checkGrips } from "../fight/holding.ts";
import { whyNoTime, whyNotNow } from "../gates.ts";
import { HOUR } from "../time.ts";

const FLAWS = ["The Glitch", "Unpredictable"] as const;
type Flaw = (typeof FLAWS)[number];

export function smash(play: Play<State>, { id, quirks }: Gear): void {
  const name = nameOf(play.state, id);
  if (quirks.includes("Just Won't Die")) {
    play.say(ALL, `${name} shrugs it off.`, { rule: "just-won-t-die" });
  } else {
    play.say(ALL, `${name} is broken until it is repaired.`);
    addEffect(play, { kind: "failed", on: id, unit: "lasting" });
  }
}

const SECONDS_A_ROUND = 3;

function* rollFlaw(play: Play<State>, { id: on }: Gear, flaw: Flaw): Rule {
  const name = nameOf(play.state, on);
  const by = play.state.busters.find(({ gear }) => findById(gear, on))?.seat ?? GM;
  const face = yield* rollSum(by, `${name}: ${flaw}`, noteId(flaw), 1, ALL);
  if (flaw === "The Glitch" && face <= 2) {
    const seconds = face === 1 ? 30 : 15;
    addEffect(play, { kind: "failed", on, unit: "rounds", left: seconds / SECONDS_A_ROUND });
    play.say(ALL, `${name} fails, for ${seconds} seconds.`);
  } else if (flaw === "Unpredictable" && face <= 4) {
    addEffect(play, { kind: "failed", on, unit: "scene" });
    play.say(ALL, `${name} fails, for the scene.`);
  } else play.say(ALL, `${name} behaves.`);
}

export const gearTrouble: Action<State, View, { gear: string; trouble: Flaw | "accident" }> = {
  id: "gear-trouble",
  label: "Make gear misbehave",
  by: "gm",
  blocked: ({ view }) => whyNone(allGear(view), "Nobody has any gear."),
  form: ({ view }) => ({
    gear: pickAmong("Gear", allGear(view), ({ id }) => ({ label: nameOf(view, id) })),
    trouble({ gear }) {
      const flaws = FLAWS.filter((flaw) => byId(allGear(view), gear).quirks.includes(flaw));
      return pickField("Trouble", [...choicesFrom(flaws), { value: "accident", label: "An accident breaks it" }]);
    },
  }),
  *run(play, { gear: id, trouble }) {
    const gear = byId(allGear(play.state), id);
    if (trouble === "accident") smash(play, gear);
    else yield* rollFlaw(play, gear, trouble);
    checkGrips(play);
  },
};

function brokenGear(table: PublicState): Gear[] {
  return allGear(table).filter(({ id }) => effectOn(table, id, "failed")?.unit === "lasting");
}

function repairTn({ name }: Gear): number {
  return 2 + Math.ceil((entryOf(EQUIPMENT, name)?.cost ?? 1) / 3);
}

function whyBeyond({ franchise }: PublicState, gear: Gear): string | undefined {
  const short = repairTn(gear) - capsOf(franchise.building).repairs;
  return short > 0 ? `TN ${repairTn(gear)} needs a Workshop of rating ${repairTn(gear) - 2}.` : undefined;
}

function repairTest(table: PublicState, buster: Buster, id: string): Test {
  const tn = repairTn(byId(brokenGear(table), id));
  const what = `${buster.name} works on ${nameOf(table, id)}`;
  return skillTest(table, buster, { skill: "Repair", tn, when: ["fine"], what, rule: "repairs" });
}

export const repair = busterAction<{ gear: string }>({
  id: "repair",
  label: "Repair gear",
  hint: "Repair, and an hour in the workshop.",
  rule: "repairs",
  blocked: (view, buster) =>
    whyNotNow(view, buster, "anywhere") ?? whyNoTime(view) ?? whyNone(brokenGear(view), "Nothing is broken."),
  form: (view) => ({
    gear: pickAmong("Gear", brokenGear(view), (one) => ({
      label: nameOf(view, one.id),
      blocked: whyBeyond(view, one),
    })),
  }),
  odds: (view, buster, { gear }) => [chanceOf(() => rollSuccesses(repairTest(view, buster, gear)))],
  *run(play, buster, { gear }) {
    if ((yield* rollSuccesses(repairTest(play.state, buster, gear))) > 0) endEffectOn(play, gear, "failed");
    yield* endGo(play, buster, HOUR);
  },
});
