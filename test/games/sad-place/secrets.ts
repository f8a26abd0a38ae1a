import type { Die } from "../../../src/dice/die.ts";
import type { State } from "../../../src/games/sad-place/state/schema.ts";

export function disguise(state: State, _seat: string, die: Die) {
  state.cast = state.cast.slice(die(3)).map((person) => ({ ...person, name: `Secret ${die(99)}`, joy: die(6) }));
}

/** The cast is the GM's, until somebody of it moves in. */
export function secretTexts({ cast, residents }: State) {
  const waiting = cast.filter(({ id }) => !residents.some((resident) => resident.id === id));
  return waiting.flatMap(({ id }) => ["name", "who", "sorrow"].map((text) => ["cast", id, text]));
}
