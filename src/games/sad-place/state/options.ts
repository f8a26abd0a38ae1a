import { pickOf } from "../../../engine/kit/fields.ts";
import type { OptionsOf } from "../../../engine/kit/schema.ts";

export const OPTIONS = {
  rerolls: pickOf("Rerolls", { flat: "Always +2", adding: "+2, then +4, then +6" }, { rule: "reroll-flat" }),
  pending: pickOf(
    "A pending ±2",
    { first: "First die only", lasting: "Lasts through rerolls" },
    { rule: "pending-spent" },
  ),
  endings: pickOf(
    "Check for an ending",
    { action: "After the whole action", pick: "After each pick" },
    { rule: "ending-when" },
  ),
};

export type Options = OptionsOf<typeof OPTIONS>;
