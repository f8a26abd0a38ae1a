import type { Rule } from "../../../engine/rule.ts";
import { GM } from "../../../engine/seat.ts";
import { capitalised } from "../../../engine/words.ts";
import { namesOf } from "../catalogue/entries.ts";
import { WEAPONS, type Weapon, type WeaponName } from "../catalogue/skills.ts";
import { opposed, rollTest, secretTest, successes, sumOf, type Test } from "../checks.ts";
import { isPuppet, whyUnable } from "../crew/condition.ts";
import { hurt } from "../crew/harm.ts";
import { chanceOf, poolFor, skillTest } from "../crew/tests.ts";
import { effectOn, secretOn } from "../table/effects.ts";
import {
  called,
  fighterOf,
  find,
  hostOf,
  type Knowing,
  mortalOf,
  nameOf,
  number,
  pick,
  powerOf,
  seatOf,
} from "../table/lookup.ts";
import { type Fighter, type Ghost, isBuster, isGhost } from "../table/people.ts";
import type { Act, Go, Table } from "../table/state.ts";
import { wreck } from "./catch.ts";
import { endGo } from "./flow.ts";
import { acting, packOf, targetsOf, victimsOf, whoseField, whyNotNow } from "./order.ts";
import { defenceOf } from "./questions.ts";

interface Attack {
  who?: string;
  target: string;
  weapon: WeaponName | "Hurled object" | "Animals" | "Its host";
  pool: number;
}

const attacker = (table: Knowing): Fighter | undefined => fighterOf(table, acting(table)?.id);

function ghostWeapons(table: Knowing, ghost: Ghost): Attack["weapon"][] {
  const sighting = find(table.sightings, ghost.id);
  const host = hostOf(table, ghost.id);
  const weapons: Attack["weapon"][] = [];
  if (!sighting?.manifest && !host) return weapons;
  // A possessed buster has a go of their own, which the GM takes.
  if (host && !find(table.busters, host)) weapons.push("Its host");
  if (!host && ghost.class !== "I" && !ghost.traits.includes("Vapor") && sighting?.holders.length === 0)
    weapons.push("Fists");
  if (ghost.class !== "I" && secretOn(table, ghost.id, "force")) weapons.push("Hurled object");
  if (effectOn(table, ghost.room, "animals") && ghost.powers.includes("Control Animals")) weapons.push("Animals");
  return weapons;
}

export function weaponsOf(table: Knowing, one: Fighter): Attack["weapon"][] {
  if (isGhost(one)) return ghostWeapons(table, one);
  if (!isBuster(one)) return one.weapon === "Fists" ? ["Fists"] : [one.weapon, "Fists"];
  const held = namesOf(WEAPONS).filter((weapon) => one.gear.some(({ name }) => name === weapon));
  return ["Fists", ...held, ...(one.packOn && packOf(table, one) ? (["Proton Wand"] as const) : [])];
}

const ANIMALS: Weapon = { skill: "Control Animals", damage: 2, physical: true };

function weaponOf(table: Knowing, one: Fighter, name: Attack["weapon"]): Weapon {
  if (name === "Hurled object")
    return { skill: "Athletics", ranged: true, damage: 1 + (secretOn(table, one.id, "force")?.amount ?? 0) };
  return name === "Animals" ? ANIMALS : WEAPONS[name === "Its host" ? "Fists" : name];
}

function attackTest(table: Table, one: Fighter, weapon: Weapon, pool: number): Test {
  if (weapon === ANIMALS && isGhost(one)) return secretTest("The animals attack", "edges", powerOf(one), 4);
  const what = `${called(table, one)} attacks`;
  const { skill, ranged } = weapon;
  return skillTest(table, one, { skill, tn: 4, pool, when: ranged ? ["aim"] : [], what, rule: "attacks" });
}

const MEANS: Partial<Record<Attack["weapon"], string>> = {
  "Hurled object": "A hurled object",
  Animals: "A wave of animals",
};

function* strike(play: Go, one: Fighter, input: Attack): Rule {
  const { state } = play;
  const victim = mortalOf(state, input.target);
  if (!victim) return;
  const weapon = weaponOf(state, one, input.weapon);
  const test = attackTest(state, one, weapon, input.pool);
  test.ones = input.weapon === "Proton Wand";
  one.actionUsed += input.pool;
  const host = input.weapon === "Its host" && hostOf(state, one.id);
  const who = MEANS[input.weapon] ?? (host ? capitalised(nameOf(state, host)) : called(state, one));
  const defence = yield* defenceOf(play, victim, who.replace(/^A /, "a "), !weapon.ranged);
  const shot = yield* rollTest(test);
  const net = shot.total - (defence.dice > 0 ? yield* successes(defence) : 0);
  play.say(() => `${who} ${net > 0 ? "hits" : "misses"} ${victim.name}.`, { rule: "attacks" });
  if (net > 0) {
    const dice = (weapon.damage ?? one.attributes.brawn) + Math.floor((net - 1) / 2);
    const damage = yield* sumOf(
      seatOf(one),
      `Damage: ${input.weapon}`,
      "damage",
      dice,
      6,
      isGhost(one) ? [] : undefined,
    );
    yield* hurt(play, victim, damage, weapon.physical === true);
  }
  if (isBuster(one)) yield* wreck(play, one, shot.ones);
}

export const attack: Act<Attack> = {
  id: "attack",
  label: "Attack",
  hint: "Only the living can be hit.",
  by: "anyone",
  rule: "attacks",
  blocked(seen) {
    if (seen.seat !== GM) return whyNotNow(seen, "attack", "fight");
    const one = attacker(seen.view);
    if (!one) return "Attacks are made on somebody's go in a fight.";
    if (weaponsOf(seen.view, one).length === 0) return "It cannot strike a blow: it is unseen, held or too thin.";
    if (victimsOf(seen.view, one).length === 0) return "There is nobody there to hit.";
    return isGhost(one) || isPuppet(seen.view, one.id) ? undefined : whyUnable(seen.view, one);
  },
  form(seen) {
    const { view, seat } = seen;
    const one = attacker(view) as Fighter;
    return {
      who: () => whoseField(seen, acting(view)),
      target: pick("Target", seat !== GM && isBuster(one) ? targetsOf(view, one, "attack") : victimsOf(view, one)),
      weapon: pick(
        "With",
        weaponsOf(view, one).map((value) => ({ value, label: value })),
      ),
      pool({ weapon }) {
        const most = poolFor(view, one, weaponOf(view, one, weapon).skill);
        return number("Action Pool dice", 0, most, Math.floor(most / 2));
      },
    };
  },
  odds({ view }, { weapon, pool }) {
    const one = attacker(view) as Fighter;
    const test = attackTest(view, one, weaponOf(view, one, weapon), pool);
    return [0, 3, 6].map((dice) =>
      chanceOf(() => opposed(test, secretTest("Defence", "defence", dice, 4)), `Against ${dice} defence dice`),
    );
  },
  *run(play, input) {
    const one = attacker(play.state);
    if (one) yield* strike(play, one, input);
    yield* endGo(play, undefined);
  },
};
