import type { Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { pickField } from "../../../../engine/kit/fields.ts";
import { findById } from "../../../../engine/lists.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { dollars } from "../../../../engine/words.ts";
import { rollSum } from "../../checks/dice.ts";
import { addTo } from "../../state/bounds.ts";
import type { Buster } from "../../state/characters.ts";
import { mortalOf, mortalsIn, thingsIn } from "../../state/roster.ts";
import type { State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { hurt } from "../harm.ts";

export const FITTINGS = "fittings";

export const collateral: Question<View, { room: string | null; damage: number }, { victim: string }> = {
  id: "collateral",
  rule: "collateral",
  title: ({ about }) => `What takes ${about.damage} collateral damage?`,
  form: ({ view, about }) => ({
    victim: pickField("The stream hits", [
      { value: FITTINGS, label: "Walls and fittings" },
      ...choicesAmong([...thingsIn(view, about.room), ...mortalsIn(view, about.room)]),
    ]),
  }),
};

/** Each 1 that a stream rolled does a d6 of damage to something in the room. */
export function* wreck(play: Play<State>, { room }: Buster, ones: number): Rule {
  const { state } = play;
  const rule = "collateral";
  const damage = yield* rollSum(play.seat, "The stream goes astray", rule, ones, ALL);
  if (damage === 0) return;
  const crowded = state.things.some((one) => one.room === room) || state.people.some((one) => one.room === room);
  const { victim } = crowded ? yield* ask(collateral, GM, { room, damage }) : { victim: FITTINGS };
  const mortal = mortalOf(state, victim);
  if (mortal) return yield* hurt(play, mortal, damage, true);
  const thing = findById(state.things, victim);
  const cost = damage * state.house.dollarsPerDamage;
  if (thing) addTo(thing, "damage", damage);
  if (state.job) addTo(state.job, "bill", cost);
  play.say(ALL, () => `The stream scorches ${thing?.name ?? "the walls"}: ${dollars(cost)} on the bill.`, { rule });
}
