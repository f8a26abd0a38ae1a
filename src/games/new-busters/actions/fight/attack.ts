import type { Action } from "../../../../engine/action.ts";
import { choicesFrom } from "../../../../engine/fields.ts";
import { numberField, pickField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { requireCharacter, seatOf } from "../../../../engine/kit/seats.ts";
import { dependingOn } from "../../../../engine/odds.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, GM, GM_ONLY } from "../../../../engine/seat.ts";
import { capitalised } from "../../../../engine/words.ts";
import { rollDefence, rollOpposed, rollSum, rollTest, secretTest, type Test } from "../../checks/dice.ts";
import { chanceOf } from "../../checks/odds.ts";
import { addGmsCall, poolFor, skillTest } from "../../checks/tests.ts";
import { type Fighter, isBuster, isGhost } from "../../state/characters.ts";
import { isPuppet, whyUnable } from "../../state/condition.ts";
import { hostOf } from "../../state/ghosts.ts";
import { called, midSentence, nameOf } from "../../state/names.ts";
import { acting } from "../../state/order.ts";
import { busterAt, fighterOf, mortalOf } from "../../state/roster.ts";
import type { State, WithSecrets } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { whyNotNow } from "../gates.ts";
import { hurt } from "../harm.ts";
import { wreck } from "./collateral.ts";
import { askForDefence, DODGES } from "./defence.ts";
import { endGo } from "./flow.ts";
import { targetsOf, whoseField } from "./intents.ts";
import { type Armament, type Arms, animalsOf, victimsWith, weaponOf, weaponsOf, wielderOf } from "./weapons.ts";

interface Attack {
  who?: string;
  target: string;
  weapon: Arms;
  pool: number;
}

const attacker = (table: WithSecrets): Fighter | undefined => fighterOf(table, acting(table)?.id);

function attackTest(table: WithSecrets, one: Fighter, arms: Arms, pool: number): Test {
  const { skill, ranged } = weaponOf(table, one, arms);
  if (!skill) {
    const pack = secretTest("The animals attack", "control-animals-in-play", animalsOf(table, one)?.amount ?? 0, 4);
    return addGmsCall(table, pack, one.id);
  }
  const what = `${called(table, one)} attacks`;
  const when = ranged ? (["aim"] as const) : [];
  return skillTest(table, wielderOf(table, one), { skill, tn: 4, pool, when, what, rule: "attacks" });
}

/** What the table sees strike the blow. */
function strikerOf(table: WithSecrets, one: Fighter, weapon: Armament): string {
  const host = hostOf(table, one.id);
  return weapon.called ?? (host ? capitalised(nameOf(table, host)) : called(table, one));
}

function* strike(play: Play<State>, one: Fighter, input: Attack): Rule {
  const { state } = play;
  const victim = mortalOf(state, input.target);
  if (!victim) return;
  const weapon = weaponOf(state, one, input.weapon);
  const test = attackTest(state, one, input.weapon, input.pool);
  test.ones = weapon.wild === true;
  one.actionUsed += input.pool;
  const striker = strikerOf(state, one, weapon);
  const defence = yield* askForDefence(play, victim, midSentence(striker), !weapon.ranged);
  const shot = yield* rollTest(test);
  const net = shot.total - (yield* rollDefence(defence));
  play.say(ALL, () => `${striker} ${net > 0 ? "hits" : "misses"} ${victim.name}.`, { rule: "attacks" });
  if (net > 0) {
    const dice = (weapon.damage ?? wielderOf(state, one).attributes.brawn) + Math.floor((net - 1) / 2);
    const damage = yield* rollSum(seatOf(one), `Damage: ${input.weapon}`, "damage", dice, isGhost(one) ? GM_ONLY : ALL);
    yield* hurt(play, victim, damage, weapon.physical === true);
  }
  if (isBuster(one)) yield* wreck(play, one, shot.ones);
}

export const attack: Action<State, View, Attack> = {
  id: "attack",
  label: "Attack",
  hint: "Only the living can be hit.",
  by: "anyone",
  rule: "attacks",
  blocked({ view, seat }) {
    if (seat !== GM) return whyNotNow(view, busterAt(view, seat), "fight", "attack");
    const one = attacker(view);
    if (!one) return "Attacks are made on somebody's go in a fight.";
    const weapons = weaponsOf(view, one);
    if (weapons.length === 0) return "It cannot strike a blow: it is unseen, held or too thin.";
    if (weapons.every((weapon) => victimsWith(view, one, weapon).length === 0)) return "There is nobody there to hit.";
    return isGhost(one) || isPuppet(view, one.id) ? undefined : whyUnable(view, one);
  },
  form(seen) {
    const { view, seat } = seen;
    const one = requireCharacter(attacker(view));
    const weapons = choicesFrom(weaponsOf(view, one), (weapon) => ({
      blocked: whyNone(victimsWith(view, one, weapon), "Nobody is in reach."),
    }));
    const declared = seat !== GM && isBuster(one) ? targetsOf(view, one, "attack") : undefined;
    return {
      who: () => whoseField(seen, acting(view)),
      weapon: pickField("With", weapons),
      target: ({ weapon }) => pickField("Target", declared ?? victimsWith(view, one, weapon)),
      pool({ weapon }) {
        const { skill } = weaponOf(view, one, weapon);
        const most = skill ? poolFor(view, isGhost(one) ? one : wielderOf(view, one), skill) : 0;
        return numberField("Action Pool dice", 0, most, { initial: Math.floor(most / 2) });
      },
    };
  },
  odds({ view }, { weapon, pool }) {
    const test = attackTest(view, requireCharacter(attacker(view)), weapon, pool);
    return dependingOn(
      "how hard it dodges",
      Object.entries(DODGES).map(([title, dice]) =>
        chanceOf(() => rollOpposed(test, secretTest("Defence", "defence", dice, 4)), title),
      ),
    );
  },
  *run(play, input) {
    const one = attacker(play.state);
    if (one) yield* strike(play, one, input);
    yield* endGo(play, undefined);
  },
};
