import { notesOn } from "../../../engine/notes.ts";

export const DICE = notesOn("Dice", {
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

export const GHOSTS = notesOn("A ghost", {
  making: [
    "Making a ghost",
    "printed",
    "Start from why it stayed. Spend 12 points on Emotions, a point a rank; one at 4 to 6, a couple at 2 or 3 and a 1 or two is a good mix. Then name Stimuli, a Drive and an Ego.",
  ],
  emotions: [
    "Emotions",
    "printed",
    "A ghost does everything with an Emotion. Any gut feeling or cast of mind may be one, and the GM says what fits.",
    "core",
  ],
  objects: [
    "Objects and Actions",
    "printed",
    "If the table likes, points may go to a thing or a deed. These count for Intensity but not for Vitality.",
  ],
  stats: [
    "The four stats",
    "printed",
    "Intensity is the highest rank. Vitality counts the Emotions, but those under half Intensity can make up only half of it. Will starts at Intensity, and Integrity at Vitality.",
  ],
  temper: [
    "Loners and mixers",
    "printed",
    "A ghost with twice as much Intensity as Vitality grates on others and does badly in crowds. One with twice as much Vitality mixes well, and mostly watches the World.",
  ],
  "stimuli-count": [
    "How many Stimuli",
    "printed",
    "An Emotion has 1 at rank 3, 2 at 5, 3 at 7 and so on. Place 2 more anywhere.",
  ],
  "lesser-emotions": [
    "Lesser Emotions",
    "printed",
    "An Emotion under half Intensity is tinted by the strongest, and any that is under Intensity does worse against the World.",
  ],
  "lesser-penalty": ["A lesser Emotion in the World", "stand-in", "It takes 1 off the roll for the effect."],
  drives: [
    "Drives",
    "printed",
    "A Drive is as strong as its Emotion, less 1 for each other Drive. One under 1 does not count.",
  ],
  "drive-call": [
    "Calling on a Drive",
    "printed",
    "In a scene that directly serves a Drive, add it to every roll towards it. Then lose 1 Vitality for good.",
    "core",
  ],
  "last-minutes": [
    "The last minutes",
    "printed",
    "With every Drive fulfilled and no new one, Emotions and Intensity double for 3 minutes a point of Vitality. Then the ghost ends.",
    "core",
  ],
  endings: [
    "Endings",
    "printed",
    "A ghost cannot be killed. It ends by fulfilment (Compleo ipse), by letting go (Inanio ipse) or when Death takes it.",
  ],
  secrets: [
    "What is secret",
    "ruling",
    "Anybody can tell which Emotions a ghost or being has. Its numbers, the inside of its Ego and unexplored places are secret.",
  ],
});

export const TIME = notesOn("Time", {
  scenes: [
    "Scenes",
    "ruling",
    "A scene lasts until the GM sets another or lets time pass. Its Stimuli and obstacles end with it.",
  ],
  splitting: [
    "Splitting the party",
    "ruling",
    "The GM sets a scene for some of the ghosts. The others' scene waits as it stands until the GM cuts back to it, and ends for a ghost only when that ghost goes to another or time passes.",
  ],
  restoration: [
    "Sunrise and sunset",
    "printed",
    "Each restores 1 Integrity or 1 spent rank. Will refills after one of each.",
    "core",
  ],
  "will-refill": [
    "Where Will refills",
    "ruling",
    "Anywhere, at the second turn of the sun after it ran short. A table may allow it only in the Ego.",
  ],
  "lasting-damage": [
    "Lasting damage",
    "printed",
    "Lost ranks, Vitality and Intensity come back only through the story. Time in the Ego may also shift Emotions.",
  ],
  moon: [
    "The moon",
    "printed",
    "A whole moon with no step towards a Drive costs 1 Vitality. A ghost with no Drive has none to neglect.",
    "core",
  ],
});
