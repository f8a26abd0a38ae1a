import { type Command, Option } from "commander";
import { didYouMean, matchName } from "../engine/names.ts";
import { Refusal } from "../refusal.ts";
import { LIMITS, type Limits } from "../runtime/limits.ts";
import { LOOPBACK, PORT, readUrl } from "./addresses.ts";
import { wholeNumber } from "./numbers.ts";
import type { ServeOptions } from "./serve-options.ts";
import { addStorageOptions } from "./storage.ts";

function addLimit(text: string, limits: Partial<Limits> = {}): Partial<Limits> {
  const [typed = "", value = ""] = text.split("=");
  const names = Object.keys(LIMITS);
  const name = matchName(typed, names);
  if (!name) throw new Refusal(`There is no limit "${typed}". ${didYouMean(typed, names)}`, "unknown-key");
  return { ...limits, [name]: wholeNumber(name, 1, name.endsWith("Seconds") ? 1e6 : 1e9)(value) };
}

export function define(program: Command): void {
  const command = program
    .command("serve", { isDefault: true })
    .description("Serve tables to browsers")
    .option("--port <n>", "the port to listen on, or 0 for any", wholeNumber("--port", 0, 65_535), PORT)
    .addOption(new Option("--lan", "let in phones and laptops on this network").conflicts("host"))
    .addOption(
      new Option("--share", "let in friends elsewhere, through cloudflared").conflicts(["host", "url", "trustProxy"]),
    )
    .option("--host <address>", "the address to listen on", LOOPBACK)
    .option("--guests", "let any visitor make a table");
  addStorageOptions(command)
    .option("--backups <n>", "how many daily backups of the data folder to keep", wholeNumber("--backups", 0, 365), 3)
    .option("--url <url>", "the address that people use, behind a tunnel or a proxy", readUrl)
    .option("--trust-proxy", "believe X-Forwarded-For and X-Forwarded-Host")
    .option("--limit <name=n>", "change a limit; may be repeated", addLimit)
    .option("--instant-bots", "let bots move without pausing to be read, as tests need")
    .action(async (options: ServeOptions) => (await import("./serving.ts")).serve(options));
}
