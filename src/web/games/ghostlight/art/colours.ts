import { foldName } from "../../../../engine/names.ts";

const FAMILIES: [hue: number, words: string][] = [
  [4, "anger rage fury hate wrath vengeance"],
  [22, "defiance pride courage hunger"],
  [46, "joy hope happiness gratitude devotion"],
  [72, "mischief greed"],
  [112, "envy spite jealousy"],
  [160, "protectiveness calm vigilance"],
  [184, "curiosity awe worry"],
  [212, "sorrow grief regret loneliness despair"],
  [244, "longing nostalgia"],
  [276, "fear dread terror"],
  [304, "guilt shame"],
  [338, "love tenderness lust"],
];

/** An Emotion's colour, which is the same wherever its name appears. */
export function colourOf(name: string): string {
  const word = foldName(name);
  const known = FAMILIES.find(([, words]) => words.split(" ").includes(word));
  const hue = known?.[0] ?? [...word].reduce((all, letter) => (all * 31 + (letter.codePointAt(0) ?? 0)) % 360, 7);
  return `hsl(${hue} 62% 67%)`;
}
