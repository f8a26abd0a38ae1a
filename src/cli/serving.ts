import { join } from "node:path";
import { pino } from "pino";
import { renderUnicodeCompact } from "uqr";
import { GAMES } from "../games/index.ts";
import { HOST, mintKey } from "../runtime/keys.ts";
import type { Limits } from "../runtime/limits.ts";
import { readWeb } from "../server/pages.ts";
import { type RunningServer, startServer } from "../server/start.ts";
import type { SqlStore } from "../store/sql-store.ts";
import { addressAt, LOOPBACK, roomHosts } from "./addresses.ts";
import { JobFailure } from "./output.ts";
import type { StorageOptions } from "./storage.ts";
import { databaseOf, folderOf, withStore } from "./storage.ts";

export interface ServeOptions extends StorageOptions {
  port: number;
  host: string;
  lan?: boolean;
  guests?: boolean;
  instantBots?: boolean;
  url?: URL;
  trustProxy?: boolean;
  limit?: Partial<Limits>;
}

const EVERYWHERE = ["0.0.0.0", "::"];

function cannotListen(error: NodeJS.ErrnoException, { port, host }: ServeOptions): unknown {
  if (error.code === "EADDRINUSE") return new JobFailure(`Port ${port} is taken. Choose another with --port.`);
  if (error.code === "EACCES")
    return new JobFailure(`You may not use port ${port}. Choose one above 1023 with --port.`);
  if (error.syscall) return new JobFailure(`This machine has no address "${host}". Try --lan instead of --host.`);
  return error;
}

/** Serves until it is told to stop. */
export async function serve(given: ServeOptions): Promise<void> {
  const options = given.lan ? { ...given, host: "0.0.0.0" } : given;
  // A full disk or a closed pipe under the log must not end play.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  const log = pino({ level: process.stderr.isTTY ? "warn" : "info" }, process.stderr);
  const web = await readWeb(join(import.meta.dirname, "web"));
  const stopped = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));

  const work = async (store: SqlStore): Promise<void> => {
    const server = await startServer({ ...options, limits: options.limit, store, web, log, games: GAMES }).catch(
      (error) => {
        throw cannotListen(error, options);
      },
    );
    try {
      log.info({ host: options.host, port: server.port, build: web.build }, "serving");
      console.log(await announce(server, store, options));
      log.info({ signal: await stopped }, "stopping");
    } finally {
      await server.stop();
    }
  };
  await withStore(options, work, { serving: true });
}

/** Settles the addresses that links will use, and gives the words that say so. */
async function announce({ port, runtime }: RunningServer, store: SqlStore, options: ServeOptions): Promise<string> {
  const open = EVERYWHERE.includes(options.host);
  const local = addressAt(open ? LOOPBACK : options.host, port);
  const [room, ...others] = open ? roomHosts().map((host) => addressAt(host, port)) : [];
  if (room) runtime.url ??= new URL(room);
  const home = options.url?.href ?? local;
  // A full disk should not keep people from reading their tables.
  await store.keepAddress(home).catch(() => {});

  const lines = [`Seance is serving at ${local}`];
  if (!databaseOf(options)) lines.push(`Tables are kept in ${await folderOf(options)}`);
  if (options.lan && room) {
    lines.push("", `On this network it is at ${room}`, ...others.map((other) => `  or at ${other}`));
    // White on black, whatever the terminal's own colours.
    const paint = (row: string): string => (process.stdout.isTTY ? `\x1b[97;40m${row}\x1b[0m` : row);
    lines.push(...renderUnicodeCompact(room, { border: 2 }).split("\n").map(paint));
  } else if (options.lan) lines.push("This machine is on no network, so nobody else can reach it yet.");
  else if (options.host === LOOPBACK && !options.url)
    lines.push("Only this machine can reach it. --lan opens it to the room.");
  // Anything but a terminal is probably a log, where no key belongs.
  if (process.stdout.isTTY)
    lines.push(
      "",
      "Open this link to host, and keep it to yourself:",
      `  ${home}#host=${await mintKey(runtime, HOST)}`,
    );
  else lines.push("", `For the host's link, run: ${hostLinkCommand(options)}`);
  return lines.join("\n");
}

function hostLinkCommand({ data, database }: ServeOptions): string {
  const program = process.env.npm_lifecycle_event === "start" ? "npm start --" : "seance";
  return `${program} host-link${data ? ` --data ${JSON.stringify(data)}` : ""}${database ? " --database URL" : ""}`;
}
