import type { Command } from "commander";

/** A job that was understood but could not be done. It exits with 1, where a `Refusal` exits with 2. */
export class JobFailure extends Error {}

export interface OutputOptions {
  json?: boolean;
}

/** Adds a command that takes `--json`. */
export function addCommand(program: Command, name: string, description: string): Command {
  return program.command(name).description(description).option("--json", "print one JSON value and nothing else");
}

/** Prints a command's result: `value` for scripts, or `text` for people. */
export function print({ json }: OutputOptions, value: unknown, text: () => string): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop early.
    if (error.code !== "EPIPE") throw error;
  });
  process.stdout.write(`${json ? JSON.stringify(value) : text()}\n`);
}

/** Text that people wrote, with nothing in it that could steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, "\uFFFD");
}
