import type { Command } from "commander";
import { didYouMean } from "../engine/names.ts";
import { Refusal } from "../refusal.ts";

/** Joins the words of a roll. Its command must allow unknown options, since a roll such as `-1+d6` looks like one. */
export function notationOf(words: readonly string[], command: Command): string {
  const option = words.find((word) => /^--[a-z]{2}/i.test(word));
  if (option === undefined) return words.join(" ");
  const known = command.options.map(({ long }) => long ?? "");
  throw new Refusal(`There is no option "${option}". ${didYouMean(option, known)}`, "malformed");
}
