import { secureDie } from "../dice/die.ts";
import type { SeatId } from "../engine/seat.ts";
import { Refusal } from "../refusal.ts";
import { pauseAfterBot, pauseAfterPerson } from "../table/bot-pace.ts";
import { type BotTurn, botsDue, chooseBotTurn } from "../table/bot-turn.ts";
import { readCommand, SERVER } from "../table/decide.ts";
import type { Entry } from "../table/entry.ts";
import { StoreFailure } from "../table/store.ts";
import type { OpenTable } from "./open-table.ts";
import type { TableListener } from "./open-tables.ts";
import type { Logger, Timer } from "./platform.ts";

/** Bots choose at random, so one that is refused may do better next time. */
const MOST_FAILURES = 3;
/** No game needs this many moves in a row that put nothing in the log. */
const MOST_SILENT = 200;
const STORE_RETRY_MS = 1_000;

/** The table changed between a bot's choosing and its being heard. It chooses again. */
class StaleMove extends Refusal {}

/** Plays every seat that has a bot. With `instant`, bots leave no time for reading. */
export function driveBots(log: Logger, instant = false): TableListener {
  const drivers = new Map<OpenTable, BotDriver>();
  return {
    changed(open) {
      if (!drivers.has(open) && open.table.room.seats.some(({ bot }) => bot !== undefined)) {
        drivers.set(open, new BotDriver(open, log, instant));
      }
      drivers.get(open)?.wake();
    },
    closed(open) {
      drivers.get(open)?.stop();
      drivers.delete(open);
    },
  };
}

/** One table's bots. All that they need to know is in the table, so a restart loses nothing. */
class BotDriver {
  private timer: Timer | undefined;
  private stopped = false;
  /** The entry after which no bot had anything to do. */
  private idleAfter = 0;
  private failures = 0;
  private silent = 0;

  constructor(
    private readonly open: OpenTable,
    private readonly log: Logger,
    private readonly instant: boolean,
  ) {}

  wake(pause = this.owed()): void {
    const { table } = this.open;
    if (this.timer || this.stopped || !this.hasReaders || table.seq === this.idleAfter) return;
    const play = async (): Promise<void> => {
      // A bot that has moved on another node meanwhile starts the pause again.
      const overtaken = (this.botsEntry?.seq ?? 0) > table.seq;
      const next = overtaken ? undefined : await this.step();
      this.timer = undefined;
      this.wake(next);
    };
    this.timer = setTimeout(play, pause);
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private paced(pause: number): number {
    return this.instant ? 0 : pause;
  }

  private get hasReaders(): boolean {
    return this.open.subscribers.size > 0 || this.open.table.room.relayed === true;
  }

  private get botsEntry(): Entry | undefined {
    const { latest } = this.open;
    return latest?.command?.startsWith("bot:") ? latest : undefined;
  }

  /** The pause that the newest entry calls for, whichever node saved it. */
  private owed(): number {
    const { room } = this.open.table;
    // Whoever opens a table has done nothing yet to read about.
    if (!this.open.latest) return 0;
    return this.paced(this.botsEntry ? pauseAfterBot(room, this.botsEntry) : pauseAfterPerson(room));
  }

  /** Makes at most one move, and gives the pause that should follow it. */
  private async step(): Promise<number | undefined> {
    const { game, table, id } = this.open;
    if (!this.hasReaders) return undefined;
    let seat: SeatId | undefined;
    try {
      for (seat of botsDue(game, table)) {
        const turn = chooseBotTurn(game, table, seat, secureDie);
        if (!turn) continue;
        if (this.silent >= MOST_SILENT) throw new Error("The bots are going round in circles.");
        const entry = await this.submit(turn, table.seq);
        this.failures = 0;
        this.silent = entry.lines ? 0 : this.silent + 1;
        return this.paced(pauseAfterBot(this.open.table.room, entry));
      }
      this.idleAfter = table.seq;
      this.silent = 0;
    } catch (error) {
      if (error instanceof StoreFailure) return STORE_RETRY_MS;
      if (error instanceof StaleMove) return undefined;
      this.log.error({ err: error, table: id, seat }, "a bot failed");
      if (++this.failures >= MOST_FAILURES) await this.giveUp(seat, table.seq);
    }
    return undefined;
  }

  private submit({ actor, id, command }: BotTurn, seq: number): Promise<Entry> {
    return this.open.submit({
      id,
      command: readCommand(command),
      actor(table) {
        if (table.seq !== seq) throw new StaleMove("The table has moved on.", "late");
        return actor;
      },
    });
  }

  private async giveUp(seat: SeatId | undefined, seq: number): Promise<void> {
    this.idleAfter = seq;
    this.failures = 0;
    this.silent = 0;
    if (seat === undefined) return;
    const turn: BotTurn = { actor: SERVER, id: `bot:stuck:${seq}`, command: { type: "botStuck", seat } };
    await this.submit(turn, seq).catch((err: unknown) => this.log.warn({ err }, "a stuck bot went unannounced"));
  }
}
