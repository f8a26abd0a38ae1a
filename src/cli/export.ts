import { writeFile } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import type { Command } from "commander";
import { fileName } from "../engine/files/file-name.ts";
import { foldName } from "../engine/names.ts";
import { Refusal } from "../refusal.ts";
import type { TableListing } from "../table/protocol.ts";
import { StoreFailure } from "../table/store.ts";
import { addCommand, type OutputOptions, print, printable } from "./output.ts";
import { addStorageOptions, checkKept, type StorageOptions } from "./storage.ts";

const OMITS =
  "It leaves out everybody's private notes, whispers and hidden free rolls. To move those too, use seance backup and seance restore.";

export function define(program: Command): void {
  addStorageOptions(
    addCommand(program, "export", "Save a table's campaign as one file, without people's private notes and whispers"),
  )
    .argument("[table]", "its id, title or link; without it, the tables are listed")
    .argument("[file]", "where to save it, or - for standard output (default: TITLE.seance)")
    .action(async (typed: string | undefined, path: string | undefined, options: OutputOptions & StorageOptions) => {
      if (path === "-" && options.json) throw new Refusal("With --json, name a file to save.", "malformed");
      const { withTables, writeWhole } = await import("./campaigns.ts");
      const { campaignFile, exportCampaign } = await import("../runtime/campaign/export.ts");
      await checkKept(options, "export");
      await withTables(options, async (runtime) => {
        const { store, tables } = runtime;
        const all = await store.tables();
        if (typed === undefined) return print(options, { tables: all }, () => listing(all));
        const { id, title, game } = findTable(all, typed);
        const warnings: string[] = [];
        const onDamage = (entries: readonly number[]): void => {
          warnings.push(
            `Damaged in storage, and marked so in the file: entry ${entries.join(", ")}. The rest is saved.`,
          );
        };
        const who = { name: "The host", onDamage };
        const parts = async (): Promise<AsyncGenerator<Uint8Array>> => {
          try {
            return await exportCampaign(runtime, await tables.open(id), who);
          } catch (error) {
            // A full disk is just when a host needs to carry a table off.
            const last = error instanceof StoreFailure && (await store.heads([id])).get(id);
            if (!last) throw error;
            warnings.push(`The table's log could not be told of this export: ${error.message}.`);
            return campaignFile(runtime, id, last, who);
          }
        };
        const remarks = (): string => [...warnings, OMITS].join("\n");
        if (path === "-") {
          await pipeline(await parts(), process.stdout, { end: false }).catch(unlessReaderLeft);
          return void process.stderr.write(`${remarks()}\n`);
        }
        const file = path ?? fileName(title, "seance");
        const bytes = await writeWhole(file, async (partial) => {
          await writeFile(partial, await parts());
        });
        print(options, { table: id, title, game, file, bytes, omits: OMITS, warnings }, () =>
          printable(`Saved “${title}” as ${file}.\n${remarks()}`),
        );
      });
    });
}

function unlessReaderLeft(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") throw error;
}

function listing(tables: readonly TableListing[]): string {
  const rows = tables.map(({ id, game, title, updated }) => {
    return `${id}  ${new Date(updated).toISOString().slice(0, 10)}  ${game.padEnd(11)}  ${title}`;
  });
  return printable(rows.join("\n")) || "There are no tables here. Is --data or --database right?";
}

function findTable(tables: readonly TableListing[], typed: string): TableListing {
  const id = /\/t\/([\w-]+)/.exec(typed)?.[1] ?? typed.trim();
  const exact = tables.find((table) => table.id === id);
  const [first, ...others] = exact ? [exact] : tables.filter(({ title }) => foldName(title) === foldName(typed));
  if (!first) throw new Refusal('There is no such table here. "seance export" alone lists them.', "no-table");
  if (others.length === 0) return first;
  throw new Refusal(`Several tables have that title. Give one's id:\n${listing([first, ...others])}`, "ambiguous");
}
