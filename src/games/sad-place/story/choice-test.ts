import * as z from "zod";
import type { TestRules } from "../../../adventure/dialect.ts";
import { keyOf } from "../../../engine/kit/schema.ts";
import { forecast, type Outcomes } from "../../../engine/odds.ts";
import { keysOf } from "../../../engine/records.ts";
import { rollToHaunt } from "../actions/haunt.ts";
import { WAYS } from "../catalogue/ways.ts";
import { RESULTS, rollHaunting } from "../checks.ts";
import type { State } from "../state/schema.ts";
import type { View } from "../view/view.ts";

export const testSchema = z.object({ way: keyOf(WAYS), needs: z.enum(["faint", "brief", "full"]).default("brief") });

const HOW_HARD = { faint: "an easy", brief: "a hard", full: "a very hard" } as const;

const WORST_FIRST: readonly string[] = keysOf(RESULTS);

const OUTCOMES: Outcomes<"failure" | "success"> = {
  failure: { label: "It fails", tone: "poor" },
  success: { label: "It works", tone: "good" },
};

function isEnough(result: string, needs: string): boolean {
  return WORST_FIRST.indexOf(result) >= WORST_FIRST.indexOf(needs);
}

/** A whole haunting. Its picks follow the choice's result. */
export const test: Omit<TestRules<State, View, z.infer<typeof testSchema>>, "schema"> = {
  describe: ({ way, needs }) => `${WAYS[way].hint}: ${HOW_HARD[needs]} roll`,
  odds: ({ view }, { needs }) =>
    forecast(function* () {
      return isEnough(yield* rollHaunting(view.pending, view.options), needs) ? "success" : "failure";
    }, OUTCOMES),
  *run(play, { way, needs }) {
    const result = yield* rollToHaunt(play, way);
    play.state.unpicked = { way, result };
    return isEnough(result, needs);
  },
};
