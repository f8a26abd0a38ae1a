export const ATTRIBUTES = ["academics", "athletics", "technology", "contact"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const FUNDS = ["information", "equipment", "capital"] as const;
export type Fund = (typeof FUNDS)[number];

export const ABILITY_KINDS = ["attack", "fright", "speed", "trick"] as const;

/** `either` leaves the buster to choose between Athletics and Technology. */
export const DEFENCES = ["either", ...ATTRIBUTES] as const;
export type Defence = (typeof DEFENCES)[number];

export const TEMPERS = ["wild", "sly", "gooey", "shy"] as const;
export type Temper = (typeof TEMPERS)[number];

/** The drawings. The first seven are the usual ones of the Classes. */
export const LOOKS = [
  "wisp",
  "hand",
  "sheet",
  "gentleman",
  "jellyfish",
  "beast",
  "idol",
  "usherette",
  "overcoat",
  "soprano",
  "blob",
  "telephone",
  "pigeon",
  "hound",
  "mop",
  "coat stand",
  "extinguisher",
  "chair",
  "box",
  "trolley",
  "polisher",
  "child",
  "lady",
  "skull",
  "skater",
  "dancer",
  "socks",
  "bailiff",
] as const;
export type Look = (typeof LOOKS)[number];

/** Those that could be anybody, for a ghost that names none and whose Class's is taken. */
export const PLAIN_LOOKS: readonly Look[] = ["skull", "wisp", "sheet", "blob", "jellyfish", "hand", "beast", "idol"];

/** The Intensities from Mist to Mass, in either spelling. */
export const PARTLY_INCORPOREAL = ["Mist", "Vapour", "Vapor", "Mass"];

export const STATUSES = {
  hidden: "Not yet seen",
  present: "In the room",
  trapped: "Trapped",
  dissipated: "Dissipated",
  "at-peace": "At peace",
  escaped: "At large",
} as const;

/** What a lead is worth once it has been cracked. */
export const GAINS = {
  motive: "Why it haunts",
  abilities: "What it can do",
  drop: "The first move",
  drain: "It arrives weaker",
  leverage: "An edge to trap or talk",
  nothing: "Something to go on",
} as const;
export type Gain = keyof typeof GAINS;

/** The gains that the crew either has or lacks. */
export const INSIGHTS = ["motive", "abilities", "drop"] as const;
export type Insight = (typeof INSIGHTS)[number];

export const ENDINGS = {
  trapped: { label: "Trapped", tone: "good" },
  "at-peace": { label: "Laid to rest", tone: "good" },
  dissipated: { label: "Dissipated, for now", tone: "fair" },
  escaped: { label: "It got away", tone: "poor" },
  routed: { label: "The crew was routed", tone: "bad" },
} as const;
export type Ending = keyof typeof ENDINGS;

/** What an adventure's ending may name. */
export const OUTCOMES = { ...ENDINGS, solved: { label: "Solved", tone: "good" } } as const;

/** Every way that a job can end. One is `closed` by an ending that names no outcome. */
export const RESULTS = {
  ...OUTCOMES,
  withdrew: { label: "Given up", tone: "poor" },
  closed: { label: "Case closed", tone: "even" },
} as const;
export type Result = keyof typeof RESULTS;

export function className(rank: number): string {
  return `Class ${["I", "II", "III", "IV", "V", "VI", "VII"][rank - 1]}`;
}

/** What people can tell the bots who play beside them. */
export const ORDERS = {
  "back-up": "Back me up",
  legwork: "Do the legwork",
  "hold-fire": "Hold fire",
  talk: "Talk it down",
  trap: "Trap it",
  blast: "Blast it",
} as const;
