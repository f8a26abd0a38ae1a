import * as z from "zod";
import type { TestRules } from "../../../adventure/dialect.ts";
import { keyOf } from "../../../engine/kit/schema.ts";
import { keysOf } from "../../../engine/records.ts";
import { rollToHaunt } from "../actions/haunt.ts";
import { WAYS } from "../catalogue/ways.ts";
import { hauntingOdds, RESULTS } from "../checks.ts";
import type { State } from "../state/schema.ts";
import type { View } from "../view.ts";

const schema = z.object({ way: keyOf(WAYS), needs: z.enum(["faint", "brief", "full"]).default("brief") });

const WORST_FIRST: readonly string[] = keysOf(RESULTS);

function isEnough(result: string, needs: string): boolean {
  return WORST_FIRST.indexOf(result) >= WORST_FIRST.indexOf(needs);
}

/** A whole haunting. Its picks follow the choice's result. */
export const test: TestRules<State, View, z.infer<typeof schema>> = {
  schema,
  describe: ({ way, needs }) => `${WAYS[way].label}, ${RESULTS[needs].label}${needs === "full" ? "" : " or better"}`,
  odds({ view }, { needs }) {
    const chances = hauntingOdds(view.pending, view.options).chances.map((chance) => {
      if (chance.tone === "bad" || chance.tone === "good") return chance;
      return { ...chance, tone: isEnough(chance.outcome, needs) ? ("fair" as const) : ("poor" as const) };
    });
    return { chances };
  },
  *run(play, { way, needs }) {
    const result = yield* rollToHaunt(play, way);
    play.state.unpicked = { way, result };
    return isEnough(result, needs);
  },
};
