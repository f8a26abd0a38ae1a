import { notesOn } from "../../../engine/notes.ts";

export const FIGHT_NOTES = notesOn("Fights", {
  fight: [
    "A round",
    "printed",
    "All declare and roll an Emotion. An attack suffers its target's Will. The highest roll lands, with any that tie it, for 1 Integrity.",
    "core",
  ],
  defence: [
    "Defence",
    "printed",
    "Defending adds 3, and a win or a tie cancels the attacks on you. Made of the Id it suffers Ethos, and made of another's Ego, their Will.",
    "core",
  ],
  defenders: [
    "Several defenders",
    "ruling",
    "Each cancels the attacks on it that it matches or beats, and the highest attacker left wins.",
  ],
  "ganging-up": [
    "Ganging up",
    "printed",
    "When one who is not defending has three attackers and all of them outroll it, the hit does 2. Five do 3, and so on.",
  ],
  "effect-damage": [
    "Effects in a fight",
    "ruling",
    "An effect in the Id suffers Ethos, and one on an Ego suffers Will. The GM sets the damage: by default, the cost of failure at Ethos + the Emotion's rank, and at least 1.",
  ],
  fleeing: [
    "Fleeing",
    "ruling",
    "Flee through the Id, into your Ego, or by a Will roll into the World. It works unless you are hit that round, and an attack that you outroll cannot hit you. There is no other way out while something means you harm, or after a round in which you attacked or were attacked.",
  ],
  pursuit: [
    "Pursuit",
    "ruling",
    "Chase through the Id with a contest of Emotions, into the World with a Will roll, or into an Ego by entering it.",
  ],
  "chimera-guard": [
    "Attacking a chimera",
    "ruling",
    "It has no Will, so there is no penalty. A table may use its Intensity.",
  ],
});
