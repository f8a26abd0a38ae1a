import { type Die, seededDie } from "../../src/dice/die.ts";
import type { Game } from "../../src/engine/game.ts";
import type { Command } from "../../src/table/commands/index.ts";
import { decide, readCommand, SERVER } from "../../src/table/decide.ts";
import type { Entry } from "../../src/table/entry.ts";
import { createTable } from "../../src/table/lifecycle.ts";
import { linesOf, readLog } from "../../src/table/log.ts";
import type { Actor } from "../../src/table/room.ts";
import { type Sight, sightOf } from "../../src/table/sight.ts";
import { fold, type Table } from "../../src/table/table.ts";

export function actorOf(who: string | Actor): Actor {
  return typeof who === "string" ? { seat: who, playing: who, owner: who === "gm" } : who;
}

/** A table with no server. Its GM owns it, and every entry passes through JSON, as it would through a store. */
export class TestTable<S = unknown, V = unknown> {
  table: Table;
  entries: Entry[];
  /** The next faces to fall. When there are none, the seeded die rolls. */
  faces: number[] = [];
  die: Die;

  constructor(
    public game: Game<S, V>,
    { players = ["Ann", "Bo"], options = {}, seed = 1 }: { players?: string[]; options?: unknown; seed?: number } = {},
  ) {
    const seeded = seededDie(seed);
    this.die = (sides) => this.faces.shift() ?? seeded(sides);
    ({ table: this.table, entries: this.entries } = createTable(game, { title: "Test", options }, 0));
    this.send(SERVER, { type: "join", name: "Gil", role: "gm" });
    for (const name of players) this.send(SERVER, { type: "join", name, role: "player" });
  }

  get state() {
    return this.table.state as S;
  }

  send(who: string | Actor, command: Command) {
    const order = readCommand(JSON.parse(JSON.stringify(command)));
    const recalled = order.kind.recalls && this.entries[order.kind.recalls(order.input) - 1];
    const onBug = (error: unknown) => {
      throw error;
    };
    const at = { die: this.die, now: this.entries.length * 1000, recalled, onBug };
    const decided = decide(this.game, this.table, actorOf(who), order, at);
    for (const entry of JSON.parse(JSON.stringify(decided.entries)) as Entry[]) {
      this.entries.push(entry);
      this.table = fold(this.table, entry);
      if (entry.erases) delete this.entries[entry.erases - 1]?.text;
    }
    return decided;
  }

  act(who: string | Actor, action: string, input?: unknown, faces: number[] = []) {
    this.faces.push(...faces);
    return this.send(who, { type: "act", action, input });
  }

  answer(who: string | Actor, input: unknown, faces: number[] = []) {
    this.faces.push(...faces);
    return this.send(who, { type: "answer", prompt: this.sight(who).prompts[0]?.id ?? "none", input });
  }

  sight(who: string | Actor) {
    return sightOf(this.game, this.table, actorOf(who)) as Sight<V>;
  }

  lines(seat: string) {
    return readLog(this.entries.flatMap((entry) => linesOf(entry, this.table.room, seat)));
  }

  log(seat: string) {
    return this.lines(seat)
      .map(({ text, struck }) => (struck ? `~${text}~` : text))
      .join("\n");
  }
}
