import type { Command } from "commander";
import { plural } from "../engine/words.ts";
import { addressAt, LOOPBACK, PORT, readUrl } from "./addresses.ts";
import { addCommand, type OutputOptions, print, printable } from "./output.ts";
import { addStorageOptions, type StorageOptions } from "./storage.ts";

export function define(program: Command): void {
  addStorageOptions(addCommand(program, "import", "Make a new table from a campaign file"))
    .argument("<file>", "a file that was exported, or - for standard input")
    .option("--url <url>", "the server's address, for the link (default: where it last served)", readUrl)
    .action(async (path: string, options: OutputOptions & StorageOptions & { url?: URL }) => {
      const [{ withTables }, { fileBytes }, { importCampaign }, { CAMPAIGN_LIMITS }] = await Promise.all([
        import("./campaigns.ts"),
        import("./files.ts"),
        import("../runtime/campaign/import.ts"),
        import("../runtime/campaign/format.ts"),
      ]);
      await withTables(options, async (runtime) => {
        const { keys, ...made } = await importCampaign(runtime, fileBytes(path), CAMPAIGN_LIMITS.bytes);
        const address = options.url ?? (await runtime.store.address()) ?? addressAt(LOOPBACK, PORT);
        const link = `${address}t/${made.table}#key=${keys.join()}`;
        const size = `${plural(made.entries, "entry", "entries")} and ${plural(made.pictures, "picture")}`;
        const text = `Imported “${made.title}”, with ${size}. Whoever opens this link owns it:\n${link}`;
        print(options, { ...made, link, key: keys[0] }, () => printable(text));
      });
    });
}
