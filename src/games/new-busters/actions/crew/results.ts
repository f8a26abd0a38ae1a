import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { plural } from "../../../../engine/words.ts";
import { rollSum } from "../../checks/dice.ts";
import { addEffect } from "../../state/effects.ts";
import type { Addition } from "../../state/house.ts";
import type { Mortal } from "../../state/people.ts";
import type { State } from "../../state/schema.ts";
import { conditionOf } from "./condition.ts";
import { hurt, loseCool } from "./harm.ts";

const rule = "added-powers";

/** Applies the successes of a power that the GM added, whether a ghost or a mystic used it. */
export function* applyAddedPower(play: Play<State>, one: Mortal, { name, result }: Addition, scored: number): Rule {
  switch (result) {
    case "stun":
    case "wound": {
      // The number of dice would tell a ghost's successes.
      const damage = yield* rollSum(play.seat, `Damage: ${name}`, rule, scored, 6, [play.seat]);
      return yield* hurt(play, one, damage, result === "wound");
    }
    case "chill":
      return void loseCool(play, one, scored, rule);
    case "bind":
      addEffect(play, { kind: "bound", on: one.id, unit: "rounds", left: scored });
      return play.say(ALL, () => `${one.name} cannot move for ${plural(scored, "round")}.`, { rule });
    case "shield":
      addEffect(play, { kind: "shielded", on: one.id, unit: "scene", amount: scored });
      return play.say(ALL, () => `${one.name}'s mind is shielded: +${scored}.`, { rule });
    case "heal":
    case "calm": {
      const [track, unit] =
        result === "heal" ? (["wounds", "hit point"] as const) : (["coolLost", "Cool point"] as const);
      const back = conditionOf(play.state, one) === "dead" ? 0 : Math.min(one[track], scored);
      one[track] -= back;
      return play.say(ALL, () => `${one.name} gets back ${plural(back, unit)}.`, { rule });
    }
  }
}
