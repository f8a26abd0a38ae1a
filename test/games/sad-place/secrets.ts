import type { Die } from "../../../src/dice/die.ts";
import type { State } from "../../../src/games/sad-place/state/schema.ts";
import { disguiseStory, storySecrets } from "../../adventure/secrets.ts";

export function disguise(state: State, _seat: string, die: Die) {
  state.cast = state.cast.slice(die(3)).map((person) => ({ ...person, name: `Secret ${die(99)}`, joy: die(6) }));
  disguiseStory(state, die);
}

/** The cast and an adventure's people are the GM's, until they move in. */
export function secretTexts(state: State) {
  const { cast, residents, script, story } = state;
  const waiting = cast.filter(({ id }) => !residents.some((resident) => resident.id === id));
  const unmet = script?.people.filter(({ id }) => !story.people.some((met) => met.id === id)) ?? [];
  return [
    ...waiting.flatMap(({ id }) => ["name", "who", "sorrow"].map((text) => ["cast", id, text])),
    ...unmet.flatMap(({ id }) => ["who", "sorrow"].map((text) => ["script", "people", id, text])),
    ...storySecrets(state),
  ];
}
