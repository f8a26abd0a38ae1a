import { randomUUID } from "node:crypto";
import type { Adventure } from "../../src/adventure/format.ts";
import type { AdventureGame } from "../../src/adventure/library.ts";
import { isRunning, type StoryState } from "../../src/adventure/state.ts";
import { seededDie } from "../../src/dice/die.ts";
import { botsFor } from "../../src/engine/bots.ts";
import type { Runtime } from "../../src/runtime/runtime.ts";
import { chooseBotCommand } from "../../src/table/bot-turn.ts";
import { sightOf } from "../../src/table/sight.ts";
import type { Api } from "../../test/support/api.ts";
import type { Client } from "../../test/support/client.ts";

type Work = () => Promise<unknown>;

/** A GM and three players who play one adventure over sockets, as their bots would, at a new table each time that it ends. */
export class Group {
  private readonly die = seededDie(1);
  private at?: { id: string; key: string; clients: Record<string, Client> };

  constructor(
    private readonly api: Api,
    private readonly runtime: Runtime,
    private readonly game: AdventureGame,
    private readonly adventure: Adventure,
  ) {}

  async command(): Promise<Work> {
    for (;;) {
      const { table, clients } = await this.seated();
      const state = table.state as StoryState;
      const next = !state.story?.ending && this.nextCommand(table, clients);
      if (next && isRunning(state)) return next;
      if (next) await next();
      else if (!state.story?.ending) throw new Error(`Nobody has a move in ${this.game.id}.`);
      else this.leave();
    }
  }

  /** A player's page opens, a move further into the story each time. */
  async join(): Promise<Work> {
    await (await this.command())();
    const { id, key } = await this.seated();
    return async () => (await this.api.connect({ id }, [key])).close();
  }

  private leave(): void {
    for (const client of Object.values(this.at?.clients ?? {})) client.close();
    this.at = undefined;
  }

  private nextCommand(table: Parameters<typeof sightOf>[1], clients: Record<string, Client>): Work | undefined {
    for (const [seat, client] of Object.entries(clients)) {
      const sight = sightOf(this.game, table, { seat, playing: seat, owner: false });
      const command = chooseBotCommand(botsFor(this.game.bots, seat)[0], seat, sight, this.die);
      if (command) return () => client.send(command);
    }
    return undefined;
  }

  private async seated() {
    this.at ??= await this.sitDown();
    return { ...this.at, table: (await this.runtime.tables.open(this.at.id)).table };
  }

  private async sitDown() {
    const { api, adventure } = this;
    const table = await api.makeTable(this.game.id);
    const input = { season: { name: adventure.name, adventures: [adventure] } };
    const command = { type: "act", action: "plan-season", input };
    await api.json(`api/tables/${table.id}/commands`, table.keys, { id: randomUUID(), command });
    const [p1, p2, p3] = [await api.sit(table, "Ann"), await api.sit(table, "Bo"), await api.sit(table, "Cy")];
    return { id: table.id, key: p1.key, clients: { gm: await api.connect(table, table.keys), p1, p2, p3 } };
  }
}
