import type { Action } from "../../../../engine/action.ts";
import { pickAmong } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { findById } from "../../../../engine/lists.ts";
import { entryOf } from "../../../../engine/records.ts";
import { ALL } from "../../../../engine/seat.ts";
import { EQUIPMENT } from "../../catalogue/gear.ts";
import { rollSuccesses, type Test } from "../../checks/dice.ts";
import { chanceOf, isDeprived, skillTest } from "../../checks/tests.ts";
import { capsOf } from "../../sheets/building.ts";
import { effectOn, endEffects } from "../../state/effects.ts";
import { myBuster, nameOf } from "../../state/lookup.ts";
import type { Buster, Gear } from "../../state/people.ts";
import type { PublicState, State, View } from "../../state/schema.ts";
import { endGo } from "../fight/flow.ts";
import { whyNotNow } from "../fight/order.ts";

function brokenGear(table: PublicState): Gear[] {
  return table.busters.flatMap(({ gear }) =>
    gear.filter(({ id }) => effectOn(table, id, "failed")?.unit === "lasting"),
  );
}

function repairTn({ name }: Gear): number {
  return 2 + Math.ceil((entryOf(EQUIPMENT, name)?.cost ?? 1) / 3);
}

function whyBeyond({ franchise }: PublicState, gear: Gear): string | undefined {
  const short = repairTn(gear) - capsOf(franchise.building).repairs;
  return short > 0 ? `TN ${repairTn(gear)} needs a Workshop of rating ${repairTn(gear) - 2}.` : undefined;
}

function mending(table: PublicState, buster: Buster, id: string): Test {
  const tn = repairTn(findById(brokenGear(table), id) as Gear);
  const what = `${buster.name} works on ${nameOf(table, id)}`;
  return skillTest(table, buster, { skill: "Repair", tn, when: ["fine"], what, rule: "repairs" });
}

export const repair: Action<State, View, { gear: string }> = {
  id: "repair",
  label: "Repair gear",
  hint: "Repair, and an hour in the workshop.",
  by: "player",
  rule: "repairs",
  blocked: (seen) =>
    whyNotNow(seen, "other", "anywhere") ??
    (seen.view.fight ? "There is no time for that in a fight." : undefined) ??
    whyNone(brokenGear(seen.view), "Nothing is broken."),
  form: ({ view }) => ({
    gear: pickAmong("Gear", brokenGear(view), (gear) => ({
      label: nameOf(view, gear.id),
      blocked: whyBeyond(view, gear),
    })),
  }),
  odds: ({ view, seat }, { gear }) => [chanceOf(() => rollSuccesses(mending(view, myBuster(view, seat), gear)))],
  *run(play, { gear }) {
    const buster = myBuster(play.state, play.seat);
    if ((yield* rollSuccesses(mending(play.state, buster, gear))) > 0)
      endEffects(play, ({ on, kind }) => on === gear && kind === "failed");
    yield* endGo(play, buster, 60);
  },
};

export const indulge: Action<State, View, object> = {
  id: "indulge",
  label: "Give in to your habit",
  hint: "It takes half an hour.",
  by: "player",
  rule: "addiction",
  blocked: (seen) =>
    whyNotNow(seen, "other", "calm site") ??
    (isDeprived(seen.view, myBuster(seen.view, seen.seat)) ? undefined : "You crave nothing."),
  *run(play) {
    const buster = myBuster(play.state, play.seat);
    play.say(ALL, `${buster.name} slips away for half an hour, and comes back steadier.`, { rule: "addiction" });
    yield* endGo(play, buster, 30);
    buster.indulged = play.state.job?.minutes ?? 0;
  },
};
