import { seatOf } from "../../../../engine/kit/seats.ts";
import { findById, namesOf } from "../../../../engine/lists.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, GM, GM_ONLY } from "../../../../engine/seat.ts";
import { capitalised, listed, plural } from "../../../../engine/words.ts";
import { adjust, rollSuccesses, rollSum } from "../../checks/dice.ts";
import { skillTest } from "../../checks/tests.ts";
import { addEffect, endEffects } from "../../state/effects.ts";
import { ghostOf, mortalOf, nameOf } from "../../state/lookup.ts";
import { isBuster } from "../../state/people.ts";
import type { State } from "../../state/schema.ts";
import { MOST_POWER } from "../../state/shapes.ts";
import { spotOf } from "../../state/sightings.ts";
import { forewarn } from "../crew/danger.ts";
import { hurt, loseCool, scare } from "../crew/harm.ts";
import { fortressOf, type Haunter, type Haunting, victimsIn } from "./powers.ts";

type Consequence = (play: Play<State>, haunter: Haunter, input: Haunting, scored: number) => Rule | undefined;

/** What the catalogue's few shapes cannot say. */
export const CONSEQUENCES: Readonly<Record<string, Consequence>> = {
  "Control Animals"(play, { id, power }, { small }) {
    const count = small ? 2 * power : power;
    endEffects(play, ({ on, kind }) => on === id && (kind === "animals" || kind === "swarm"));
    addEffect(play, { kind: small ? "swarm" : "animals", on: id, unit: "scene", amount: count, from: id });
    play.say(
      GM_ONLY,
      () => `Control Animals: ${plural(count, small ? "small animal" : "animal")}, within ${10 * power} yards.`,
      { rule: "control-animals" },
    );
    return undefined;
  },
  *Scare(play, _, input, scored) {
    for (const victim of victimsIn(play.state, input)) yield* scare(play, victim, scored);
  },
  Binding(play, _, input, scored) {
    const victims = victimsIn(play.state, input);
    const rounds = Math.ceil(scored / Math.max(1, victims.length));
    for (const { id } of victims) addEffect(play, { kind: "bound", on: id, unit: "rounds", left: rounds });
    play.say(ALL, () => `${listed(namesOf(victims))} cannot move for ${plural(rounds, "round")}.`, {
      rule: "binding",
    });
    return undefined;
  },
  *"Create/Control Element"(play, haunter, input, scored) {
    const damage =
      haunter.power + (yield* rollSum(GM, "Element damage, before Power", "create-control-element", scored, 6, []));
    for (const victim of victimsIn(play.state, input))
      yield* hurt(play, victim, damage, play.state.options.element === "physical");
  },
  *"Create Illusion"(play, haunter, input) {
    const { fear = 0 } = input;
    const rule = "create-illusion";
    const viewers = victimsIn(play.state, input);
    for (const on of new Set(viewers.map(({ room }) => room ?? haunter.room)))
      addEffect(play, { kind: "illusion", on, unit: "scene", amount: input.illusions ?? 1, from: haunter.id });
    for (const victim of viewers) {
      play.say([seatOf(victim)], () => `${victim.name} sees something that cannot be there.`);
      if (fear === 0) continue;
      const nerve = skillTest(play.state, victim, {
        skill: "cool",
        tn: 4,
        what: `${victim.name} keeps their nerve`,
        rule,
        forced: true,
      });
      const kept = (yield* rollSuccesses(adjust(nerve, "Mental Fortress", "dice", fortressOf(play.state, victim)))) > 0;
      loseCool(play, victim, kept ? 1 : yield* rollSum(GM, "Fear", rule, fear, 3, []), rule);
    }
  },
  Possession(play, haunter, { target = "" }, scored) {
    const { state } = play;
    const minutes = mortalOf(state, target) ? 10 : findById(state.rooms, target) ? 60 : 24 * 60;
    endEffects(play, ({ kind, on, from }) => kind === "possessed" && (from === haunter.id || on === target));
    const ghost = ghostOf(state, haunter.id);
    const host = mortalOf(state, target) ?? findById(state.things, target);
    // Through Eyes of the Pack, the host may be in another room.
    const room = host ? host.room : target;
    const arrives = ghost && ghost.room !== room;
    if (ghost) ghost.room = room;
    const spot = spotOf(state, target);
    spot.residue = Math.min(MOST_POWER, Math.max(spot.residue, haunter.power));
    addEffect(play, { kind: "possessed", on: target, unit: "minutes", left: minutes * scored, from: haunter.id });
    const sighting = findById(state.sightings, haunter.id);
    const seen = sighting?.manifest || findById(state.busters, target) || findById(state.rooms, target);
    if (sighting) sighting.manifest = false;
    if (seen) addEffect(play, { kind: "possessed", on: target, unit: "lasting" });
    play.say(seen ? ALL : GM_ONLY, () => `${capitalised(nameOf(state, target))} is possessed.`, { rule: "possession" });
    if (arrives) forewarn(play, room);
    return undefined;
  },
  "Mind Probe"(play, haunter, input) {
    for (const victim of victimsIn(play.state, input)) {
      const memories = isBuster(victim)
        ? [victim.details.past, victim.details.nature, ...victim.goals.map(({ goal }) => goal)]
        : [victim.role, findById(play.state.hidden.minds, victim.id)?.thoughts];
      play.say(
        GM_ONLY,
        () => `${haunter.name} learns of ${victim.name}: ${memories.filter(Boolean).join(" · ") || "ask them"}`,
        { rule: "mind-probe" },
      );
    }
    return undefined;
  },
  Conceal(play, _, { target }) {
    const gone = mortalOf(play.state, target) ?? findById(play.state.things, target);
    if (gone) play.say(ALL, () => `${capitalised(gone.name)} is suddenly nowhere to be seen.`, { voice: "story" });
    return undefined;
  },
  "Eyes of the Pack"(play, haunter, { target = null }) {
    const ghost = ghostOf(play.state, haunter.id);
    if (ghost) ghost.power = Math.max(0, ghost.power - 1);
    play.say(GM_ONLY, () => `${haunter.name} gives up 1 Power to see through ${nameOf(play.state, target)}.`, {
      rule: "eyes-of-the-pack",
    });
    return undefined;
  },
};
