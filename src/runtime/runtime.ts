import { type Die, secureDie } from "../dice/die.ts";
import type { Store } from "../table/store.ts";
import { driveBots } from "./bots.ts";
import { startUpkeep } from "./campaign/upkeep.ts";
import { Cluster } from "./cluster.ts";
import { Relay } from "./discord/relay.ts";
import type { DiscordLink } from "./discord/webhook.ts";
import { DISCORD } from "./discord/webhook.ts";
import { LIMITS, type Limits } from "./limits.ts";
import { type Games, OpenTables } from "./open-tables.ts";
import type { Logger, Platform } from "./platform.ts";
import { createRateLimiters, type RateLimiters } from "./rate-limiter.ts";

/** The tables in play, and what routes and connections need to serve them. A transport brings it requests and messages. */
export interface Runtime {
  platform: Platform;
  store: Store;
  tables: OpenTables;
  log: Logger;
  limits: Limits;
  rates: RateLimiters;
  discord: DiscordLink;
  /** Any visitor may make a table. */
  guests: boolean;
  /** Names the web build. A page of another build is told to reload. */
  build: string;
  /** Where people elsewhere reach it, ending in a slash. It changes with a tunnel's. */
  url?: URL;
  /** Whoever started it settles `url`, so the host's page cannot. */
  urlIsGiven?: boolean;
  /** Where people on its own network do. */
  roomUrl?: URL;
  /** Lets the commands that have begun finish and be answered, and closes every table. The store stays open. */
  stop(): Promise<void>;
}

export interface RuntimeOptions extends Pick<Runtime, "platform" | "store" | "log" | "url" | "urlIsGiven"> {
  games: Games;
  build?: string;
  guests?: boolean;
  instantBots?: boolean;
  /** For a test that must repeat itself. */
  die?: Die;
  limits?: Partial<Limits>;
  discord?: DiscordLink;
  /** How often a node tells the others that it lives, and looks for news that it missed. */
  beatSeconds?: number;
}

export function startRuntime(options: RuntimeOptions): Runtime {
  const {
    platform,
    store,
    games,
    log,
    url,
    urlIsGiven,
    build = "",
    guests = false,
    die = secureDie,
    discord = DISCORD,
  } = options;
  const limits = { ...LIMITS, ...options.limits };
  const tables = new OpenTables(games, { store, log, limits, die });
  tables.listen(driveBots(log, options.instantBots));
  const cluster = store.peers && new Cluster(store.peers, { store, tables, log }, options.beatSeconds);
  cluster?.start();
  const stopUpkeep = startUpkeep({ store, tables, log });
  const stop = async (): Promise<void> => {
    await relay?.stop();
    await tables.drain();
    await Promise.all([cluster?.stop(), stopUpkeep()]);
  };
  const rates = createRateLimiters(limits);
  const runtime: Runtime = {
    platform,
    store,
    tables,
    log,
    limits,
    rates,
    discord,
    guests,
    build,
    url,
    urlIsGiven,
    stop,
  };
  const { webhooks } = store;
  const relay = webhooks && new Relay({ store, webhooks, tables, log, discord, address: () => runtime.url });
  relay?.start();
  return runtime;
}
