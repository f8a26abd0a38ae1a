import * as z from "zod";
import type { ConditionTerm } from "../../../adventure/dialect.ts";
import { keyOf, whole } from "../../../engine/kit/schema.ts";
import { INSIGHTS, STATUSES, TEMPERS } from "../catalogue/terms.ts";
import { MOST } from "../state/bounds.ts";
import type { State } from "../state/schema.ts";
import { quarryOf, standingBusters } from "../view/lookups.ts";

function condition<T>(
  label: string,
  schema: z.ZodType<T>,
  holds: (state: State, value: T) => boolean,
): ConditionTerm<State, T> {
  return { label, schema, holds };
}

function atLeast(
  label: string,
  most: number,
  count: (state: State) => number | undefined,
): ConditionTerm<State, number> {
  return condition(`${label}, at least`, whole(1, most), (state, least) => (count(state) ?? 0) >= least);
}

/** What an adventure may ask about how things stand. */
export const CONDITIONS = {
  crew: atLeast("Busters in the scene", MOST.busters, (state) => standingBusters(state).length),
  stress: atLeast("Somebody's Stress", MOST.stress, (state) =>
    Math.max(0, ...standingBusters(state).map(({ stress }) => stress)),
  ),
  cash: atLeast("Cash", MOST.money, ({ franchise }) => franchise.cash),
  time: atLeast("Time for leads", MOST.time, ({ job }) => job?.time),
  damage: atLeast("Damage on the bill", MOST.damage, ({ job }) => job?.damage),
  edge: atLeast("The crew's edge", MOST.edge, ({ job }) => job?.edge),
  gained: condition("The crew has gained", z.enum(INSIGHTS), ({ job }, insight) => !!job?.insights.includes(insight)),
  ghost: condition("The job's ghost is", keyOf(STATUSES), (state, status) => quarryOf(state)?.status === status),
  listens: condition("The job's ghost listens", z.boolean(), (state, does) => !!quarryOf(state)?.listens === does),
  temper: condition("The job's ghost's temper", z.enum(TEMPERS), (state, temper) => quarryOf(state)?.temper === temper),
};
