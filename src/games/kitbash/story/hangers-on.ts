import type { Die } from "../../../dice/die.ts";
import { oneOf } from "../../../engine/chance.ts";
import type { Look } from "../catalogue/terms.ts";
import { type GhostSheet, ghostSheet } from "../sheets/schemas.ts";
import type { SeenJob } from "../view/view.ts";

/** Its name, its drawing, how it arrives, its one attack, and what that looks like. */
export const HANGERS_ON: readonly [string, Look, string, string, string][] = [
  [
    "The Mop",
    "mop",
    "A mop steps out of its bucket and bars the way.",
    "Wet Slap",
    "It twirls once and lets you have the damp end.",
  ],
  [
    "The Coat Stand",
    "coat stand",
    "A coat stand puts on two of its coats and squares up to you.",
    "Hook",
    "It leads with the umbrella.",
  ],
  [
    "The Extinguisher",
    "extinguisher",
    "A fire extinguisher unhooks itself from the wall and hisses.",
    "Foam",
    "It has decided that you are a fire.",
  ],
  [
    "The Swivel Chair",
    "chair",
    "An office chair rolls round the corner, turns slowly, and sees you.",
    "Ram",
    "It backs up the whole length of the corridor.",
  ],
  [
    "The Lost Property",
    "box",
    "Forty odd gloves and a scarf climb out of a box together.",
    "Tangle",
    "The scarf goes for the ankles.",
  ],
  [
    "The Tea Trolley",
    "trolley",
    "A tea trolley blocks the passage, its urn coming to the boil.",
    "Saucers",
    "It deals the crockery like cards.",
  ],
  [
    "The Dust Sheet",
    "sheet",
    "A dust sheet rises with two holes in it. It is almost insulting.",
    "Smother",
    "It billows up to the ceiling and drops.",
  ],
  [
    "The Floor Polisher",
    "polisher",
    "Somewhere ahead a floor polisher starts up, unplugged.",
    "Buff",
    "It comes on in widening circles.",
  ],
];

export const HANGER_ON = {
  designation: "Stirred up by something bigger",
  class: 1,
  description: "Animated Object",
  intensity: "Mass",
  solid: true,
  temper: "shy",
  motive: "It is only doing what the bigger ghost's PKE tells it to.",
};

/** A small thing that the job's ghost has woken, met on the way in. */
export function drawHangerOn(die: Die, job: SeenJob, crew: number): { sheet: GhostSheet; words: string } {
  const [name, look, arrival, attack, text] = oneOf(die, HANGERS_ON);
  const sheet = ghostSheet.parse({
    ...HANGER_ON,
    case: job.title,
    client: job.client,
    name,
    look,
    pke: Math.min(6, crew + 1),
    ectoplasm: Math.min(2, crew),
    abilities: [{ name: attack, dice: 5, text }],
  });
  return { sheet, words: `You head in. ${arrival} This is not your ghost, only something that it has woken.` };
}
