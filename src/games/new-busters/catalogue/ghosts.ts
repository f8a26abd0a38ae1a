import { catalogueOf, type Dice } from "./entries.ts";

interface GhostClass {
  power: Dice;
  /** The priority rank whose skill and attribute points it has. */
  rank: number;
  powers: number;
  text: string;
}

const dice = (count: number, sides: number): Dice => ({ count, sides, plus: 0 });

// biome-ignore format: a table
export const CLASSES = catalogueOf<GhostClass>()({
  I: { power: dice(1, 4), rank: 5, powers: 3, text: "Lights, sounds and vapours. It cannot touch things or fight a stream." },
  II: { power: dice(1, 8), rank: 4, powers: 5, text: "Part of a shape, such as a hand or a sheet. It can move things, and may hit back." },
  III: { power: dice(1, 8), rank: 4, powers: 5, text: "A person with no name yet. Learn who, and it is Class IV." },
  IV: { power: dice(2, 6), rank: 3, powers: 7, text: "A known person. Learn what it wants, and it can be talked to rest." },
  V: { power: dice(3, 8), rank: 2, powers: 10, text: "Never human: left over from a ritual or a great feeling. Expect a long fight." },
  VI: { power: dice(3, 10), rank: 1, powers: 15, text: "An animal. Study its habits, and it can be lured to rest." },
  VII: { power: dice(3, 10), rank: 1, powers: 15, text: "A malevolent power with servants. The usual methods mostly fail, so it is best kept from arriving at all." },
});

export const BEINGS = { ghost: "Once alive", spirit: "Made of many people's feelings", god: "A ruler from elsewhere" };

export const GHOST_TRAITS = {
  "Free Floating": "Walls mean nothing: it reaches any room in one move.",
  Focused: "It is tied to the site, and cannot flee it.",
  "Full Torso": "It shows a whole body, which is rare.",
  Repeater: "It comes back after any job that left its source alone.",
  Vapor: "It is hardly more than mist, and cannot strike a blow.",
};

export const INNATE = {
  Invisibility:
    "Unseen until it manifests. While unseen it cannot attack, and has only Telepathy, Influence, Manipulate Dream and what it does through a host.",
  Incorporeality: "Blows and bullets pass through it. Only a stream takes hold.",
  Absorption:
    "Once an hour, at a place of power or by a disrupted ghost, Power at TN 5 gains a point a success. Any excess fades by one an hour.",
};
