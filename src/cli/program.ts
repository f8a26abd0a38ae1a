import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { didYouMean } from "../engine/names.ts";
import { Refusal } from "../refusal.ts";
import { refuseLostOptions } from "./lost-options.ts";
import { JobFailure, printable } from "./output.ts";

/** The loader of each command, by its name. */
type Commands = Readonly<Record<string, () => Promise<{ define(program: Command): void }>>>;

function commandsToLoad(names: string[], first: string | undefined): string[] {
  if (first === undefined || first === "help" || first.startsWith("-")) return names;
  if (names.includes(first)) return [first];
  throw new Refusal(`There is no command "${first}". ${didYouMean(first, names)}`, "unknown-command");
}

function exitCode(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (!(error instanceof Refusal || error instanceof JobFailure)) throw error;
  process.stderr.write(`${printable(error.message)}\n`);
  return error instanceof Refusal ? 2 : 1;
}

async function parse(commands: Commands): Promise<void> {
  const program = new Command("seance")
    .description("An online table that knows the rules of four small ghost role-playing games.")
    .version(version)
    .addHelpText("after", "\nWith no command, seance serves. Try also: seance roll 2d6, or seance odds sad-place.")
    .exitOverride();
  for (const name of commandsToLoad(Object.keys(commands), process.argv[2]))
    (await commands[name]?.())?.define(program);
  refuseLostOptions(program);
  await program.parseAsync();
}

/** Only the command that was typed is loaded. */
export function runProgram(commands: Commands): void {
  parse(commands).catch((error: unknown) => {
    process.exitCode = exitCode(error);
  });
}
