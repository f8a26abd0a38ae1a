import { notesOn } from "../../../engine/notes.ts";

export const DICE_NOTES = notesOn("Dice", {
  contest: [
    "Contests",
    "printed",
    "Each side rolls 2d6 and adds its stat and modifiers. The higher total wins.",
    "core",
  ],
  circumstances: [
    "Circumstances",
    "printed",
    "Whatever in the fiction helps or hinders, as the wind might, is added to the roll as one number that the GM allows.",
  ],
  obstacle: [
    "Obstacles",
    "printed",
    "An obstacle's difficulty is a stat, and rolls as a rival would. A win by more than 7 was never in doubt.",
  ],
  ties: ["Ties", "ruling", "Where no rule says otherwise, a tie makes no progress and does no damage."],
  criticals: [
    "Criticals",
    "ruling",
    "A total under the opposing stat is a critical failure. One 12 or more over it is a critical success. A round of a fight has neither.",
    "core",
  ],
  naturals: [
    "Natural 2 and 12",
    "ruling",
    "If the table likes, two sixes always win and two ones always lose. When both sides roll the same one, the totals decide. In a round of a fight, two ones neither hit nor get away.",
  ],
  difficulties: ["A scale of difficulty", "stand-in", "Easy is 4, standard 7, hard 9 and extreme 11."],
  "failure-damage": [
    "The cost of failure",
    "printed",
    "Failing costs Integrity by Ethos + difficulty: 1 at 7, 2 at 11, 3 at 14, and 1 more for each further 2.",
    "core",
  ],
  "where-failure-costs": [
    "Where failure costs",
    "ruling",
    "Only a roll against a difficulty in the Id does, since nothing else has both. The GM may waive it.",
  ],
  will: ["Spending Will", "printed", "Spend 1 Will to add all the Will that you had to one roll.", "core"],
  channel: [
    "Channelling",
    "printed",
    "Pour ranks of other Emotions into a roll, one for one. They colour the act, and stay spent until restored.",
    "core",
  ],
  stimuli: ["Stimuli", "printed", "Each Stimulus that is present adds 1 to its Emotion.", "core"],
  "stray-stimulus": [
    "A stray Stimulus",
    "printed",
    "A Stimulus of an Emotion that you are not using pulls at you, whatever you roll. The GM may let it colour the act, count it among the circumstances, or have it derail you.",
  ],
});
