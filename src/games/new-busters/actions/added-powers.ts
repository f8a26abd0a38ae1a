import type { Play, Rule } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { plural } from "../../../engine/words.ts";
import { rollSum } from "../checks/dice.ts";
import type { Addition } from "../sheets/parts.ts";
import type { Mortal } from "../state/characters.ts";
import { isDead } from "../state/condition.ts";
import type { State } from "../state/schema.ts";
import { addEffect } from "./effects.ts";
import { hurt, loseCool } from "./harm.ts";

const rule = "added-powers";

function restore(play: Play<State>, one: Mortal, track: "wounds" | "coolLost", unit: string, most: number): void {
  const back = isDead(play.state, one) ? 0 : Math.min(one[track], most);
  one[track] -= back;
  play.say(ALL, () => `${one.name} gets back ${plural(back, unit)}.`, { rule });
}

/** Applies the successes of a power that the GM added, whether a ghost or a mystic used it. */
export function* applyAddedPower(play: Play<State>, one: Mortal, { name, result }: Addition, scored: number): Rule {
  switch (result) {
    case "stun":
    case "wound": {
      // The number of dice would tell a ghost's successes.
      const damage = yield* rollSum(play.seat, `Damage: ${name}`, rule, scored, [play.seat]);
      return yield* hurt(play, one, damage, result === "wound");
    }
    case "chill":
      loseCool(play, one, scored, rule);
      return;
    case "bind":
      addEffect(play, { kind: "bound", on: one.id, unit: "rounds", left: scored });
      return play.say(ALL, () => `${one.name} cannot move for ${plural(scored, "round")}.`, { rule });
    case "shield":
      addEffect(play, { kind: "shielded", on: one.id, unit: "scene", amount: scored });
      return play.say(ALL, () => `${one.name}'s mind is shielded: +${scored}.`, { rule });
    case "heal":
      return restore(play, one, "wounds", "hit point", scored);
    case "calm":
      return restore(play, one, "coolLost", "Cool point", scored);
  }
}
