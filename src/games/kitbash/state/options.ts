import { pickOf, toggleField } from "../../../engine/kit/fields.ts";
import type { OptionsOf } from "../../../engine/kit/schema.ts";

export const OPTIONS = {
  trapDice: pickOf(
    "Who rolls for a trap",
    { team: "The trapper and everyone with a lasso", trapper: "The trapper alone" },
    { rule: "team-trap" },
  ),
  lassoFirst: pickOf(
    "A trap needs a lasso",
    { another: "Held by another buster", anyone: "Held by anyone", no: "No" },
    { rule: "lasso-first" },
  ),
  captureDrains: toggleField("Capture Streams drain PKE", { rule: "capture-drain" }),
  pkeOverflows: toggleField("PKE can pass its starting value", { rule: "pke-limit" }),
  onlySpentReturns: toggleField("Only spent PKE comes back", { rule: "pke-limit" }),
};
export type Options = OptionsOf<typeof OPTIONS>;
