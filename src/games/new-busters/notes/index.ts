import type { Notes, Origin, RuleNote } from "../../../engine/notes.ts";
import { keysOf } from "../../../engine/records.ts";
import { capitalised, dollars } from "../../../engine/words.ts";
import { type NoteId, noteId } from "../catalogue/entries.ts";
import { EQUIPMENT, GOODS, GRADES, QUIRKS } from "../catalogue/gear.ts";
import { GHOST_POWERS, type GhostPower } from "../catalogue/ghost-powers.ts";
import { CLASSES, GHOST_TRAITS, INNATE } from "../catalogue/ghosts.ts";
import { MYSTIC_POWERS } from "../catalogue/mystic-powers.ts";
import { ROOMS } from "../catalogue/rooms.ts";
import { TRAITS, traitText } from "../catalogue/traits.ts";
import { CHAPTERS } from "./chapters.ts";

// biome-ignore format: a list
const RULED = new Set([
  "PKE Meter", "Improved PKE Meter", "Sense PKE", "Exorcise", "Forebode", "Follow the Invisible Trail", "Harden the Mental Fortress", "Invisibility", "Absorption", "Scare",
  "Binding", "Create Illusion", "Create/Control Element", "Telekinesis", "Conceal", "Confuse", "Manipulate Dream",
  "Control Animals", "Mist", "Possession", "Control Actions", "Garage", "Mystic Workshop", "Library", "Laboratory", "Improved Life", "Extra Feature", "Vapor", "Free Floating", "Repeater",
]);
// biome-ignore format: a list
const INVENTED = new Set([
  "Foreign", "Out Dated", "Weatherproofed", "Boom Microphone", "Voice Recorder", "GPS", "Binoculars", "Portable Lab", "Shotgun Flashlight",
  "Stress Induction Test", "Emergency Kit", "Palm Pilot", "Just what I need", "Meeting Room", "Containment Unit",
]);

function notesOf<T extends string, E>(
  topic: string,
  catalogue: Readonly<Record<T, E>>,
  text: (entry: E, name: T) => string,
  all?: Origin,
) {
  return keysOf(catalogue).map((title): [string, RuleNote] => {
    const origin = all ?? (RULED.has(title) ? "ruling" : INVENTED.has(title) ? "stand-in" : "printed");
    return [noteId(title), { title, topic, origin, text: text(catalogue[title], title) }];
  });
}

const classes = Object.fromEntries(keysOf(CLASSES).map((name) => [`Class ${name}`, CLASSES[name].text]));
const grades = Object.fromEntries(keysOf(GRADES).map((name) => [`${capitalised(name)} grade`, GRADES[name].text]));

const inPlay = Object.fromEntries(
  Object.entries<GhostPower>(GHOST_POWERS).flatMap(([name, { ours }]) => (ours ? [[`${name} in play`, ours]] : [])),
);

export const NOTES: Notes = Object.fromEntries([
  ...Object.entries(CHAPTERS),
  ...notesOf("Equipment", EQUIPMENT, ({ text, cost }) => `${text} (Points: ${cost}.)`),
  ...notesOf("Goods", GOODS, ({ text, cost }) => `${text} (${dollars(cost)}.)`),
  ...notesOf("Grades and quirks", grades, String),
  ...notesOf("Grades and quirks", QUIRKS, ({ text }) => text),
  ...notesOf(
    "Mystic powers",
    MYSTIC_POWERS,
    ({ text, cost, points }) => `${text} (To learn: ${cost}. Power points a use: ${points}.)`,
  ),
  ...notesOf("Merits and flaws", TRAITS, (_, name) => traitText(name), "stand-in"),
  ...notesOf("Rooms", ROOMS, ({ text }) => text),
  ...notesOf("Kinds of ghost", classes, String, "ruling"),
  ...notesOf("Kinds of ghost", GHOST_TRAITS, String),
  ...notesOf("Ghost powers", INNATE, String),
  ...notesOf("Ghost powers", GHOST_POWERS, ({ text }) => text),
  ...notesOf("Ghost powers", inPlay, String, "stand-in"),
]);

type EntryName =
  | keyof (typeof EQUIPMENT & typeof GOODS & typeof QUIRKS & typeof MYSTIC_POWERS & typeof TRAITS & typeof ROOMS)
  | keyof (typeof GHOST_TRAITS & typeof INNATE & typeof GHOST_POWERS)
  | `${keyof typeof GHOST_POWERS} in play`;

declare module "../../../engine/notes.ts" {
  interface RuleIds {
    "new-busters": keyof typeof CHAPTERS | NoteId<EntryName>;
  }
}
