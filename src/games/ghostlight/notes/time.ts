import { notesOn } from "../../../engine/notes.ts";

export const TIME_NOTES = notesOn("Time", {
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
