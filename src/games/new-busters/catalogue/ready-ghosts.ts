import type * as z from "zod";
import { type GhostFile, ghostFileSchema } from "../sheets/ghost-file.ts";
import { scores } from "./ready-busters.ts";

// biome-ignore format: a table
const FILES: z.input<typeof ghostFileSchema>[] = [
  {
    name: "The Porch Light", alias: "The Wandering Light", being: "spirit", class: "I", power: 3, traits: ["Vapor", "Free Floating"],
    attributes: scores(2, 2, 1, 4, 6, 3), powers: ["Mist", "Confuse", "Influence"],
    figure: "light", looks: "A warm yellow glow, at the height of a lamp that somebody left on.", mood: "patient hope", motive: "to guide somebody home",
  },
  {
    name: "The Tidy Hands", alias: "The Tidier", class: "II", power: 5, traits: ["Focused", "Repeater"],
    attributes: scores(3, 1, 5, 3, 6, 3), skills: { Brawl: 5, Athletics: 3, Stealth: 5 }, knowledge: { Housekeeping: 1 },
    powers: ["Telekinesis", "Scare", "Binding", "Conceal", "Levitate"],
    figure: "gloves", looks: "Two white gloves, with nobody in them, running a finger along a shelf.", mood: "exasperation", motive: "to have everything in its place",
    source: "the servants' bell, which still rings at six",
  },
  {
    name: "Posy Whitlock", alias: "The Child Who Hides", class: "III", power: 5, traits: ["Full Torso", "Free Floating"],
    attributes: scores(4, 2, 4, 3, 6, 2), skills: { Stealth: 6, Athletics: 4, Brawl: 4 }, knowledge: { "Party Games": 2 },
    powers: ["Create Illusion", "Conceal", "Scare", "Possession", "Manipulate Dream"],
    figure: "child", looks: "A small girl in a party dress, with her hands over her eyes.", mood: "loneliness", motive: "to be found, and told that she won",
  },
  {
    name: "Ida Lindqvist", alias: "The Operator", class: "III", power: 6, traits: ["Focused"],
    attributes: scores(3, 4, 3, 3, 5, 3), skills: { Brawl: 3, Electronics: 4, Etiquette: 3 }, knowledge: { "Local History": 3 },
    powers: ["Electrical Chaos", "Telepathy", "Scare", "Spirit Static", "Silence"],
    figure: "operator", looks: "A woman in a headset, plugging cords into the empty air.", mood: "dread of being too late", motive: "to hear that her last call got through",
  },
  {
    name: "Ambrose Finch", alias: "The Night Porter", class: "III", power: 7, traits: ["Full Torso", "Focused"],
    attributes: scores(4, 2, 5, 2, 5, 3), skills: { Brawl: 5, Athletics: 4, Intimidation: 2 }, knowledge: { Locks: 2 },
    powers: ["Scare", "Confuse", "Telekinesis", "Mist", "Influence"],
    figure: "porter", looks: "A tall man in a braided coat, with a great many keys.", mood: "stubborn duty", motive: "to be told that his shift is over",
  },
  {
    name: "Cornelius Pike", alias: "The Auditor", class: "IV", power: 7, traits: ["Repeater"],
    attributes: scores(2, 5, 5, 2, 6, 4), skills: { Brawl: 4, Athletics: 2, Research: 6 }, knowledge: { Mathematics: 6 },
    powers: ["Possession", "Mind Probe", "Binding", "Telekinesis", "Scare", "Influence", "Eyes of the Pack"],
    figure: "clerk", looks: "A grey clerk from the waist up, and adding-machine tape from there down.", mood: "anxiety", motive: "to learn where the missing eleven cents went",
    source: "the ledger that was never closed",
  },
  {
    name: "Captain Josiah Teague", alias: "The Wet Man", class: "IV", power: 8, traits: ["Full Torso", "Focused"],
    attributes: scores(5, 3, 6, 3, 4, 3), enhanced: { brawn: 1 }, skills: { Brawl: 5, Athletics: 5, Intimidation: 3 }, knowledge: { Navigation: 4 },
    powers: ["Create/Control Element", "Mist", "Scare", "Binding", "Telepathy", "Mind Probe"],
    figure: "sailor", looks: "An old man in oilskins, streaming with seawater that never reaches the floor.", mood: "guilt", motive: "to hear that his crew reached the shore",
  },
  {
    name: "Madame Celestine Roux", alias: "The Singer", class: "IV", power: 9, traits: ["Full Torso"],
    attributes: scores(3, 2, 5, 6, 4, 4), skills: { Brawl: 3, Etiquette: 6, Intimidation: 5 }, knowledge: { Opera: 5 },
    powers: ["Scare", "Create Illusion", "Control Actions", "Influence", "Possession", "Silence", "Create/Control Element"],
    figure: "lady", looks: "A soprano in yards of smoke-coloured silk, drawing breath.", mood: "wounded pride", motive: "to finish her aria, and be applauded",
  },
  {
    name: "Old Cinder", alias: "The Thing in the Flue", being: "spirit", class: "V", power: 10, traits: ["Free Floating"],
    attributes: scores(5, 2, 5, 5, 4, 6), enhanced: { body: 2, brawn: 1 }, skills: { Brawl: 5, Athletics: 5, Intimidation: 5 }, knowledge: { Chemistry: 3 },
    powers: ["Create/Control Element", "Scare", "Mist", "Telekinesis", "Levitate", "Possession", "Spirit Static"],
    figure: "embers", looks: "A stooped heap of soot and embers, with far too many elbows.", mood: "hunger", motive: "to be fed, as it was when the fires never went out",
  },
  {
    name: "The Monday Dread", alias: "The Grey Weight", being: "spirit", class: "V", power: 12, traits: ["Vapor", "Repeater"],
    attributes: scores(6, 2, 6, 3, 4, 6), enhanced: { body: 1, brawn: 1 }, skills: { Athletics: 4, Instruction: 3 }, knowledge: { Psychology: 2 },
    powers: ["Influence", "Binding", "Scare", "Mist", "Confuse", "Silence", "Manipulate Dream", "Electrical Chaos"],
    figure: "cloud", looks: "A low cloud the colour of cold tea, full of yawning faces.", mood: "bottomless weariness", motive: "to keep everybody from ever starting anything",
    source: "the punch clock behind the panelling",
  },
  {
    name: "Duchess", alias: "The Heavy Tread", class: "VI", power: 14, traits: ["Full Torso", "Free Floating"],
    attributes: scores(6, 3, 6, 4, 5, 6), enhanced: { body: 2, brawn: 3, moves: 1 }, skills: { Brawl: 6, Athletics: 5, Etiquette: 3 }, knowledge: { "Circus Life": 4 },
    powers: ["Scare", "Telekinesis", "Control Animals", "Create Illusion", "Influence", "Mist", "Manipulate Dream", "Levitate", "Binding"],
    figure: "elephant", looks: "A circus elephant in a spangled cap, taking great care not to touch the ceiling.", mood: "homesickness", motive: "to hear her keeper's whistle, and follow it",
  },
  {
    name: "Vhorlath of the Ninth Stair", alias: "The One on the Stairs", being: "god", class: "VII", power: 22, traits: ["Free Floating", "Repeater"],
    attributes: scores(5, 5, 5, 4, 5, 6), enhanced: { brawn: 2, moves: 2 }, skills: { Brawl: 5, Athletics: 5, Intimidation: 4 },
    powers: ["Create/Control Element", "Binding", "Scare", "Possession", "Control Actions", "Eyes of the Pack", "Mind Probe", "Telepathy", "Create Illusion", "Confuse", "Levitate"],
    figure: "king", looks: "A crowned figure, always one step higher than there are steps.", mood: "contempt", motive: "to come all the way down",
    source: "the stair that the architect added in his sleep",
  },
];

let ready: readonly GhostFile[] | undefined;

export function readyGhosts(): readonly GhostFile[] {
  ready ??= FILES.map((file) => ghostFileSchema.parse(file));
  return ready;
}
