import * as z from "zod";
import { pickOf, toggleField } from "../../../engine/kit/fields.ts";
import { keyOf, type OptionsOf, whole } from "../../../engine/kit/schema.ts";
import { keysOf } from "../../../engine/records.ts";
import { MOST_RATING } from "../catalogue/limits.ts";
import { TRAITS, type TraitName } from "../catalogue/traits.ts";
import type { Addition } from "../sheets/parts.ts";

export const options = {
  declarations: toggleField("Declare actions, slowest first", {
    hint: "Turn it off for quicker fights.",
    rule: "declaring",
    initial: true,
  }),
  traits: toggleField("Merits and flaws have effects", { rule: "traits", initial: true }),
  containing: pickOf(
    "A stream is resisted by",
    { dodge: "The ghost's dodge", power: "The ghost's Power" },
    { rule: "containing" },
  ),
  holding: pickOf(
    "A held ghost strains against",
    { brawn: "The best holder's Brawn", power: "Its own Power" },
    { rule: "holding", advanced: true },
  ),
  trap: pickOf(
    "A trap needs",
    { both: "A throw, then closing", throw: "Only the throw", close: "Only the closing" },
    { rule: "trapping" },
  ),
  element: pickOf(
    "A ghost's element does",
    { mental: "Mental damage", physical: "Physical damage" },
    { rule: "create-control-element", advanced: true },
  ),
};
export type Options = OptionsOf<typeof options>;

const dollars = whole(0, 1_000_000);

export const houseSchema = z.object({
  highestSkill: whole(1, MOST_RATING),
  meritPoints: whole(0, 60),
  nightHitPointsPerBody: whole(0, 20),
  nightPercent: whole(0, 100),
  concealTn: whole(2, 20),
  /** 0 leaves these as they are: opposed by Will, or needing no roll. */
  confuseTn: whole(0, 20),
  dreamTn: whole(0, 20),
  animalsTn: whole(0, 20),
  moodTn: whole(2, 20),
  powerPerMoodStep: whole(1, 20),
  darkTn: whole(0, 8),
  /** 0 lets Body soak nothing. */
  soakTn: whole(0, 20),
  hoursUntilDeprived: whole(1, 48),
  dollarsPerDamage: dollars,
  wagePercent: whole(0, 100),
  monthlyPerBox: dollars,
  foreignSupplies: dollars,
  traits: z.record(keyOf(TRAITS), whole(0, 100)),
});
type House = z.infer<typeof houseSchema>;

export const HOUSE: House = {
  highestSkill: 6,
  meritPoints: 10,
  nightHitPointsPerBody: 1,
  nightPercent: 100,
  concealTn: 4,
  confuseTn: 0,
  dreamTn: 0,
  animalsTn: 0,
  moodTn: 6,
  powerPerMoodStep: 3,
  darkTn: 2,
  soakTn: 4,
  hoursUntilDeprived: 2,
  dollarsPerDamage: 25,
  wagePercent: 10,
  monthlyPerBox: 50,
  foreignSupplies: 40,
  traits: Object.fromEntries(keysOf(TRAITS).map((one) => [one, TRAITS[one].amount])) as Record<TraitName, number>,
};

/** What a table has agreed, as far as it bears on a sheet. */
export interface Terms {
  options: Pick<Options, "traits">;
  house: House;
  customs: readonly Addition[];
}

export const USUAL_TERMS: Terms = { options: { traits: true }, house: HOUSE, customs: [] };

export function customsOf({ customs }: Terms, kind: Addition["kind"]): Addition[] {
  return customs.filter((custom) => custom.kind === kind);
}

export function addedEntry({ customs }: Terms, kind: Addition["kind"], name: string): Addition | undefined {
  return customs.find((custom) => custom.kind === kind && custom.name === name);
}
