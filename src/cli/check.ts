import type { Command } from "commander";
import { addCommand, type OutputOptions, print } from "./output.ts";

export function define(program: Command): void {
  addCommand(program, "check", "Check a character file, a scenario, an adventure or a season")
    .argument("<file>", "a YAML or JSON file, an adventure's zip, or - for standard input")
    .action(async (path: string, options: OutputOptions) => {
      const { checkFile, checkedText } = await import("./checking.ts");
      const checked = await checkFile(path);
      const { ok, problems, derived } = checked;
      print(options, { ok, problems, derived }, () => checkedText(checked));
      if (!ok) process.exitCode = 1;
    });
}
