export const EFFECTS = {
  fleeing: "Fleeing in terror",
  frozen: "Frozen in terror",
  bound: "Bound",
  lost: "Lost",
  controlled: "Controlled",
  possessed: "Possessed",
  influenced: "Influenced",
  probed: "Mind read",
  dreaming: "Dreaming",
  marked: "Eyes of the Pack",
  trance: "In a trance",
  shielded: "Shielded",
  treated: "Treated",
  mist: "Mist",
  silence: "Silence",
  animals: "Animals in thrall",
  swarm: "Small animals in thrall",
  illusion: "Illusion",
  concealed: "Concealed",
  static: "Static",
  force: "Telekinesis",
  flying: "Aloft",
  failed: "Out of order",
} as const;
export type EffectKind = keyof typeof EFFECTS;

const STATES: Partial<Record<EffectKind, string>> = {
  probed: "an open book",
  marked: "watched by the Eyes of the Pack",
  mist: "full of mist",
  silence: "silent",
  animals: "overrun by animals",
  illusion: "under an illusion",
  static: "giving off static",
  force: "moving things by will alone",
};

/** What follows "is" or "is no longer". */
export function effectInWords(kind: EffectKind): string {
  return STATES[kind] ?? EFFECTS[kind].toLowerCase();
}

export const UNITS = ["actions", "rounds", "turns", "minutes", "scene", "lasting"] as const;
export type Unit = (typeof UNITS)[number];

/** What a power of the GM's own does to its target. */
export const RESULTS = {
  told: "Only what you tell",
  stun: "A d6 of Mental damage",
  wound: "A d6 of Physical damage",
  chill: "A Cool point lost",
  bind: "A round bound to the spot",
  heal: "A hit point healed",
  calm: "A Cool point restored",
  shield: "+1 to guard the mind, for the scene",
};
