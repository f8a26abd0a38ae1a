import type * as z from "zod";
import { type BusterFile, busterFileSchema } from "../sheets/buster-file.ts";
import type { Attributes } from "./skills.ts";

export function scores(
  ...[body, brains, brawn, cool, moves, will]: [number, number, number, number, number, number]
): Attributes {
  return { body, brains, brawn, cool, moves, will };
}

/** Spends `points` on subjects in order, `each` at a time. */
function spread(points: number, each: number, subjects: readonly string[]): Record<string, number> {
  const ratings = subjects.map((subject, at) => [subject, Math.min(each, points - at * each)] as const);
  return Object.fromEntries(ratings.filter(([, rating]) => rating > 0));
}

/** The goal that the automated GM knows how to complete. */
export const DEAL_WITH_A_GHOST = "Deal with a ghost";

const goals = (...[great, middling, small]: string[]) => [
  { goal: great ?? "", rating: 6 },
  { goal: middling ?? "", rating: 5 },
  { goal: small ?? "", rating: 4 },
];

// biome-ignore format: a table
const FILES: z.input<typeof busterFileSchema>[] = [
  {
    name: "Marisol Vega", role: "Field lead: a good shot and a better talker",
    past: "She assessed insurance claims until one too many said 'the piano did it'.",
    priorities: { mysticism: 5, skills: 2, attributes: 1, equipment: 3, bonus: 4 }, attributes: scores(5, 4, 5, 5, 6, 5), power: 7,
    skills: { "Energy Weapons": 6, Electronics: 4, Athletics: 5, Negotiation: 5, Research: 3, Brawl: 3, Car: 4 },
    knowledge: spread(35, 4, ["Parapsychology", "Metaphysics", "Psychology", "Equipment", "Theology", "Mythologies", "Cults", "Medicine", "Physics"]),
    merits: { "Danger Sense": 2 }, flaws: { Nightmares: 2 },
    equipment: ["Proton Pack", "Improved PKE Meter", "Containment Trap", "Shotgun Flashlight"], exchange: 2,
    goods: [{ item: "Laptop" }, { item: "Voice Recorder" }],
    goals: goals("Put the franchise in the black", "Bring everybody home unhurt", DEAL_WITH_A_GHOST),
  },
  {
    name: "Nadia Thorne", role: "Mystic: finds ghosts, evicts them and wears them down",
    past: "The seventh of her line to keep the family's books, and the first to send invoices.",
    priorities: { mysticism: 1, skills: 3, attributes: 2, equipment: 4, bonus: 5 }, attributes: scores(4, 4, 3, 5, 5, 6), power: 18,
    skills: { "Energy Weapons": 5, Electronics: 3, Athletics: 4, Negotiation: 5, Research: 4, Etiquette: 4 },
    knowledge: spread(30, 4, ["Metaphysics", "Covens", "Magic", "Occult Books", "Dead Languages", "Fortune Telling", "Theology", "Cults"]),
    powers: { "Sense PKE": 5, Trance: 3, Exorcise: 5, "Relive the Moment": 4, Empathy: 3, "Cleanse the Blight": 5 },
    equipment: ["Proton Pack", "Containment Trap"], goods: [{ item: "Emergency Kit" }],
    goals: goals("Learn what her grandmother would not teach", "Have a library of her own", DEAL_WITH_A_GHOST),
  },
  {
    name: "Tobias Okafor", role: "Engineer: the best instruments, and the patience to read them",
    past: "His thesis was rejected for being right about the wrong thing.",
    priorities: { mysticism: 5, skills: 2, attributes: 3, equipment: 1, bonus: 4 }, attributes: scores(4, 6, 3, 3, 5, 3), power: 6,
    skills: { "Energy Weapons": 5, Electronics: 6, Athletics: 4, Repair: 5, Research: 6, "Computer Use": 4 },
    knowledge: spread(35, 6, ["Metaphysics", "Physics", "Chemistry", "Equipment", "Parapsychology", "Mathematics"]),
    merits: { "Fast Reader": 2 }, flaws: { "Criminal Record": 2 },
    equipment: ["Improved Proton Pack", "Improved PKE Meter", "Improved Containment Trap", "Kirlian Camera", "Thermographic Goggles", "Shotgun Flashlight"],
    goods: [{ item: "Laptop", grade: "expensive" }, { item: "Voice Recorder", grade: "expensive", quirks: ["Improved Range"] }],
    goals: goals("Get one paper published", "Build a proper laboratory", DEAL_WITH_A_GHOST),
  },
  {
    name: "Gus Halloran", role: "Anchor: once he has a ghost, he does not let go",
    past: "Twenty years a firefighter. He came with the building.",
    priorities: { mysticism: 4, skills: 3, attributes: 1, equipment: 2, bonus: 5 }, attributes: scores(6, 3, 6, 5, 6, 4), power: 10,
    skills: { "Energy Weapons": 6, Electronics: 3, Athletics: 6, Brawl: 4, "First Aid": 3, Intimidation: 3 },
    knowledge: spread(30, 3, ["Equipment", "Medicine", "Building Codes", "Local History", "Baseball", "Cooking", "Chemistry", "Theology", "Psychology", "Parapsychology"]),
    merits: { Unshakeable: 3 }, flaws: { "Dogged by Fringe Media": 3 },
    equipment: ["Improved Proton Pack", "Containment Trap", "Shotgun Flashlight"], armor: 3,
    goods: [{ item: "Emergency Kit" }, { item: "Headset Radios", grade: "cheap", quirks: ["The Glitch"] }],
    goals: goals("Find out what he saw in the Canal Street fire", "Put his daughter through college", DEAL_WITH_A_GHOST),
  },
  {
    name: "Priya Raman", role: "Psychic: reads people, and shields her friends",
    past: "She was dead for four minutes in a ferry accident, and has been hard to lie to since.",
    priorities: { mysticism: 2, skills: 1, attributes: 3, equipment: 4, bonus: 5 }, attributes: scores(3, 5, 3, 4, 5, 4), power: 15, gift: "psychic",
    skills: { "Energy Weapons": 5, Electronics: 5, Athletics: 3, Research: 5, Negotiation: 4, "Computer Use": 5, "First Aid": 5, Stealth: 4, Instruction: 4 },
    knowledge: spread(40, 5, ["Psychology", "Psychic Powers", "Parapsychology", "Metaphysics", "Medicine", "Mythologies", "Cults", "Chemistry"]),
    powers: { "Sense PKE": 4, "Harden the Mental Fortress": 4, "Follow the Invisible Trail": 1, Empathy: 3, Trance: 3 },
    equipment: ["Proton Pack", "Containment Trap"], goods: [{ item: "Laptop", grade: "cheap" }, { item: "Emergency Kit" }],
    goals: goals("Remember those four minutes", "Have one quiet room", DEAL_WITH_A_GHOST),
  },
  {
    name: "Wendell Cho", role: "Spotter: spent his bonus on goggles that see the unseen",
    past: "A wedding photographer who kept finding one guest too many.",
    priorities: { mysticism: 5, skills: 4, attributes: 2, equipment: 3, bonus: 1 }, attributes: scores(4, 5, 4, 5, 5, 4), power: 8,
    skills: { "Energy Weapons": 5, Electronics: 5, Athletics: 4, Negotiation: 5, Car: 1 },
    knowledge: spread(20, 5, ["Metaphysics", "Photography", "Parapsychology", "Chemistry"]),
    merits: { "Acute Sense": 2 }, flaws: { "Old Injury": 2 },
    equipment: ["Proton Pack", "Containment Trap", "Kirlian Goggles", "Spectral Analyzer", "Shotgun Flashlight"], exchange: 9,
    goods: [{ item: "Digital Camera" }, { item: "GPS" }],
    goals: goals("Take the picture that nobody can explain away", "Name the guest in his parents' album", DEAL_WITH_A_GHOST),
  },
];

export type Applicant = Pick<BusterFile, "name" | "role">;

/** Enough to choose one by, which needs no schema. */
export const APPLICANTS: readonly Applicant[] = FILES.map(({ name = "", role = "" }) => ({ name, role }));

let ready: readonly BusterFile[] | undefined;

export function readyBusters(): readonly BusterFile[] {
  ready ??= FILES.map((file) => busterFileSchema.parse(file));
  return ready;
}
