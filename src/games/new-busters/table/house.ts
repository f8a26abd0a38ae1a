import * as z from "zod";
import type { Form } from "../../../engine/fields.ts";
import { namesOf } from "../catalogue/entries.ts";
import { ATTRIBUTES } from "../catalogue/skills.ts";
import { TRAITS, type TraitName } from "../catalogue/talents.ts";
import { RESULTS } from "./effect-kinds.ts";
import { id, line, MOST_RATING, name, whole } from "./shapes.ts";

export const optionsSchema = z.object({
  declarations: z.boolean(),
  traits: z.boolean(),
  containing: z.enum(["dodge", "power"]),
  holding: z.enum(["brawn", "power"]),
  trap: z.enum(["both", "throw", "close"]),
  element: z.enum(["mental", "physical"]),
});
export type Options = z.infer<typeof optionsSchema>;

export const options: Form<Options> = {
  declarations: {
    type: "toggle",
    label: "Declare actions, slowest first",
    hint: "Turn it off for quicker fights.",
    rule: "declaring",
    initial: true,
  },
  traits: { type: "toggle", label: "Merits and flaws have effects", rule: "traits", initial: true },
  containing: {
    type: "pick",
    label: "A stream is resisted by",
    rule: "containing",
    initial: "dodge",
    choices: [
      { value: "dodge", label: "The ghost's dodge" },
      { value: "power", label: "The ghost's Power" },
    ],
  },
  holding: {
    type: "pick",
    label: "A held ghost strains against",
    rule: "holding",
    advanced: true,
    initial: "brawn",
    choices: [
      { value: "brawn", label: "The best holder's Brawn" },
      { value: "power", label: "Its own Power" },
    ],
  },
  trap: {
    type: "pick",
    label: "A trap needs",
    rule: "trapping",
    initial: "both",
    choices: [
      { value: "both", label: "A throw, then closing" },
      { value: "throw", label: "Only the throw" },
      { value: "close", label: "Only the closing" },
    ],
  },
  element: {
    type: "pick",
    label: "A ghost's element does",
    rule: "create-control-element",
    advanced: true,
    initial: "mental",
    choices: [
      { value: "mental", label: "Mental damage" },
      { value: "physical", label: "Physical damage" },
    ],
  },
};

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
  traits: z.record(z.enum(namesOf(TRAITS)), whole(0, 100)),
});
export type House = z.infer<typeof houseSchema>;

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
  traits: Object.fromEntries(namesOf(TRAITS).map((one) => [one, TRAITS[one].amount])) as Record<TraitName, number>,
};

export const CUSTOM_KINDS = {
  skill: "Active skill",
  item: "Equipment, for points",
  goods: "Goods, for cash",
  power: "Mystic power",
  "ghost-power": "Ghost power",
  room: "Headquarters room",
};

/** Something that the GM has added to a catalogue. */
export const additionSchema = z.object({
  kind: z.enum(namesOf(CUSTOM_KINDS)),
  name,
  text: line.default(""),
  cost: whole(0, 1_000_000).default(0),
  link: z.enum(namesOf(ATTRIBUTES)).default("brains"),
  tn: whole(2, 20).default(4),
  result: z.enum(namesOf(RESULTS)).default("told"),
  /** What an item adds to a test that uses it. */
  dice: whole(0, 12).default(0),
});
export type Addition = z.infer<typeof additionSchema>;
export const customSchema = additionSchema.extend({ id });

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
