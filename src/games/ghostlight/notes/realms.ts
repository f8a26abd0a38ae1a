import { notesOn } from "../../../engine/notes.ts";

export const REALMS = notesOn("Ego, Id and World", {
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

export const FIGHTS = notesOn("Fights", {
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

export const BEINGS = notesOn("Chimeras and others", {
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
