import type { Command } from "commander";
import { odds } from "../dice/odds.ts";
import { notationOf } from "./notation.ts";
import { totalsText } from "./odds-text.ts";
import { addCommand, type OutputOptions, print } from "./output.ts";

export function define(program: Command): void {
  addCommand(program, "odds", "Show the exact odds of a roll, or of a game's check")
    .usage("[options] <dice>\n       seance odds [options] <game> [check] [key=value...]")
    .argument(
      "<dice-or-game...>",
      "a roll such as 4d6kh3, a game to list its checks, or as in: sad-place action modifier=1",
    )
    .allowUnknownOption()
    .action(async (words: string[], options: OutputOptions, command: Command) => {
      const notation = notationOf(words, command);
      // No roll starts with three letters.
      if (/^\s*[a-z]{3}/i.test(notation)) return (await import("./game-odds.ts")).printGameOdds(words, options);
      const result = odds(notation);
      print(options, result, () => `${result.reading}\n\n${totalsText(result)}`);
    });
}
