import type { GhostSheet } from "../sheets/schemas.ts";

const PLAIN = { objects: {}, actions: {} };

export const GHOSTS: readonly GhostSheet[] = [
  {
    ...PLAIN,
    name: "Odile Marsh",
    concept: "A night nurse who took the blame for a dose that she never gave.",
    emotions: { Defiance: 5, Tenderness: 3, Shame: 3, Worry: 1 },
    stimuli: {
      Defiance: ["Someone in authority", "A locked door"],
      Tenderness: ["The sick or the sleepless", "A hand held out"],
      Shame: ["Whispering"],
      Worry: ["A ticking clock"],
    },
    drives: [{ goal: "Clear my name", emotion: "Defiance" }],
    ego: "A ward at four in the morning. Every bed is made, and every chart is in her handwriting.",
  },
  {
    ...PLAIN,
    name: "Tam Okoro",
    concept: "A ferry hand who went over the rail a day after the worst quarrel of his life.",
    emotions: { Regret: 4, Love: 4, Pride: 2, Mischief: 2 },
    stimuli: {
      Regret: ["Raised voices"],
      Love: ["Brothers and sisters"],
      Pride: ["A dare"],
      Mischief: ["Running water"],
    },
    drives: [{ goal: "Tell my brother that I forgave him", emotion: "Love" }],
    ego: "A ferry deck in fog, always ten minutes from a shore that smells of frying onions.",
  },
  {
    ...PLAIN,
    name: "Miss Verity Crane",
    concept: "A piano teacher whose one great work was published under a pupil's name.",
    emotions: { Pride: 6, Envy: 3, Longing: 3 },
    stimuli: {
      Pride: ["Music, played badly", "An audience", "Being doubted"],
      Envy: ["Applause"],
      Longing: ["A closed instrument", "Rain on glass"],
    },
    drives: [{ goal: "Have my sonata known as mine", emotion: "Pride" }],
    ego: "A parlour papered with manuscript. The metronome keeps the time of whoever walks in.",
  },
  {
    ...PLAIN,
    name: "Pilar Quill",
    concept: "A reporter who was one telephone call from the end of her story.",
    emotions: { Curiosity: 4, Anger: 3, Hope: 2, Fear: 2, Loneliness: 1 },
    stimuli: { Curiosity: ["Papers left out", "A secret"], Anger: ["A smooth lie"], Fear: ["Headlights"] },
    drives: [{ goal: "Get the truth about the mill fire into print", emotion: "Curiosity" }],
    ego: "A newsroom after hours. All the telephones ring softly, and stop when she reaches for one.",
  },
  {
    ...PLAIN,
    name: "Old Bartek",
    concept: "A baker who hid his savings so well that his family is losing the shop.",
    emotions: { Protectiveness: 5, Guilt: 3, Joy: 3, Nostalgia: 1 },
    stimuli: {
      Protectiveness: ["Children", "A debt collector"],
      Guilt: ["An empty shelf", "Counting coins"],
      Joy: ["A warm kitchen"],
      Nostalgia: ["An old song"],
    },
    drives: [{ goal: "See my granddaughter provided for", emotion: "Protectiveness" }],
    ego: "A bakehouse before dawn, knee-deep in flour that holds every footprint he ever loved.",
  },
  {
    ...PLAIN,
    name: "Wren",
    concept: "A runaway who was buried under the wrong name, in the wrong town.",
    emotions: { Longing: 5, Fear: 3, Spite: 3, Awe: 1 },
    stimuli: {
      Longing: ["A lit window", "Someone calling a name"],
      Fear: ["Footsteps behind", "The dark"],
      Spite: ["Pity"],
      Awe: ["Open sky"],
    },
    drives: [{ goal: "Let my mother know where I am", emotion: "Longing" }],
    ego: "A bus shelter on a moor. The timetable lists only one destination, and it is smudged.",
  },
];
