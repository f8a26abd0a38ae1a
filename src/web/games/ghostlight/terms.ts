import type { Terms } from "../../ui/game-ui.ts";

export const terms: Terms = {
  Emotion:
    "What a ghost is made of, and acts with. You roll two dice and add its number. The other side rolls too, and the higher total wins.",
  Will: "The strength that you spend. It costs 1 to reach the living, or to add all your Will to a roll. In a fight it is taken off attacks on you. It comes back after a day.",
  Integrity:
    "What holds you together. Blows and bad failures wear it down, and each sunrise and sunset can mend 1. With none, you are trapped in your Ego.",
  Intensity: "How fiercely you burn: your highest Emotion. It gets you through to the living, and binds chimeras.",
  Vitality:
    "How much of you there is, and so the most Integrity that you can have. What you lose of it is gone for good.",
  Drive:
    "The thing left undone that keeps you here. Calling on it adds to your rolls for a scene, and costs 1 Vitality for good.",
  Id: "Where ghosts live: the world as it has been felt and remembered. Emotions can move things here.",
  World:
    "Where the living are. Reaching into it costs 1 Will and takes two rolls: one to get through, and one to be noticed.",
  Ego: "The private place inside a ghost. It is a refuge that slowly wears you down, and a prison when you have no Integrity.",
  Pathos: "The feelings that a place has soaked up. Each adds its number to an Emotion of the same kind.",
  Ethos:
    "How set in its ways a place is. It is taken off your rolls against obstacles there, and makes failure hurt more.",
  Corpus: "How thick the wall is between this place and the living. You roll your Intensity against it to get through.",
  Logos: "A thing that has stood so long in the World that no ghost can change it.",
  Fold: "A thing that has gone from the World, but that the Id keeps.",
  Resonance:
    "Your tie to a place that mattered to you. It is shared between the two rolls for reaching the living there.",
  Stimulus: "Something that stirs one of your Emotions. While it is in the scene, that Emotion has 1 more.",
  Stimuli: "The things that stir your Emotions. Each one that is in the scene adds 1 to its Emotion.",
  channel:
    "To pour other Emotions into a roll. Each point adds 1, and stays spent until a sunrise or sunset restores it.",
  chimera:
    "A wish or a fear so strong that it has come alive. You can fight it, bind it by force, or win it over with an Emotion.",
  spectre: "Somebody who never lived, but whom many people believed in. It can be reasoned with, and cannot be killed.",
  cairn: "An Ego that has outlasted its ghost. You can go inside, where its feelings lift your own.",
  artifact: "A bound chimera that has been hardened into a thing, and is yours for good.",
  Leash: "How far a bound chimera can go from its ghost before it is loose.",
  difficulty: "What an obstacle adds to its two dice. An Emotion of the same number wins a little under half the time.",
};
