import type { Look, Person } from "../state/schema.ts";

function person(name: string, look: Look, joy: number, fear: number, who: string, sorrow: string): Person {
  return { id: name.toLowerCase(), name, who, sorrow, look, joy, fear };
}

/** Stand-ins: the author's own table of Residents is lost. */
export const CAST: readonly Person[] = [
  person("Edith", "elder", 1, 2, "a retired piano teacher", "She still lays two places at breakfast."),
  person("Tobias", "tall", 2, 3, "a night-shift baker", "He sleeps through every hour that his friends are awake."),
  person("Pip", "child", 3, 4, "seven, and new at school", "Nobody has saved Pip a seat at lunch, not once."),
  person("Marisol", "round", 2, 2, "a nurse on long shifts", "She looks after everybody, and nobody asks how she is."),
  person("Wren", "youth", 1, 3, "fifteen, mostly headphones", "Wren's best friend moved away and has stopped writing."),
  person("Osei", "elder", 2, 3, "a former ferry captain", "They built a bridge, and he has not seen the water since."),
  person("Ingrid", "tall", 2, 4, "a novelist", "Her second book has been one page long for six years."),
  person("Dev", "youth", 3, 3, "a student of law", "He failed his exams in June and has not told his mother."),
  person("Noor", "round", 2, 3, "a translator", "She has begun to forget words in her grandmother's language."),
  person("Bram", "round", 1, 2, "a clock mender", "He has not spoken to his brother since a quarrel about a ladder."),
  person("Juniper", "child", 2, 4, "nine, keeper of snails", "The old dog's basket is still by the stove."),
  person(
    "Casimir",
    "tall",
    3,
    2,
    "a magician for parties",
    "He has performed at two hundred birthdays and spent his own alone.",
  ),
  person(
    "Hattie",
    "elder",
    3,
    3,
    "a gardener with bad knees",
    "She watches the brambles take her roses from the window.",
  ),
  person("Lio", "youth", 2, 2, "a dancer, resting", "The ankle has healed, and Lio is afraid to find out how well."),
  person("Mabel", "round", 1, 4, "a new mother", "She expected to be happy by now, and is ashamed that she is not."),
  person(
    "Anselm",
    "tall",
    2,
    3,
    "lately an accountant",
    "He still leaves at eight each day, and sits in the park till five.",
  ),
];
