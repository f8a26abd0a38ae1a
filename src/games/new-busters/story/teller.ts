import * as z from "zod";
import type { ConditionTerm, Member, Teller } from "../../../adventure/dialect.ts";
import { name, whole } from "../../../engine/kit/schema.ts";
import { seatOf } from "../../../engine/kit/seats.ts";
import { namesake } from "../../../engine/names.ts";
import { dollars } from "../../../engine/words.ts";
import { MOST_MONEY } from "../catalogue/limits.ts";
import { USUAL_ALIAS } from "../sheets/ghost-file.ts";
import type { Buster } from "../state/characters.ts";
import { isDead, standingBusters } from "../state/condition.ts";
import { ghostCalled, sightingCalled } from "../state/ghosts.ts";
import { sightingOf } from "../state/lookups.ts";
import type { PublicState, State } from "../state/schema.ts";
import { bookAt } from "../state/script.ts";
import { FACTS, type Fact, type Sighting } from "../state/site.ts";

// What an adventure's texts and conditions can ask of a table.

export function memberOf(buster: Buster): Member {
  return { id: buster.id, name: buster.name, seat: seatOf(buster), place: buster.room };
}

/** The busters who are out on the job. */
export function crewOf(table: PublicState): Buster[] {
  return table.busters.filter((one) => one.seat !== null && !isDead(table, one));
}

/** Unless the adventure names one, it is whoever was met first. */
export function clientOf(table: PublicState): string {
  return bookAt(table)?.script.client?.split(",")[0] || (table.story?.people[0]?.name ?? "the client");
}

export const ROLES = {
  client: "who is paying",
  ghost: "what the team calls the ghost",
  fee: "the fee, as it stands",
};

function condition<T>(term: ConditionTerm<State, T>): ConditionTerm<State, T> {
  return term;
}

function aboutFoe(label: string, holds: (sighting: Sighting, state: State) => boolean): ConditionTerm<State, string> {
  return {
    label,
    schema: name,
    names: ["foes"],
    holds(state, foe) {
      const sighting = sightingCalled(state, foe);
      return sighting !== undefined && holds(sighting, state);
    },
  };
}

function knows(sighting: Sighting | undefined, fact: Fact): boolean {
  return Boolean(fact === "identity" ? sighting?.identified : sighting?.[fact]);
}

const CONDITIONS = {
  knows: condition({
    label: "Knows the ghost's",
    schema: z.enum(FACTS),
    holds: (state, fact) => knows(sightingCalled(state, undefined), fact),
  }),
  facing: aboutFoe("Face to face with", ({ manifest, room }, state) => {
    return manifest && standingBusters(state).some((one) => one.room === room);
  }),
  trapped: aboutFoe("Trapped", ({ fate }) => fate === "trapped"),
  rested: aboutFoe("Laid to rest", ({ fate }) => fate === "rested"),
  fled: aboutFoe("Lost", ({ fate }) => fate === "fled"),
  gone: aboutFoe("Rid of", ({ fate }) => fate !== null),
  severed: aboutFoe("Stopped the source of", ({ sourceStopped }) => sourceStopped),
  minutes: condition({
    label: "Minutes on the job, at least",
    schema: whole(1, 99_999),
    holds: ({ job }, least) => (job?.minutes ?? 0) >= least,
  }),
  damage: condition({
    label: "Dollars of damage, at least",
    schema: whole(1, MOST_MONEY),
    holds: ({ job }, least) => (job?.bill ?? 0) >= least,
  }),
  funds: condition({
    label: "Dollars in the bank, at least",
    schema: whole(-MOST_MONEY, MOST_MONEY),
    holds: ({ franchise }, least) => franchise.funds >= least,
  }),
  wounds: condition({
    label: "Hit points lost by somebody, at least",
    schema: whole(1, 99),
    holds: (state, least) => crewOf(state).some(({ wounds }) => wounds >= least),
  }),
  has: condition({
    label: "Somebody has the gear, skill or power",
    schema: name,
    holds: (state, wanted) =>
      standingBusters(state).some(({ gear, skills, knowledge, powers }) =>
        [gear, skills, knowledge, powers].some((all) => namesake<{ name: string }>(wanted, all)),
      ),
  }),
};

export function fillRoles(state: State): Record<keyof typeof ROLES, string> {
  const ghost = ghostCalled(state, undefined);
  const called = sightingOf(state, ghost?.id)?.name ?? ghost?.alias ?? USUAL_ALIAS;
  return { client: clientOf(state), ghost: called, fee: dollars(state.job?.fee ?? 0) };
}

export const partyOf = (table: PublicState): Member[] => crewOf(table).map(memberOf);

export const TELLER: Teller<State> = { conditions: CONDITIONS, party: partyOf, fillRoles };
