import { notesOn } from "../../../engine/notes.ts";

export const BEING_NOTES = notesOn("Chimeras and others", {
  chimera: [
    "Chimeras",
    "printed",
    "A wish or a dread that has come alive, and feeds on ghosts. Its Intensity is its top Emotion and its Integrity their sum. At 0 it is destroyed.",
  ],
  "chimera-fading": [
    "A chimera fades",
    "stand-in",
    "It loses a rank of its top Emotion each week, unless it is an artifact or is living off an Ego.",
  ],
  infesting: [
    "A chimera in the Ego",
    "printed",
    "It can follow a ghost in, or be bred there by a near miss at a Drive. It lives off the Ego, and half its Intensity comes off all that ghost's rolls.",
  ],
  "bound-in-ego": [
    "A bound chimera in the Ego",
    "ruling",
    "It is fastened to its ghost, so it goes into any Ego that the ghost does. Unless it is an artifact, the owner of that Ego has the penalty, rounded down, while it is there.",
  ],
  breeding: ["A near miss's chimera", "stand-in", "It has half the Drive's Emotion, at least 2, and Despair 1."],
  expelling: [
    "Expelling",
    "stand-in",
    "Win a contest of Intensity. After a failure or a tie, wait for the next scene.",
  ],
  "forced-binding": [
    "Binding by force",
    "printed",
    "Spend 1 Will and beat a chimera's Integrity with your Intensity. Holding it costs 1 Intensity and 1 Will.",
    "core",
  ],
  escaping: [
    "Breaking away",
    "stand-in",
    "At each sunrise a forced chimera escapes if it wins a contest of Intensity.",
  ],
  symbiosis: [
    "Binding by consent",
    "printed",
    "Offer an Emotion. If the chimera accepts, that Emotion is 1 lower while it stays, and it may help unasked.",
  ],
  "chimera-use": [
    "Drawing on a chimera",
    "printed",
    "Match or beat its Intensity with your Will, and it channels an Emotion into your roll, losing as much Integrity. It regains 1 at each sunrise and sunset.",
  ],
  unbinding: [
    "Unbinding",
    "printed",
    "It comes loose on losing half the Integrity that it was bound with, on going past its Intensity squared in metres, or when another ghost beats the holder's Intensity.",
  ],
  feeding: [
    "Feeding",
    "stand-in",
    "Each rank channelled into a chimera mends 1 Integrity. Half its Intensity at once sates it, and it follows until sunrise. It still fades.",
  ],
  commands: ["Commands", "printed", "A chimera follows simple orders, as well as the GM thinks it can."],
  artifact: [
    "Artifacts",
    "printed",
    "Beat a bound chimera's Intensity with an Emotion, at −3 unless it shares it, and give up 1 Intensity and 1 rank for good. At most half of either may go this way, and nothing is refunded.",
  ],
  "artifact-keeping": [
    "Keeping an artifact",
    "printed",
    "It stays bound at any distance but works only within its leash. In your Ego it does no harm, and an Emotion that you share mends twice as fast.",
  ],
  seeking: [
    "Getting an artifact back",
    "stand-in",
    "One past its leash cannot be called, so the ghost goes to it: 100 m in a go, and 20 km by each sunrise or sunset.",
  ],
  spectre: [
    "Spectres",
    "printed",
    "Many ghosts' chimeras, grown together. It is much like a ghost, with Vitality and Will, but has no Drive or Ego and cannot reach the World. It can be reasoned with, never bound, and loses 1 Vitality a month.",
  ],
  "spectre-stats": [
    "Much like a ghost",
    "ruling",
    "A spectre's stats come from its Emotions as a ghost's do. It spends Will, channels and mends as a ghost does.",
  ],
  scattering: [
    "A spectre at Integrity 0",
    "stand-in",
    "With no Ego to hide in, it is scattered. At the next sunrise or sunset it gives up 2 ranks and has Integrity 1.",
  ],
  powers: [
    "Death, Dragon and Deluge",
    "printed",
    "The three great spectres have no stats. Death is mute, usually comes when named, and may want paying for an idle call.",
  ],
  "death-payment": ["Paying Death", "stand-in", "The price is 1 Vitality."],
  deluge: ["After Deluge", "stand-in", "A drowned place has no Pathos or Folds, and an Ethos of −3."],
  cairn: [
    "Cairns",
    "printed",
    "An Ego that has come off its ghost, and stays in the Id as a place that ghosts can enter. It has Emotions and nothing else, may pick up more from visitors, and ends when they are drained.",
  ],
  "cairn-visits": [
    "Inside a cairn",
    "stand-in",
    "Its Emotions are a Pathos for those inside. At each sunrise and sunset it picks up, at rank 1, one Emotion that it lacks from each of them.",
  ],
  "cairn-hit": ["Draining a cairn", "stand-in", "Each point of damage takes a rank from its top Emotion."],
});
