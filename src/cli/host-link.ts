import type { Command } from "commander";
import { addressAt, LOOPBACK, PORT, readUrl } from "./addresses.ts";
import { type Printing, print, reporting } from "./output.ts";
import { type Storage, storing, withStore } from "./storage.ts";

interface Linking extends Printing, Storage {
  url?: URL;
  revoke?: boolean;
}

export function define(program: Command): void {
  storing(reporting(program, "host-link", "Print a link that makes and lists tables"))
    .option("--url <url>", "the server's address (default: where it last served)", readUrl)
    .option("--revoke", "stop every earlier host link from working")
    .action(async (options: Linking) => {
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
