import { removeWhere } from "../../../../engine/lists.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { EFFECTS } from "../../catalogue/effects.ts";
import { MOST } from "../../catalogue/limits.ts";
import { adjust, rollSuccesses, type Test } from "../../checks/dice.ts";
import type { Ghost } from "../../state/characters.ts";
import { ghostOf } from "../../state/ghosts.ts";
import type { ActiveEffect, State } from "../../state/schema.ts";
import type { Clue, Sighting } from "../../state/site.ts";
import { notice } from "../sightings.ts";

export function clueFor(state: State, means: Clue["means"], at: string | null): Clue | undefined {
  return state.hidden.clues.find((clue) => clue.means === means && (clue.at === null || clue.at === at));
}

/** The first clue that is found this way at any of these. */
export function clueAmong(state: State, means: Clue["means"], places: readonly (string | null)[]): Clue | undefined {
  return places.map((at) => clueFor(state, means, at)).find(Boolean);
}

function identify(play: Play<State>, ghost: Ghost, sighting: Sighting): void {
  if (ghost.class === "III") ghost.class = "IV";
  if (!sighting.identified)
    play.say(ALL, () => `${sighting.name} is ${ghost.name}: Class ${ghost.class}.`, { rule: "classes" });
  sighting.identified = true;
  sighting.name = ghost.name;
}

export function uncover(play: Play<State>, clue: Clue): void {
  const { state } = play;
  const { tells, text } = clue;
  // Other ways to the same news are spent with it.
  const sameFact = (other: Clue): boolean => tells !== "nothing" && other.tells === tells && other.ghost === clue.ghost;
  removeWhere(state.hidden.clues, (other) => other === clue || sameFact(other));
  play.say(ALL, text, { voice: "story" });
  if (state.job?.found.length === MOST.found) play.say(ALL, "The case notes are full, so that is in the log alone.");
  else state.job?.found.push({ id: play.newId(), text });
  const ghost = ghostOf(state, clue.ghost);
  if (!ghost || tells === "nothing") return;
  const sighting = notice(state, ghost);
  if (tells === "identity") identify(play, ghost, sighting);
  if (tells === "identity" || tells === "class") sighting.class = ghost.class;
  else sighting[tells] = ghost[tells] || text;
}

/** With nothing to find the roll looks the same, so that failing tells nothing. */
export function* lookFor(
  play: Play<State>,
  test: (tn: number) => Test,
  clue: Clue | undefined,
  otherwise: string,
  veil?: ActiveEffect,
): Rule {
  const made = test(clue?.tn ?? 4);
  made.blind = true;
  if (veil) adjust(made, EFFECTS[veil.kind], "target", veil.amount, true);
  if ((yield* rollSuccesses(made)) > 0 && clue) uncover(play, clue);
  else play.say(ALL, otherwise, { rule: made.rule });
}
