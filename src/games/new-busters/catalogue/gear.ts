import { catalogueOf } from "./entries.ts";
import type { SkillName } from "./skills.ts";

/** What using a thing does. Those with none are carried, or help with something else. */
export type GearFunction =
  "meter" | "aura" | "mood" | "cold" | "scan" | "polygraph" | "tape" | "aid" | "bearings" | "look";

export interface Item {
  /** In equipment points, or for goods in dollars. */
  cost: number;
  text: string;
  use?: GearFunction;
  tn?: number;
  dice?: number;
  /** How long one use takes. */
  minutes?: number;
  /** A pack's or trap's kind, and how many ghosts a trap holds. */
  pack?: boolean;
  holds?: number;
  /** A trap that clings to walls, and is easier to work. */
  clings?: boolean;
  /** It shows who or what is possessed. */
  hosts?: boolean;
  /** It takes still pictures, or reads those that others took. */
  photos?: "takes" | "reads";
  /** Its reading is a colour, or a temperature. */
  colours?: boolean;
  degrees?: boolean;
  /** Its wearer sees hidden ghosts. */
  secondSight?: boolean;
  computer?: boolean;
  radio?: boolean;
  /** The range in feet that it gives a recorder. */
  boom?: number;
  /** Specimens can be studied with it on site. */
  lab?: boolean;
  /** It adds dice to this skill alone. */
  aids?: SkillName;
  /** It comes in these models, where other goods have grades. */
  models?: Readonly<Partial<Record<Grade, { price: number; dice: number }>>>;
  /** Hours of battery and of light, and range in feet. */
  hours?: number;
  light?: number;
  feet?: number;
  monthly?: number;
}

export const ARMOR = "Body Armor";
export const MOST_ARMOR = 10;

// biome-ignore format: a table
export const EQUIPMENT = catalogueOf<Item>()({
  "Proton Pack": { cost: 7, pack: true, tn: 5, text: "Contains a ghost at TN 5. It takes an action to power up, and every 1 rolled wrecks something." },
  "Improved Proton Pack": { cost: 10, pack: true, tn: 4, text: "A steadier stream: it contains at TN 4." },
  "PKE Meter": { cost: 3, use: "meter", tn: 12, minutes: 2, text: "Electronics at TN 12 − Power. It reads the nearest ghost, and you spend each success on its direction, distance, Power or area." },
  "Improved PKE Meter": { cost: 6, use: "meter", tn: 8, dice: 2, minutes: 2, text: "A meter at TN 8 − Power, with 2 more dice." },
  "Containment Trap": { cost: 3, holds: 1, text: "Holds one ghost. Thrown and closed with Athletics by someone who is not holding." },
  "Improved Containment Trap": { cost: 6, holds: 2, clings: true, text: "Holds two ghosts, clings to walls, and is 1 easier to throw and close." },
  [ARMOR]: { cost: 2, text: "2 points a rating, up to 10. Each rating takes a d6 off Physical damage." },
  "Kirlian Camera": { cost: 4, use: "aura", tn: 4, minutes: 60, photos: "takes", hosts: true, colours: true, text: "Electronics at TN 4 shows auras and possession after an hour in the darkroom. It misses a ghost that is hiding." },
  "Kirlian Video Camera": { cost: 6, use: "aura", tn: 4, minutes: 10, colours: true, text: "Auras on tape, in motion. It shows neither possession nor a ghost that is hiding." },
  "Kirlian Goggles": { cost: 8, use: "mood", minutes: 1, secondSight: true, colours: true, text: "You alone see hidden ghosts in your room, and can read a mood with Metaphysics. Rare: tell the GM." },
  "Thermographic Camera": { cost: 2, use: "cold", minutes: 60, photos: "takes", text: "Shows a ghost's cold spot in this room, once the film is developed." },
  "Thermographic Video Camera": { cost: 4, use: "cold", minutes: 2, degrees: true, text: "Shows a cold spot in this room live, in degrees, and keeps the proof." },
  "Thermographic Goggles": { cost: 3, use: "cold", minutes: 1, colours: true, text: "Shows a cold spot in this room at once, as a colour." },
  "Neural Brain Scanner": { cost: 5, use: "scan", tn: 15, minutes: 10, text: "Electronics at TN 15 − Power finds possession or compulsion. It needs a head and a laptop." },
  "Stress Induction Test": { cost: 6, use: "polygraph", minutes: 15, text: "A lie detector. It is sometimes wrong, and anyone who believes their story passes." },
  "Spectral Analyzer": { cost: 5, use: "aura", tn: 6, minutes: 10, hosts: true, photos: "reads", text: "Electronics at TN 6 finds traces and possession in any photo: one taken now, or an old one of any room." },
  "Shotgun Flashlight": { cost: 1, light: 10, hours: 10, text: "50,000 candlepower for 10 hours, clipped to a wand. It lights a dark room for all who are in it." },
  "Portable Lab": { cost: 3, lab: true, text: "Physics and chemistry in a case: study a specimen on site, without the drive home." },
});

const LAPTOPS: Item["models"] = {
  cheap: { price: 900, dice: 1 },
  average: { price: 1500, dice: 2 },
  expensive: { price: 3000, dice: 4 },
};

// biome-ignore format: a table
export const GOODS = catalogueOf<Item>()({
  "Headset Radios": { cost: 150, radio: true, feet: 5280, text: "A pair. Hand one to a friend, and you two can talk up to a mile apart." },
  Laptop: { cost: 1500, hours: 2, computer: true, aids: "Research", models: LAPTOPS, text: "Halves research time, and adds 1, 2 or 4 dice if you have Research. It runs for 2 hours, and spare batteries are $100." },
  "Boom Microphone": { cost: 200, use: "tape", tn: 8, minutes: 10, feet: 30, boom: 100, text: "Rarely catches a voice live. It lets a recorder hear for 100 feet." },
  "Voice Recorder": { cost: 50, use: "tape", tn: 4, minutes: 10, feet: 30, hours: 10, text: "Catches on tape what nobody heard: 30 feet, or 100 with a boom." },
  "Emergency Kit": { cost: 100, use: "aid", tn: 4, minutes: 10, light: 5, feet: 30, text: "First aid and ten half-hour flares, with a knife, batteries, jump leads, rope, water, a blanket, three days' food, matches and a radio." },
  GPS: { cost: 400, use: "bearings", minutes: 1, text: "Knows where you are, even when the corridors disagree." },
  OnStar: { cost: 300, monthly: 30, text: "Roadside help for the company car, at $30 a month." },
  "Palm Pilot": { cost: 500, aids: "Computer Use", dice: 1, text: "Dates and numbers in your pocket: 1 more die for Computer Use." },
  "Digital Camera": { cost: 400, photos: "takes", feet: 30, text: "Ordinary photos, ready at once for a Spectral Analyzer." },
  Binoculars: { cost: 40, use: "look", tn: 4, minutes: 5, feet: 60, text: "Twenty times closer: search the next rooms from the doorway." },
  Pager: { cost: 50, monthly: 10, text: "Shows who called, at $10 a month." },
});

export const ITEMS = { ...GOODS, ...EQUIPMENT };
const ITEMS_BY_NAME = new Map(Object.entries(ITEMS));

const namesWith = (is: (item: Item) => unknown): string[] =>
  [...ITEMS_BY_NAME.keys()].filter((name) => is(itemOf(name) as Item));

/** A fight searches a buster's gear for these at every step. */
export const PACKS = namesWith(({ pack }) => pack);
export const TRAPS = namesWith(({ holds }) => holds);

/** Nothing for an item that the GM has added. */
export function itemOf(name: string): Item | undefined {
  return ITEMS_BY_NAME.get(name);
}

/** `weight` is what its traits must add up to: a minor one counts 1, a major one 2, and flaws count down. */
export const GRADES = {
  used: { share: 0.5, weight: -2, text: "Half price, with one major flaw or two minor ones." },
  cheap: { share: 0.75, weight: -1, text: "Three quarters of the price, with a minor flaw." },
  average: { share: 1, weight: 0, text: "The list price, with no merit or flaw." },
  expensive: { share: 1.5, weight: 1, text: "Half as much again, with a minor merit." },
  ridiculous: { share: 3, weight: 2, text: "Three times the price, with one major merit or two minor ones." },
} as const;
export type Grade = keyof typeof GRADES;

export const SPARE_BATTERY = 100;

// biome-ignore format: a table
export const QUIRKS = {
  "Improved Range": { weight: 1, improves: ["feet"], text: "It reaches half as far again." },
  "Improved Life": { weight: 1, improves: ["hours", "light"], text: "It lasts half as long again." },
  "Extra Feature": { weight: 1, text: "It doubles as other goods that list for no more, or does one thing agreed with the GM." },
  Weatherproofed: { weight: 1, text: "A storm adds nothing to its TN." },
  "Just Won't Die": { weight: 2, text: "Accidents do not break it." },
  "Look at it go!": { weight: 2, text: "4 more dice, in a fifth of the time." },
  "Just what I need": { weight: 2, text: "Once a job, it is rigged to work as any goods or small equipment, or as a tool that adds 2 dice." },
  "This looks like a job for…": { weight: 2, text: "The GM must tell you when it is the perfect tool." },
  Foreign: { weight: -1, text: "Its odd supplies cost you extra every month." },
  "The Glitch": { weight: -1, text: "When the GM says so, roll a d6: on 1 it is out for 30 seconds, on 2 for 15." },
  Unpredictable: { weight: -2, text: "When the GM says so, roll a d6: on 1 to 4 it fails, absurdly but not for good." },
  "Out Dated": { weight: -2, text: "It takes twice as long, at +1 TN." },
} as const;
