import { seatOf } from "../../../../engine/kit/seats.ts";
import { findById, namesOf } from "../../../../engine/lists.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, GM, GM_ONLY } from "../../../../engine/seat.ts";
import { capitalised, listed, plural } from "../../../../engine/words.ts";
import { printedGhostPower } from "../../catalogue/ghost-powers.ts";
import { adjust, rollSuccesses, rollSum } from "../../checks/dice.ts";
import { fortressOf, skillTest } from "../../checks/tests.ts";
import { fit } from "../../state/bounds.ts";
import { isBuster, type Mortal } from "../../state/characters.ts";
import { ghostOf } from "../../state/ghosts.ts";
import { addedEntry } from "../../state/house.ts";
import { busterOf, sightingOf } from "../../state/lookups.ts";
import { nameOf } from "../../state/names.ts";
import { mortalOf, mortalOrThing } from "../../state/roster.ts";
import type { State } from "../../state/schema.ts";
import { allRooms, isKnownRoom, mindOf } from "../../state/script.ts";
import { applyAddedPower } from "../added-powers.ts";
import { addEffect, endEffects } from "../effects.ts";
import { hurt, loseCool, scare } from "../harm.ts";
import { forewarn } from "../moving.ts";
import { markSpot } from "../sightings.ts";
import { HOUR } from "../time.ts";
import type { Haunting } from "./power-tests.ts";
import type { Haunter } from "./reach.ts";

/** A power that has worked. */
export interface Success {
  haunter: Haunter;
  input: Haunting;
  victims: Mortal[];
  scored: number;
}

function controlAnimals(play: Play<State>, { haunter: { id, power }, input: { small } }: Success): void {
  const amount = small ? 2 * power : power;
  endEffects(play, ({ on, kind }) => on === id && (kind === "animals" || kind === "swarm"));
  addEffect(play, { kind: small ? "swarm" : "animals", on: id, unit: "scene", amount, from: id });
  const animals = plural(amount, small ? "small animal" : "animal");
  play.say(GM_ONLY, `Control Animals: ${animals}, within ${10 * power} yards.`, { rule: "control-animals" });
}

function bind(play: Play<State>, { victims, scored }: Success): void {
  const rounds = Math.ceil(scored / Math.max(1, victims.length));
  for (const { id } of victims) addEffect(play, { kind: "bound", on: id, unit: "rounds", left: rounds });
  play.say(ALL, () => `${listed(namesOf(victims))} cannot move for ${plural(rounds, "round")}.`, { rule: "binding" });
}

function* blast(play: Play<State>, { haunter, victims, scored }: Success): Rule {
  const rolled = yield* rollSum(GM, "Element damage, before Power", "create-control-element", scored, GM_ONLY);
  const physical = play.state.options.element === "physical";
  for (const victim of victims) yield* hurt(play, victim, haunter.power + rolled, physical);
}

/** Each success that was set aside for fear costs a d3 of Cool, or 1 in all for a viewer who keeps their nerve. */
function* frighten(play: Play<State>, victim: Mortal, fear: number): Rule {
  const rule = "create-illusion";
  const what = `${victim.name} keeps their nerve`;
  const nerve = skillTest(play.state, victim, { skill: "cool", tn: 4, what, rule, forced: true });
  adjust(nerve, "Mental Fortress", "dice", fortressOf(play.state, victim));
  const kept = (yield* rollSuccesses(nerve)) > 0;
  loseCool(play, victim, kept ? 1 : yield* rollSum(GM, "Fear", rule, fear, GM_ONLY, 3), rule);
}

function* createIllusion(play: Play<State>, { haunter, victims, input: { illusions, fear } }: Success): Rule {
  for (const on of new Set(victims.map(({ room }) => room ?? haunter.room)))
    addEffect(play, { kind: "illusion", on, unit: "scene", amount: illusions, from: haunter.id });
  for (const victim of victims) {
    play.say([seatOf(victim)], () => `${victim.name} sees something that cannot be there.`);
    if (fear) yield* frighten(play, victim, fear);
  }
}

/** How long each success holds a person, a place or an object. */
function minutesInside(state: State, host: string): number {
  if (mortalOf(state, host)) return 10;
  return findById(allRooms(state), host) ? HOUR : 24 * HOUR;
}

function possess(play: Play<State>, { haunter, input: { target = "" }, scored }: Success): void {
  const { state } = play;
  endEffects(play, ({ kind, on, from }) => kind === "possessed" && (from === haunter.id || on === target));
  const left = minutesInside(state, target) * scored;
  addEffect(play, { kind: "possessed", on: target, unit: "minutes", left, from: haunter.id });
  const spot = markSpot(state, target);
  spot.residue = fit("residue", Math.max(spot.residue, haunter.power));

  // It shows when the ghost is seen to go in, and when the host is a buster or a whole room.
  const sighting = sightingOf(state, haunter.id);
  const shows = sighting?.manifest || busterOf(state, target) || isKnownRoom(state, target);
  if (sighting) sighting.manifest = false;
  if (shows) addEffect(play, { kind: "possessed", on: target, unit: "lasting" });
  play.say(shows ? ALL : GM_ONLY, () => `${capitalised(nameOf(state, target))} is possessed.`, { rule: "possession" });

  // Through Eyes of the Pack, the host may be in another room.
  const ghost = ghostOf(state, haunter.id);
  const { room } = mortalOrThing(state, target) ?? { room: target };
  if (!ghost || ghost.room === room) return;
  ghost.room = room;
  forewarn(play, room);
}

function probe(play: Play<State>, { haunter, victims }: Success): void {
  for (const victim of victims) {
    const memories = isBuster(victim)
      ? [victim.details.past, victim.details.nature, ...victim.goals.map(({ goal }) => goal)]
      : [mindOf(play.state, victim.id)?.about, mindOf(play.state, victim.id)?.thoughts];
    const learned = memories.filter(Boolean).join(" · ") || "ask them";
    play.say(GM_ONLY, `${haunter.name} learns of ${victim.name}: ${learned}`, { rule: "mind-probe" });
  }
}

function conceal(play: Play<State>, { input }: Success): void {
  const gone = mortalOrThing(play.state, input.target);
  if (gone) play.say(ALL, `${capitalised(gone.name)} is suddenly nowhere to be seen.`, { voice: "story" });
}

function payForEyes(play: Play<State>, { haunter, input: { target = "" } }: Success): void {
  const ghost = ghostOf(play.state, haunter.id);
  if (ghost) ghost.power = Math.max(0, ghost.power - 1);
  const told = `${haunter.name} gives up 1 Power to see through ${nameOf(play.state, target)}.`;
  play.say(GM_ONLY, told, { rule: "eyes-of-the-pack" });
}

/** What a power does beyond what the fields of its catalogue entry say. */
export function* applyConsequences(play: Play<State>, success: Success): Rule {
  const { input, victims, scored } = success;
  const added = addedEntry(play.state, "ghost-power", input.power);
  if (added) for (const victim of victims) yield* applyAddedPower(play, victim, added, scored);
  switch (printedGhostPower(input.power)) {
    case "Control Animals":
      return controlAnimals(play, success);
    case "Scare":
      for (const victim of victims) yield* scare(play, victim, scored);
      return;
    case "Binding":
      return bind(play, success);
    case "Create/Control Element":
      return yield* blast(play, success);
    case "Create Illusion":
      return yield* createIllusion(play, success);
    case "Possession":
      return possess(play, success);
    case "Mind Probe":
      return probe(play, success);
    case "Conceal":
      return conceal(play, success);
    case "Eyes of the Pack":
      return payForEyes(play, success);
  }
}
