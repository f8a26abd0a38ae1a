import type { Command } from "commander";
import { addCommand, type OutputOptions, print } from "./output.ts";

export function define(program: Command): void {
  addCommand(program, "schema", "Print the JSON Schema of a game's adventures, for a text editor")
    .argument("<game>", "the game, such as new-busters")
    .action(async (game: string, options: OutputOptions) => {
      const schema = await (await import("../games/adventure-schema.ts")).adventureSchema(game);
      print(options, schema, () => JSON.stringify(schema, null, 2));
    });
}
