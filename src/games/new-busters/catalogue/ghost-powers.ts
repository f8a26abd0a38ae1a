import { isKeyOf, keysOf } from "../../../engine/records.ts";
import type { EffectKind, Unit } from "./effects.ts";
import { catalogueOf } from "./entries.ts";

export interface GhostPower {
  text: string;
  /** What it does at this table where the author gives it no effect in play. */
  ours?: string;
  on: "nobody" | "one" | "many" | "anything" | "machine";
  /** A fixed TN, an opposed test, or where its TN comes from. With none, it just works. */
  roll?: number | "opposed" | "will" | "moves" | "chosen";
  /** The house number that takes the place of `roll`, unless it is 0. */
  houseTn?: "concealTn" | "confuseTn" | "dreamTn" | "animalsTn";
  /** What else the GM is asked when using it. */
  asks?: "size" | "illusions";
  /** It can be dodged, as this. */
  dodged?: string;
  /** It works while the ghost is unseen. */
  unseen?: boolean;
  /** Its range for each point of Power. With none, it is the room. */
  yards?: number;
  /** It fills more rooms than one: a room a success, or all within its range. */
  fills?: "by volume" | "by range";
  /** Only its victims know of it. */
  inward?: boolean;
  /** Unless a buster is its victim, nobody need notice it. */
  quiet?: boolean;
  /** What it leaves on its target, on its room or on its own self, for `per` units a success. A brain scanner can follow one that is `traced` to its maker. */
  leaves?: { kind: EffectKind; unit: Unit; per?: number; secret?: boolean; self?: boolean; traced?: boolean };
  /** What the table is told when it works. `{target}` is the target. */
  shows?: string;
  /** For the GM: how far it goes. */
  extent?(power: number, successes: number): string;
}

// biome-ignore format: a table
export const GHOST_POWERS = catalogueOf<GhostPower>()({
  "Control Animals": { on: "nobody", houseTn: "animalsTn", asks: "size", yards: 10, leaves: { kind: "animals", unit: "scene" }, shows: "Every animal in the place turns its head at once.", text: "Commands as many animals of one kind as its Power, or twice as many small ones, within 10 yards a point.", ours: "They attack for it with a die each, for 2 dice of Physical damage, or 1 if they are small." },
  Confuse: { on: "one", roll: "opposed", houseTn: "confuseTn", leaves: { kind: "lost", unit: "minutes", per: 10 }, shows: "Every door leads {target} back into the same room.", text: "Opposed by Will. The victim cannot find the way out.", ours: "It lasts 10 minutes a net success." },
  Enhanced: { on: "nobody", text: "+1 to an attribute each time that it is taken, without limit." },
  Scare: { on: "one", roll: "will", shows: "{target} is shown something that nobody should have to see.", text: "TN the victim's Will. Each success costs a Cool point, and every 5 lost in a scene terrify." },
  Conceal: { on: "anything", roll: 4, houseTn: "concealTn", leaves: { kind: "concealed", unit: "scene", secret: true }, extent: (_, s) => `+${s} TN to meters`, text: "TN 4 hides a person or an object from sight. On the ghost, its host or its room, each success is +1 TN to meters.", ours: "A concealed room is as much harder to search." },
  Binding: { on: "many", roll: "moves", text: "TN the victims' best Moves, needing a success for each. They cannot move or dodge; more successes buy more rounds." },
  Telekinesis: { on: "nobody", roll: 4, yards: 1, leaves: { kind: "force", unit: "scene", secret: true, self: true }, shows: "Loose things rise from their places and hang in the air.", extent: (p, s) => `strength ${1 + s}, within ${p} yards`, text: "TN 4 for an unseen hand of strength 1 + successes, reaching a yard a point. It can then hurl things." },
  "Create/Control Element": { on: "one", roll: 4, dodged: "a blast of raw element", shows: "A blast of raw element catches {target}.", text: "TN 4 against a dodge, for damage of its Power plus a d6 a net success." },
  Telepathy: { on: "one", inward: true, unseen: true, yards: 1760, shows: "{target} hears a voice that uses no air.", extent: (p) => `within ${p} miles`, text: "Speaks into a mind, in any language, within a mile a point." },
  "Mind Probe": { on: "one", inward: true, roll: "opposed", leaves: { kind: "probed", unit: "scene", secret: true }, shows: "Something leafs through {target}'s memories.", text: "Opposed by Will. It reads what the victim remembers.", ours: "For the scene, it Scares them at −1 TN." },
  "Control Actions": { on: "one", roll: "opposed", leaves: { kind: "controlled", unit: "actions", per: 1, traced: true }, shows: "{target} moves like a puppet.", text: "Opposed by Will. It dictates an action a net success, but never a suicidal one." },
  Influence: { on: "one", inward: true, roll: "opposed", unseen: true, leaves: { kind: "influenced", unit: "scene", secret: true }, shows: "A feeling comes over {target} from nowhere.", extent: (_, s) => `${s} to plant`, text: "Opposed by Will. It plants a feeling a net success, but gives no orders.", ours: "Each feeling is +1 TN to question that witness." },
  "Create Illusion": { on: "many", inward: true, roll: 4, asks: "illusions", text: "TN 4. Each illusion and each viewer costs a success. Those set aside for fear cost a d3 of Cool each, or 1 in all if the viewer keeps their nerve." },
  Silence: { on: "nobody", roll: 4, yards: 1, fills: "by range", leaves: { kind: "silence", unit: "rounds", per: 1 }, shows: "All sound stops.", extent: (p) => `within ${p} yards`, text: "TN 4 for a round of utter silence a success, within a yard a point." },
  Possession: { on: "anything", roll: "will", quiet: true, text: "A person at TN their Will, for 10 minutes a success; a place at TN 8, for an hour each; an object at TN 4, for a day each. It gets no memories. It fights with a host's Brawn and weapon, and a room locks its doors." },
  Levitate: { on: "nobody", leaves: { kind: "flying", unit: "scene", self: true }, shows: "It leaves the floor.", extent: (p) => `${p} mph`, text: "It flies at its Power in miles an hour.", ours: "Under it a trap is thrown at +1 TN, unless the trap clings to walls." },
  "Eyes of the Pack": { on: "one", leaves: { kind: "marked", unit: "lasting", secret: true }, text: "It gives up a point of Power for good, to see and use its powers through a victim." },
  "Manipulate Dream": { on: "one", inward: true, roll: "opposed", houseTn: "dreamTn", unseen: true, yards: Number.POSITIVE_INFINITY, leaves: { kind: "dreaming", unit: "scene", secret: true }, shows: "{target} drifts into somebody else's dream.", text: "Opposed by Will. It rewrites the dream of a sleeper or daydreamer, harmlessly, until a fight or an injury wakes them." },
  Mist: { on: "nobody", roll: 4, fills: "by volume", leaves: { kind: "mist", unit: "scene" }, shows: "Mist wells up through the floor.", extent: (_, s) => `${10 * s} cubic feet`, text: "TN 4 for 10 cubic feet a success, each of which fills one more room. Sight and aim in it are at +1 TN." },
  "Spirit Static": { on: "nobody", roll: 4, leaves: { kind: "static", unit: "scene", secret: true }, extent: (_, s) => `${s} more needed by meters, cameras and recorders`, text: "TN 4. Meters, cameras and recorders need one more success for each of its own. Infrared is untouched." },
  "Electrical Chaos": { on: "machine", roll: "chosen", leaves: { kind: "failed", unit: "minutes", per: 10 }, shows: "{target} spits sparks and dies.", text: "From TN 4 for an intricate machine to 10 for a simple one. It is dead for 10 minutes a success." },
});
export type GhostPowerName = keyof typeof GHOST_POWERS;

/** Enhanced is written on a sheet's attributes, and is never used in play. */
export const USABLE_POWERS = keysOf(GHOST_POWERS).filter((name) => name !== "Enhanced");

/** Nothing for a power that the GM has added. */
export function printedGhostPower(name: string): GhostPowerName | undefined {
  return isKeyOf(GHOST_POWERS, name) ? name : undefined;
}

export function wholeText({ text, ours }: GhostPower): string {
  return ours ? `${text} ${ours}` : text;
}
