import { notesOn } from "../../../engine/notes.ts";

export const COURSE_NOTES = notesOn("Adventures", {
  course: [
    "An adventure's scenes",
    "stand-in",
    "Its places are played in order, and the spotlight goes round the ghosts. Overcoming any one of a scene's obstacles wins it, and finds its clues. The automated GM allows two tries in all, and ten rounds of a fight.",
  ],
  "last-reach": [
    "The last reach",
    "stand-in",
    "Most adventures end with a reach into the World for each ghost, which fulfils its Drive. With enough clues it takes quiet dialogue, with half as many a clear form, and otherwise force. A first miss breeds a chimera in the Ego, and there is one more night.",
  ],
  recovery: [
    "Rest and help",
    "stand-in",
    "The automated GM brings back a trapped ghost that cannot pay, with 1 Integrity and at least 1 Vitality. A week passes between its stories. Before that, every trapped ghost is brought back, and a loose chimera that a story left in an Ego goes.",
  ],
  "story-effects": [
    "What a story gives and takes",
    "stand-in",
    "A choice, a clue or a clock may cost a ghost Integrity, Will or Vitality, or give some back. It never gives more than the ghost can hold.",
  ],
});
