import { notesOn } from "../../../engine/notes.ts";

export const REALM_NOTES = notesOn("Ego, Id and World", {
  id: [
    "The Id",
    "printed",
    "The ghosts' shared country lies over the World like a mask. Its Logos is where the World juts through, and only reaching into the World can change that.",
  ],
  pathos: [
    "Pathos and Ethos",
    "printed",
    "A place's Pathos, which may be as low as −6, adds to a matching Emotion. Its Ethos, from −3 to 9, is taken off rolls against the Id.",
    "core",
  ],
  kinship: [
    "Matching a Pathos",
    "ruling",
    "The matching rank that helps most is added, and so is the one that hinders most. Equal names match; the GM rules once on any other pair.",
  ],
  "world-pathos": [
    "Pathos in the World",
    "ruling",
    "A place's Pathos helps in the World too, and its Ethos does not hinder there. A table may use the glossary's flat −3 instead.",
  ],
  folds: ["Folds", "printed", "What enough ghosts remember stays in the Id after the World has lost it."],
  corpus: [
    "Corpus",
    "ruling",
    "The World's solidity is 7, or the glossary's 9 if the table prefers. A place may have its own. The solidity of a well-shared Id is its Ethos.",
  ],
  viewing: [
    "Viewing",
    "printed",
    "Roll Will against Corpus to see the World clearly. You only watch, and can still act in the Id.",
  ],
  reach: [
    "Reaching into the World",
    "printed",
    "Spend 1 Will and roll Intensity against Corpus. If you get through, roll an Emotion for the effect.",
    "core",
  ],
  "world-effects": [
    "Effects in the World",
    "stand-in",
    "A whisper is difficulty 5, quiet dialogue the printed 7, a clear form or small push 9, force 11 and violence 14. The GM may cap them, and says when a long effect needs more Will.",
  ],
  "brief-effects": [
    "Brief effects",
    "ruling",
    "A few seconds lowers the difficulty by 1, and an instant by 2. The Will is still spent.",
  ],
  resonance: [
    "Resonance",
    "printed",
    "A place that mattered in life gives a pool to share between the two rolls, afresh for each action.",
  ],
  "resonance-touch": [
    "Touching things",
    "printed",
    "Resonance helps the Emotion to move a thing only if it was there in the ghost's life.",
  ],
  "resonance-scale": [
    "How much Resonance",
    "stand-in",
    "A familiar place gives 1, an important one 3, home 5 and the place of death 7.",
  ],
  ego: [
    "The Ego",
    "printed",
    "Each ghost has a private realm made of its past. Every sunrise and sunset spent there costs 1 Integrity.",
  ],
  "ego-toll": [
    "The Ego's toll",
    "ruling",
    "The Integrity is lost before the restoration point is spent, so a ghost on 1 is trapped. Nothing heals at 0.",
  ],
  trapped: [
    "Trapped",
    "printed",
    "At Integrity 0 you are shut in your Ego until you give up 1 Vitality, 1 Intensity or 2 ranks for good.",
    "core",
  ],
  "leaving-ego": [
    "Leaving the Ego",
    "stand-in",
    "The thinner a ghost, the more its Ego clings. Under Vitality 3, it comes out only by winning a roll of Vitality against 3, with one try a scene.",
  ],
  "no-vitality": ["Vitality 0", "ruling", "The ghost is trapped until the GM restores some."],
  "other-ego": [
    "Another's Ego",
    "ruling",
    "Go in by invitation, or spend 1 Will and beat the host's Intensity. Inside you roll the host's Emotions, and cannot channel them.",
  ],
  presence: [
    "How things form",
    "printed",
    "A thing firms up in the Id over an hour, a day, a week, a month, a season and a year, when it becomes Logos. A Human is a step ahead, another if emotional, and another if related.",
  ],
  fading: [
    "How things fade",
    "printed",
    "Moved, a thing drops a step. Taken away, it drops two and fades in half that step's time. Destroyed, it drops three and fades in a third.",
  ],
  maintaining: [
    "Renewing a thing",
    "stand-in",
    "An Emotion against difficulty 5 starts its fading over. Each success makes the next 1 harder.",
  ],
  keeping: [
    "Keeping a thing",
    "printed",
    "A thing does not fade while a ghost locks 1 Will in it, or follows it to where it was taken. Locked Will does not refill.",
  ],
});
