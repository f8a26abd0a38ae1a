import { join } from "node:path";
import { type Logger, pino } from "pino";
import { GAMES } from "../games/index.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { readWeb } from "../server/pages.ts";
import { startServer } from "../server/start.ts";
import { checkEncoding, ENCODING_QUERY } from "../store/postgres-encoding.ts";
import { probeWriting } from "../store/probe.ts";
import type { SqlStore } from "../store/sql-store.ts";
import { addressAt, LOOPBACK, roomHosts } from "./addresses.ts";
import { type Addresses, servingText, tunnelText, WHO_CAN_READ } from "./announcing.ts";
import { JobFailure } from "./output.ts";
import type { ServeOptions } from "./serve-options.ts";
import { databaseOf, folderOf, withStore } from "./storage.ts";
import { Tunnel } from "./tunnel.ts";

const EVERYWHERE = ["0.0.0.0", "::"];

/** Longer than a request is given to finish, and shorter than the ten seconds that Docker waits. */
const STOP_MS = 6_000;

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

  let tunnel: Tunnel | undefined;
  const remote = databaseOf(options) !== undefined;
  if (remote) void stopped.then(() => setTimeout(() => abandonDatabase(log, tunnel), STOP_MS).unref());

  const work = async (store: SqlStore): Promise<void> => {
    if (remote) checkEncoding(await store.sql.read(ENCODING_QUERY), true);
    const parts = { store, web, log, games: GAMES, probeWriting: () => probeWriting(store.sql) };
    const server = await startServer({ ...options, limits: options.limit, ...parts }).catch((error) => {
      throw cannotListen(error, options);
    });
    const { runtime, port } = server;
    const addresses = addressesOf(options.host, port);
    tunnel = options.share ? tunnelTo(addresses.local, runtime, store) : undefined;
    try {
      if (addresses.room[0]) runtime.roomUrl = new URL(addresses.room[0]);
      await keepAddress(store, options.url?.href ?? addresses.local);
      const text = await servingText(runtime, addresses, options);
      await tunnel?.start();
      log.info({ host: options.host, port, build: web.build }, "serving");
      console.log(tunnel ? `${text}\n\n${WHO_CAN_READ}` : text);
      log.info({ signal: await stopped }, "stopping");
    } finally {
      await server.stop();
      await tunnel?.stop();
    }
  };
  const workWithBackups = async (store: SqlStore): Promise<void> => {
    const { DailyBackups } = await import("../store/daily-backups.ts");
    const backups = await DailyBackups.watching(store.sql, await folderOf(options), options.backups);
    const stop = backups.start((err) => log.warn({ err }, "the daily backups could not be kept up"));
    await work(store).finally(stop);
  };
  await withStore(options, databaseOf(options) ? work : workWithBackups, { serving: true });
}

/** A frozen database never closes its end of a connection. All that was acknowledged is already committed. */
async function abandonDatabase(log: Logger, tunnel?: Tunnel): Promise<void> {
  log.error("stopping without the database, which does not answer");
  await tunnel?.stop();
  process.exit(1);
}

function addressesOf(host: string, port: number): Addresses {
  const open = EVERYWHERE.includes(host);
  const room = open ? roomHosts().map((one) => addressAt(one, port)) : [];
  return { local: addressAt(open ? LOOPBACK : host, port), room };
}

/** A full disk should not keep people from reading their tables. */
function keepAddress(store: SqlStore, address: string): Promise<void> {
  return store.keepAddress(address).catch(() => {});
}

function tunnelTo(local: string, runtime: Runtime, store: SqlStore): Tunnel {
  return new Tunnel(new URL(local).origin, {
    async opened(url) {
      runtime.url = url;
      await keepAddress(store, url.href);
      console.log(await tunnelText(runtime, url).catch(() => url.href));
    },
    closed(last) {
      const was = runtime.url ? "The tunnel has closed, so everybody will need a new invite" : "There is no tunnel yet";
      runtime.url = undefined;
      console.log(`\n${was}. Trying again.${last && ` cloudflared said: ${last}`}`);
    },
  });
}
