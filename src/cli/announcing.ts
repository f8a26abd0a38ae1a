import { renderUnicodeCompact } from "uqr";
import { HOST, mintKey } from "../runtime/keys.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { LOOPBACK } from "./addresses.ts";
import type { ServeOptions } from "./serve-options.ts";
import { databaseOf, folderOf } from "./storage.ts";

/** Where a server can be reached: from its own machine, and on its networks, the likeliest first. */
export interface Addresses {
  local: string;
  room: readonly string[];
}

export const WHO_CAN_READ =
  "Asking Cloudflare for a tunnel. Cloudflare can read all that goes through it, the keys in links too.";

export async function servingText(
  runtime: Runtime,
  { local, room }: Addresses,
  options: ServeOptions,
): Promise<string> {
  const lines = [`Seance is serving at ${local}`];
  if (!databaseOf(options)) lines.push(`Tables are kept in ${await folderOf(options)}`);
  if (options.lan) lines.push(...roomLines(room));
  else if (options.host === LOOPBACK && !options.url && !options.share)
    lines.push("Only this machine can reach it. --lan opens it to the room, and --share to friends elsewhere.");
  const link = await hostLink(runtime, options.url?.href ?? local);
  if (link) lines.push("", "Open this link to host, and keep it to yourself:", `  ${link}`);
  else lines.push("", `For the host's link, run: ${hostLinkCommand(options)}`);
  return lines.join("\n");
}

export async function tunnelText(runtime: Runtime, url: URL): Promise<string> {
  const lines = [
    "",
    `Friends elsewhere can reach it at ${url}`,
    "Invites use that now. It may take a minute to answer.",
  ];
  const link = await hostLink(runtime, url.href);
  if (link) lines.push("To host from another machine:", `  ${link}`);
  return lines.join("\n");
}

function roomLines([first, ...others]: readonly string[]): string[] {
  if (!first) return ["This machine is on no network, so nobody else can reach it yet."];
  // White on black, whatever the terminal's own colours.
  const paint = (row: string): string => (process.stdout.isTTY ? `\x1b[97;40m${row}\x1b[0m` : row);
  const code = renderUnicodeCompact(first, { border: 2 }).split("\n").map(paint);
  return ["", `On this network it is at ${first}`, ...others.map((other) => `  or at ${other}`), ...code];
}

/** Anything but a terminal is probably a log, where no key belongs. */
async function hostLink(runtime: Runtime, address: string): Promise<string | undefined> {
  return process.stdout.isTTY ? `${address}#host=${await mintKey(runtime, HOST)}` : undefined;
}

function hostLinkCommand({ data, database }: ServeOptions): string {
  const program = process.env.npm_lifecycle_event === "start" ? "npm start --" : "seance";
  return `${program} host-link${data ? ` --data ${JSON.stringify(data)}` : ""}${database ? " --database URL" : ""}`;
}
