import type { Command } from "commander";
import { byRepeat, facesInWords, totalInWords } from "../dice/faces-text.ts";
import { parseFaces, type RollOptions, type RollResult, roll } from "../dice/roll.ts";
import { notationOf } from "./notation.ts";
import { wholeNumber } from "./numbers.ts";
import { addCommand, type OutputOptions, print } from "./output.ts";

const SEEDS = Number.MAX_SAFE_INTEGER;

export function define(program: Command): void {
  addCommand(program, "roll", "Roll dice, or read the faces given")
    .argument("<dice...>", 'a roll, such as 2d6+3, 4d6kh3 or "5d6>=4"')
    .option("--faces <list>", "read these faces in place of rolling, as in 6,3,1", parseFaces)
    .option("--seed <n>", "make the same roll every time", wholeNumber("--seed", -SEEDS, SEEDS))
    .allowUnknownOption()
    .action((words: string[], options: RollOptions & OutputOptions, command: Command) => {
      const result = roll(notationOf(words, command), options);
      print(options, result, () => rollText(result));
    });
}

function rollText(result: RollResult): string {
  const { label, reading } = result;
  const rolls = byRepeat(result);
  const totals = rolls.map(totalInWords).join(rolls[0]?.compared === undefined ? ", " : "; ");
  // A label must not steer the terminal.
  const heading = label ? `${totals}  ${label.replace(/\p{Cc}/gu, " ")}` : totals;
  return [heading, ...rolls.flatMap(({ dice }) => facesInWords(dice)), `Read as: ${reading}`].join("\n");
}
