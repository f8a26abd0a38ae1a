import { existsSync, readdirSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Command } from "commander";
import { Refusal } from "../refusal.ts";
import { addCommand, JobFailure, type OutputOptions, print } from "./output.ts";

/** Hidden files, such as a repository's own, are no sign of somebody's pages. */
function holdsOtherPages(folder: string): boolean {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.some((name) => !name.startsWith(".")) && !names.includes("offline.js");
}

async function writeSite(folder: string): Promise<void> {
  if (holdsOtherPages(folder)) {
    throw new Refusal(
      `${folder} has other files in it. Name an empty folder, or one that has an earlier site.`,
      "exists",
    );
  }
  // An earlier build's files stay, for a page that is still loading them.
  await cp(join(import.meta.dirname, "site"), folder, { recursive: true });
}

export function define(program: Command): void {
  addCommand(program, "site", "Write the page that needs no server, for any static host")
    .argument("<dir>", "an empty folder, or one that has an earlier site")
    .action(async (dir: string, options: OutputOptions) => {
      const folder = resolve(dir);
      await writeSite(folder).catch((error: NodeJS.ErrnoException) => {
        throw error instanceof Refusal ? error : new JobFailure(`Seance cannot write to ${folder}: ${error.message}`);
      });
      print(options, { folder }, () => `The site is in ${folder}. Put that folder on any static host, under any path.`);
    });
}
