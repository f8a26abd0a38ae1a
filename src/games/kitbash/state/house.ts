import * as z from "zod";
import { id, name, whole } from "../../../engine/kit/schema.ts";
import { ATTRIBUTES } from "../catalogue/terms.ts";
import { MOST } from "./bounds.ts";
import { line } from "./texts.ts";

const panicRow = z.object({
  id,
  from: whole(1, 40),
  name,
  text: line,
  stress: whole(-5, 5),
  spreads: whole(0, 5),
  dropsWand: z.boolean(),
  losesTurn: z.boolean(),
  leavesScene: z.boolean(),
});
export type PanicRow = z.infer<typeof panicRow>;

/** Every stand-in's numbers, which the GM can edit. */
export const houseSchema = z.object({
  making: z.object({
    attributeDice: whole(4, 4 * MOST.attribute),
    lowest: whole(0, MOST.attribute),
    highest: whole(1, MOST.attribute),
    signatureDice: whole(0, MOST.skill),
    additionalDice: whole(0, MOST.skill),
    additionalSkills: whole(0, MOST.skills - 1),
    bumps: whole(1, MOST.bumps),
    cool: whole(0, MOST.cool),
  }),
  stress: z.object({ perScare: whole(0, 5), clearedAfterJob: whole(0, MOST.stress), coolToCancelPanic: whole(0, 5) }),
  harm: z.object({ bumpsPerSuccess: whole(0, 5), outAtNoBumps: z.boolean(), beamsStray: z.boolean() }),
  lassoEnds: z.object({
    onOtherAction: z.boolean(),
    onHit: z.boolean(),
    onPanic: z.boolean(),
    onFailedTrap: z.boolean(),
  }),
  funds: z.object({ equipment: z.enum(ATTRIBUTES), capital: z.enum(ATTRIBUTES) }),
  job: z.object({
    winsToTalkDown: whole(1, 9),
    pkeDrained: whole(0, 9),
    dicePerClue: whole(0, 3),
    percentForDissipating: whole(0, 100),
    dollarsPerDamage: whole(0, 10_000),
  }),
  panic: z.array(panicRow).max(20),
});
export type House = z.infer<typeof houseSchema>;

function row(from: number, name: string, text: string, effects: Partial<PanicRow>): PanicRow {
  const calm = { stress: 0, spreads: 0, dropsWand: false, losesTurn: false, leavesScene: false };
  return { id: `panic-${from}`, from, name, text, ...calm, ...effects };
}

export const HOUSE: House = {
  making: {
    attributeDice: 12,
    lowest: 1,
    highest: 5,
    signatureDice: 2,
    additionalDice: 1,
    additionalSkills: 2,
    bumps: 6,
    cool: 3,
  },
  stress: { perScare: 1, clearedAfterJob: MOST.stress, coolToCancelPanic: 1 },
  harm: { bumpsPerSuccess: 1, outAtNoBumps: true, beamsStray: true },
  lassoEnds: { onOtherAction: true, onHit: true, onPanic: true, onFailedTrap: true },
  funds: { equipment: "technology", capital: "contact" },
  job: { winsToTalkDown: 2, pkeDrained: 2, dicePerClue: 1, percentForDissipating: 50, dollarsPerDamage: 100 },
  panic: [
    row(7, "The jitters", "Teeth chatter loudly enough to register on the meter.", { stress: 1 }),
    row(8, "Catching jitters", "Out comes a list of everything that could go wrong. It is a good list.", {
      stress: 1,
      spreads: 1,
    }),
    row(9, "Butterfingers", "The wand leaps from both hands like wet soap.", { dropsWand: true }),
    row(10, "Frozen", "Not a muscle moves, apart from one eyelid.", { losesTurn: true }),
    row(11, "Hiding", "There is a potted plant. It is much too small, but it will have to do.", {
      stress: -1,
      losesTurn: true,
      dropsWand: true,
    }),
    row(12, "Screaming", "One long, pure note. Dogs answer from three streets away.", { losesTurn: true, spreads: 1 }),
    row(13, "Running in circles", "Arms up, knees high, no destination.", {
      losesTurn: true,
      dropsWand: true,
      spreads: 1,
    }),
    row(14, "Running for it", "Somebody really ought to check on the parking meter.", { leavesScene: true }),
    row(15, "Fainting", "A polite little sigh, then the floor.", { leavesScene: true, spreads: 1 }),
  ],
};
