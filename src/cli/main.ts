#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { didYouMean } from "../engine/names.ts";
import { Refusal } from "../refusal.ts";
import { refuseLostOptions } from "./lost-options.ts";
import { JobFailure, printable } from "./output.ts";

/** Only the command that was typed is loaded, so a roll never waits for the server's code. */
const COMMANDS: Readonly<Record<string, () => Promise<{ define(program: Command): void }>>> = {
  serve: () => import("./serve.ts"),
  "host-link": () => import("./host-link.ts"),
  site: () => import("./site.ts"),
  roll: () => import("./roll.ts"),
  odds: () => import("./odds.ts"),
  simulate: () => import("./simulate.ts"),
  check: () => import("./check.ts"),
  playtest: () => import("./playtest.ts"),
  schema: () => import("./schema.ts"),
  export: () => import("./export.ts"),
  import: () => import("./import.ts"),
  backup: () => import("./backup.ts"),
  restore: () => import("./restore.ts"),
};

function commandsToLoad(first: string | undefined): string[] {
  const names = Object.keys(COMMANDS);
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

async function main(): Promise<void> {
  const program = new Command("seance")
    .description("An online table that knows the rules of four small ghost role-playing games.")
    .version(version)
    .addHelpText("after", "\nWith no command, seance serves. Try also: seance roll 2d6, or seance odds sad-place.")
    .exitOverride();
  for (const name of commandsToLoad(process.argv[2])) (await COMMANDS[name]?.())?.define(program);
  refuseLostOptions(program);
  await program.parseAsync();
}

main().catch((error: unknown) => {
  process.exitCode = exitCode(error);
});
