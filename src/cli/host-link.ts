import type { Command } from "commander";
import { addressAt, LOOPBACK, PORT, readUrl } from "./addresses.ts";
import { addCommand, type OutputOptions, print } from "./output.ts";
import { addStorageOptions, type StorageOptions, withStore } from "./storage.ts";

interface HostLinkOptions extends OutputOptions, StorageOptions {
  url?: URL;
  revoke?: boolean;
}

export function define(program: Command): void {
  addStorageOptions(addCommand(program, "host-link", "Print a link that makes and lists tables"))
    .option("--url <url>", "the server's address (default: where it last served)", readUrl)
    .option("--revoke", "stop every earlier host link from working")
    .action(async (options: HostLinkOptions) => {
      const [{ HOST, mintKey }, { NODE }] = await Promise.all([
        import("../runtime/keys.ts"),
        import("../server/platform.ts"),
      ]);
      await withStore(options, async (store) => {
        if (options.revoke) await store.revokeHostKeys();
        const key = await mintKey({ store, platform: NODE }, HOST);
        const link = `${options.url ?? (await store.address()) ?? addressAt(LOOPBACK, PORT)}#host=${key}`;
        print(options, { link, key }, () => link);
      });
    });
}
