import * as z from "zod";
import type { ConditionTerm, EffectTerm } from "../../../adventure/dialect.ts";
import { keyOf, name, whole } from "../../../engine/kit/schema.ts";
import { keysOf } from "../../../engine/records.ts";
import type { Play } from "../../../engine/rule.ts";
import { changeLuck, give } from "../actions/consequences.ts";
import { PAIR } from "../state/bounds.ts";
import { FEELINGS, type Feeling, scoreIn } from "../state/feelings.ts";
import { hauntingCount, isUndecided } from "../state/house.ts";
import type { Resident, State } from "../state/schema.ts";
import { residentCalled } from "./people.ts";
import { leadOf } from "./roles.ts";

const MOST_LUCK = 6;
const MOST_HAUNTINGS = 200;

function forEachFeeling<T>(term: (feeling: Feeling) => T): Record<string, T> {
  return Object.fromEntries(keysOf(FEELINGS).map((feeling) => [feeling, term(feeling)]));
}

const level = z.object({ of: name.optional(), least: whole(1, PAIR) });

function hasReached(feeling: Feeling): ConditionTerm<State, z.infer<typeof level>> {
  return {
    label: FEELINGS[feeling],
    schema: level,
    holds(state, { of, least }) {
      const has = (resident?: Resident): boolean => !!resident && scoreIn(resident, feeling) >= least;
      return of === undefined ? state.residents.some(has) : has(residentCalled(state, of));
    },
  };
}

const lives: ConditionTerm<State, string> = {
  label: "Living here",
  schema: name,
  names: ["people"],
  holds: (state, name) => residentCalled(state, name) !== undefined,
};

const hauntings: ConditionTerm<State, number> = {
  label: "Hauntings, at least",
  schema: whole(1, MOST_HAUNTINGS),
  holds: (state, least) => hauntingCount(state) >= least,
};

export const CONDITIONS = { ...forEachFeeling(hasReached), lives, hauntings };

function move(play: Play<State>, residents: readonly (Resident | undefined)[], feeling: Feeling): void {
  if (!isUndecided(play.state)) return;
  for (const resident of residents) if (resident) give(play, resident, feeling, "adventure-feelings");
}

function gains(feeling: Feeling): EffectTerm<State, string> {
  return {
    label: `Give ${FEELINGS[feeling]} to`,
    schema: name,
    names: ["people"],
    apply: (play, name) => move(play, [residentCalled(play.state, name)], feeling),
  };
}

function toRole(
  label: string,
  whom: (state: State, feeling: Feeling) => (Resident | undefined)[],
): EffectTerm<State, Feeling> {
  return { label, schema: keyOf(FEELINGS), apply: (play, feeling) => move(play, whom(play.state, feeling), feeling) };
}

const luck: EffectTerm<State, number> = {
  label: "Add to the next d20",
  schema: whole(-MOST_LUCK, MOST_LUCK),
  apply(play, by) {
    if (by !== 0 && isUndecided(play.state)) changeLuck(play, by, "adventure-feelings");
  },
};

export const EFFECTS = {
  ...forEachFeeling(gains),
  resident: toRole("The scene's Resident gains", (state) => [leadOf(state)]),
  first: toRole("The first Resident gains", ({ residents }) => [residents[0]]),
  second: toRole("The second Resident gains", ({ residents }) => [residents[1]]),
  everybody: toRole("Everybody gains", ({ residents }, feeling) =>
    residents.filter((one) => scoreIn(one, feeling) < PAIR),
  ),
  luck,
};
