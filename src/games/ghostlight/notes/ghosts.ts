import { notesOn } from "../../../engine/notes.ts";

export const GHOST_NOTES = notesOn("A ghost", {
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
