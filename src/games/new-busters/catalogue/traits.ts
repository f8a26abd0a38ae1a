import { fillTemplate } from "../../../engine/kit/narration.ts";
import { catalogueOf } from "./entries.ts";

export interface Trait {
  flaw?: boolean;
  /** What it may be taken at. Each step up gives `amount` again. */
  points: readonly number[];
  /** The size of its effect, which the GM can change. `{amount}` in the text stands for it. */
  amount: number;
  text: string;
}

// biome-ignore format: a table
export const TRAITS = catalogueOf<Trait>()({
  Genius: { points: [4], amount: 2, text: "+{amount} dice on knowledge skills." },
  "Hot Shot": { points: [2], amount: 1, text: "+{amount} to the dice of one weapon skill." },
  "Acute Sense": { points: [2], amount: 2, text: "+{amount} dice to notice things with one sense." },
  "Bargain Boy/Girl": { points: [4], amount: 25, text: "{amount}% off whatever is bought with cash." },
  "Danger Sense": { points: [2], amount: 1, text: "A warning when you and a hidden ghost come to share a room." },
  "Fast Reader": { points: [2], amount: 2, text: "Reads {amount} times as fast." },
  "Guardian Angel": { points: [6], amount: 1, text: "Once a job, a killing blow leaves you at 0." },
  Huge: { points: [2, 4, 6], amount: 5, text: "+{amount} hit points for every 2 points." },
  "Power Buffer": { points: [2, 4, 6], amount: 1, text: "+{amount} to power points for every 2 points." },
  Unshakeable: { points: [3], amount: 1, text: "Each loss of Cool is {amount} less." },
  Sexy: { points: [2], amount: 2, text: "+{amount} dice to charm." },
  Ignorant: { flaw: true, points: [2], amount: 1, text: "+{amount} TN on knowledge skills." },
  "Old Injury": { flaw: true, points: [2], amount: 1, text: "+{amount} TN on Athletics." },
  Addiction: { flaw: true, points: [2, 4, 6], amount: 1, text: "Some hours into a job you are deprived: −{amount} to your dice for every 2 points, until you slip away to indulge." },
  Blind: { flaw: true, points: [5], amount: 4, text: "No tests of sight, and +{amount} TN at range." },
  "Color Blind": { flaw: true, points: [2], amount: 1, text: "Cannot read the colours of auras or heat." },
  "Criminal Record": { flaw: true, points: [2], amount: 2, text: "+{amount} TN with officials." },
  Deaf: { flaw: true, points: [3], amount: 1, text: "No tests of hearing, and no radios." },
  "Dogged by Fringe Media": { flaw: true, points: [3], amount: 1, text: "A reporter tails you to each job: one more bystander for the ghost, and for your stream." },
  Nightmares: { flaw: true, points: [2], amount: 3, text: "Starts each job {amount} Cool points down." },
  "Shaky Hands": { flaw: true, points: [3], amount: 1, text: "+{amount} TN to aim, and on fine work." },
  "Slow Learner": { flaw: true, points: [3], amount: 1, text: "Everything costs {amount} more experience." },
});
export type TraitName = keyof typeof TRAITS;

export function traitText(name: TraitName, amount: number = TRAITS[name].amount): string {
  return fillTemplate(TRAITS[name].text, { amount: String(amount) });
}
