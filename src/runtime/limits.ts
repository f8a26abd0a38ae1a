/** Set well above real play. `docs/hosting.md` explains each, and `--limit` changes it. */
export const LIMITS = {
  messageBytes: 256 * 1024,
  backlogBytes: 4 * 1024 * 1024,
  seatPerMinute: 1_200,
  addressPerMinute: 20_000,
  guestTablesPerHour: 60,
  guestMegabytesPerHour: 500,
  recoveriesPerHour: 40,
  webhooksPerHour: 30,
  connections: 10_000,
  addressConnections: 1_000,
  seatConnections: 20,
  tables: 10_000,
  entries: 1_000_000,
  helloSeconds: 10,
  silentSeconds: 60,
  idleSeconds: 300,
};

export type Limits = typeof LIMITS;

export const MOST_KEYS = 100;
/** A command that the GM or the owner sends by a request. It holds the largest thing on a shelf. */
export const MOST_COMMAND_BYTES = 3 * 1024 * 1024;
export const MOST_DEPTH = 32;
/** Messages of one connection that wait their turn. */
export const MOST_WAITING = 200;
