import type { Action } from "../../../../engine/action.ts";
import { type Choice, choicesAmong, choicesFrom } from "../../../../engine/fields.ts";
import { numberField, pickField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import { findById } from "../../../../engine/lists.ts";
import { keysOf } from "../../../../engine/records.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, GM, GM_ONLY } from "../../../../engine/seat.ts";
import { capitalised } from "../../../../engine/words.ts";
import { GHOST_POWERS, type GhostPower } from "../../catalogue/ghosts.ts";
import { WEAPONS, type Weapon, type WeaponName } from "../../catalogue/skills.ts";
import { rollOpposed, rollSuccesses, rollSum, rollTest, secretTest, type Test } from "../../checks/dice.ts";
import { addGmsCall, chanceOf, poolFor, skillTest } from "../../checks/tests.ts";
import { secretOn } from "../../state/effects.ts";
import { called, fighterOf, hostOf, mortalOf, mortalsIn, nameOf, type WithSecrets } from "../../state/lookup.ts";
import { type Fighter, type Ghost, isBuster, isGhost } from "../../state/people.ts";
import type { ActiveEffect, State, View } from "../../state/schema.ts";
import { isPuppet, whyUnable } from "../crew/condition.ts";
import { hurt } from "../crew/harm.ts";
import { haunterOf, mortalsInReach } from "../ghosts/reach.ts";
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

const attacker = (table: WithSecrets): Fighter | undefined => fighterOf(table, acting(table)?.id);

const animalsOf = (table: WithSecrets, { id }: Fighter): ActiveEffect | undefined =>
  secretOn(table, id, "animals") ?? secretOn(table, id, "swarm");

function ghostWeapons(table: WithSecrets, ghost: Ghost): Attack["weapon"][] {
  const sighting = findById(table.sightings, ghost.id);
  const host = hostOf(table, ghost.id);
  const weapons: Attack["weapon"][] = [];
  if (!sighting?.manifest && !host) return weapons;
  const person = findById(table.people, host);
  // A possessed buster has a go of their own, which the GM takes.
  if (person) weapons.push(...weaponsOf(table, person));
  else if (host && !findById(table.busters, host)) weapons.push("Its host");
  if (!host && ghost.class !== "I" && !ghost.traits.includes("Vapor") && sighting?.holders.length === 0)
    weapons.push("Fists");
  if (ghost.class !== "I" && secretOn(table, ghost.id, "force")) weapons.push("Hurled object");
  if (animalsOf(table, ghost)) weapons.push("Animals");
  return weapons;
}

export function weaponsOf(table: WithSecrets, one: Fighter): Attack["weapon"][] {
  if (isGhost(one)) return ghostWeapons(table, one);
  if (!isBuster(one)) return one.weapon === "Fists" ? ["Fists"] : [one.weapon, "Fists"];
  const held = keysOf(WEAPONS).filter((weapon) => one.gear.some(({ name }) => name === weapon));
  return ["Fists", ...held, ...(one.packOn && packOf(table, one) ? (["Proton Wand"] as const) : [])];
}

/** What strikes from afar for a ghost, and the power that gives its range. */
const PROXIES: Partial<Record<Attack["weapon"], { called: string; power: GhostPower }>> = {
  "Hurled object": { called: "A hurled object", power: GHOST_POWERS.Telekinesis },
  Animals: { called: "A wave of animals", power: GHOST_POWERS["Control Animals"] },
};

function weaponOf(table: WithSecrets, one: Fighter, name: Attack["weapon"]): Weapon {
  if (name === "Hurled object")
    return { skill: "Athletics", ranged: true, damage: 1 + (secretOn(table, one.id, "force")?.amount ?? 0) };
  if (name === "Animals") return { skill: "", damage: animalsOf(table, one)?.kind === "swarm" ? 1 : 2, physical: true };
  return WEAPONS[name === "Its host" ? "Fists" : name];
}

function victimsWith(table: WithSecrets, one: Fighter, weapon: Attack["weapon"]): Choice[] {
  if (!isGhost(one)) return victimsOf(table, one);
  const power = PROXIES[weapon]?.power;
  const within = power ? mortalsInReach(table, haunterOf(one), power) : mortalsIn(table, one.room);
  return choicesAmong(within.filter(({ id }) => id !== hostOf(table, one.id)));
}

/** A ghost inside a person has that body's Brawn and Moves, but its own skills. */
function wielderOf(table: WithSecrets, one: Fighter): Fighter {
  const host = isGhost(one) ? findById(table.people, hostOf(table, one.id)) : undefined;
  if (!host) return one;
  const { body, brawn, moves } = host.attributes;
  return { ...one, attributes: { ...one.attributes, body, brawn, moves } };
}

function attackTest(table: WithSecrets, one: Fighter, name: Attack["weapon"], pool: number): Test {
  if (name === "Animals") {
    const pack = secretTest("The animals attack", "control-animals-in-play", animalsOf(table, one)?.amount ?? 0, 4);
    return addGmsCall(table, pack, one.id);
  }
  const what = `${called(table, one)} attacks`;
  const { skill, ranged } = weaponOf(table, one, name);
  return skillTest(table, wielderOf(table, one), {
    skill,
    tn: 4,
    pool,
    when: ranged ? ["aim"] : [],
    what,
    rule: "attacks",
  });
}

function* strike(play: Play<State>, one: Fighter, input: Attack): Rule {
  const { state } = play;
  const victim = mortalOf(state, input.target);
  if (!victim) return;
  const weapon = weaponOf(state, one, input.weapon);
  const test = attackTest(state, one, input.weapon, input.pool);
  test.ones = input.weapon === "Proton Wand";
  one.actionUsed += input.pool;
  const host = hostOf(state, one.id);
  const who = PROXIES[input.weapon]?.called ?? (host ? capitalised(nameOf(state, host)) : called(state, one));
  const defence = yield* defenceOf(play, victim, who.replace(/^A /, "a "), !weapon.ranged);
  const shot = yield* rollTest(test);
  const net = shot.total - (defence.dice > 0 ? yield* rollSuccesses(defence) : 0);
  play.say(ALL, () => `${who} ${net > 0 ? "hits" : "misses"} ${victim.name}.`, { rule: "attacks" });
  if (net > 0) {
    const dice = (weapon.damage ?? wielderOf(state, one).attributes.brawn) + Math.floor((net - 1) / 2);
    const damage = yield* rollSum(
      seatOf(one),
      `Damage: ${input.weapon}`,
      "damage",
      dice,
      6,
      isGhost(one) ? GM_ONLY : ALL,
    );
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
  blocked(seen) {
    if (seen.seat !== GM) return whyNotNow(seen, "attack", "fight");
    const one = attacker(seen.view);
    if (!one) return "Attacks are made on somebody's go in a fight.";
    const weapons = weaponsOf(seen.view, one);
    if (weapons.length === 0) return "It cannot strike a blow: it is unseen, held or too thin.";
    if (weapons.every((weapon) => victimsWith(seen.view, one, weapon).length === 0))
      return "There is nobody there to hit.";
    return isGhost(one) || isPuppet(seen.view, one.id) ? undefined : whyUnable(seen.view, one);
  },
  form(seen) {
    const { view, seat } = seen;
    const one = attacker(view) as Fighter;
    const weapons = choicesFrom(weaponsOf(view, one), (weapon) => ({
      blocked: whyNone(victimsWith(view, one, weapon), "Nobody is in reach."),
    }));
    return {
      who: () => whoseField(seen, acting(view)),
      weapon: pickField("With", weapons),
      target: ({ weapon }) =>
        pickField(
          "Target",
          seat !== GM && isBuster(one) ? targetsOf(view, one, "attack") : victimsWith(view, one, weapon),
        ),
      pool({ weapon }) {
        const most = poolFor(view, one, weaponOf(view, one, weapon).skill);
        return numberField("Action Pool dice", 0, most, { initial: Math.floor(most / 2) });
      },
    };
  },
  odds({ view }, { weapon, pool }) {
    const one = attacker(view) as Fighter;
    const test = attackTest(view, one, weapon, pool);
    return [0, 3, 6].map((dice) =>
      chanceOf(() => rollOpposed(test, secretTest("Defence", "defence", dice, 4)), `Against ${dice} defence dice`),
    );
  },
  *run(play, input) {
    const one = attacker(play.state);
    if (one) yield* strike(play, one, input);
    yield* endGo(play, undefined);
  },
};
