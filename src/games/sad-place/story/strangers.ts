import type { Look } from "../state/schema.ts";

export const NAMES: readonly string[] = `Agnes Amara Basil Cosima Dermot Elke Farouk Greta Hamish Imogen Jonah Keiko
  Leopold Maud Nikos Oona Priya Rufus Sunniva Teodor Ulla Vikram Winnie Yusuf`.split(/\s+/);

export const CALLINGS: readonly (readonly [string, Look])[] = [
  ["a retired signaller", "elder"],
  ["once a champion swimmer", "elder"],
  ["the last cobbler in town", "elder"],
  ["a bus driver", "round"],
  ["a school cook", "round"],
  ["a wedding photographer", "round"],
  ["a locksmith", "tall"],
  ["a museum guard", "tall"],
  ["a supply teacher", "tall"],
  ["a vet's receptionist", "tall"],
  ["an apprentice plumber", "youth"],
  ["a bicycle courier", "youth"],
  ["a student of the bassoon", "youth"],
];

export const SORROWS: readonly string[] = [
  "{name} has a voice message that cannot be answered now, and cannot be deleted.",
  "{name} came here for somebody, who has since left.",
  "{name} has been saving for a journey for so long that the place has changed its name.",
  "{name} said one unforgivable thing, and was forgiven, and cannot bear it.",
  "{name} is everybody's second-best friend.",
  "{name} sold the family house, and walks past it every day.",
  "{name} is going slowly deaf, and has begun to avoid company rather than say so.",
  "{name} has won the thing that was supposed to make it all worth while.",
  "{name} owes a friend some money, and has lost the friend by hiding.",
  "{name} has a twin who does everything first.",
  "{name} nursed a parent for years, and does not know what the days are for now.",
  "{name} has not been touched by anybody since a haircut in March.",
  "{name} keeps a suitcase packed for a home that is no longer there.",
  "{name} was the funny one, and has run out.",
  "{name} has written the same letter every night for a year, and owns no stamps.",
  "{name} left a gate open once.",
];
