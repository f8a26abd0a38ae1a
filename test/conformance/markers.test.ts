import { describe, expect, test } from "vitest";
import { applyChanges, type Path, valueAt } from "../../src/engine/changes.ts";
import { NOBODY } from "../../src/engine/seat.ts";
import type { WholeGame } from "../../src/engine/whole-game.ts";
import { linesOf } from "../../src/table/log.ts";
import { pastSight } from "../../src/table/past.ts";
import { fold, pausedAction } from "../../src/table/table.ts";
import { GAMES } from "./games.ts";
import { RandomPlay, SEEDS } from "./random-play.ts";

const STEPS = 200;

/** It survives a change of case, and being put in a sentence. */
const markersIn = (value: unknown) =>
  new Set(
    JSON.stringify(value ?? "")
      .toLowerCase()
      .match(/zq\d+z/g),
  );

type Secrets = (state: unknown, seat: string) => Path[];

/** Random play in which every secret text is given a marker word of its own, as if the GM had typed it. */
class MarkedPlay extends RandomPlay {
  marked = 0;

  constructor(
    game: WholeGame,
    seed: number,
    private readonly secretTexts: Secrets,
  ) {
    super(game, seed);
  }

  get readers() {
    return [...this.seats.slice(1), NOBODY];
  }

  /** The markers in the texts that this seat may not know now. */
  hiddenFrom(seat: string) {
    return markersIn(this.secretTexts(this.state, seat).map((path) => valueAt(this.state, path)));
  }

  mark() {
    if (pausedAction(this.table)) return;
    const paths = new Map(
      this.readers.flatMap((seat) => this.secretTexts(this.state, seat)).map((path) => [`${path}`, path]),
    );
    for (const path of paths.values()) {
      const was = valueAt(this.state, path) as string;
      if (!was || markersIn(was).size > 0) continue;
      const marker = `Zq${++this.marked}z `;
      const changes = [marker + was, marker + was.slice(marker.length)].map((now) => ({ path, was, now }));
      const change = changes.find((one) => this.game.schema.safeParse(applyChanges(this.state, [one])).success);
      if (!change) throw new Error(`${path} cannot hold a marker.`);
      const entry = {
        seq: this.table.seq + 1,
        at: 0,
        version: this.table.version,
        type: "override",
        changes: [change],
      };
      this.entries.push(entry);
      this.table = fold(this.table, entry);
    }
  }
}

describe.each(Object.keys(GAMES))("%s", async (id) => {
  const game: WholeGame = await GAMES[id]!();
  const { secretTexts } = (await import(`../games/${id}/secrets.ts`)) as { secretTexts: Secrets };

  test.each(SEEDS)("a marker word in a secret reaches no other seat's lines, prompts or past (seed %i)", (seed) => {
    const play = new MarkedPlay(game, seed, secretTexts);
    /** What the rules have let each seat know: a marker that is in the state, and in no text that is secret from it. */
    const known = new Map(play.readers.map((seat) => [seat, new Set<string>()]));
    const learn = () => {
      const present = markersIn(play.state);
      for (const [seat, markers] of known) {
        const hidden = play.hiddenFrom(seat);
        for (const marker of present) if (!hidden.has(marker)) markers.add(marker);
      }
    };
    for (let i = 0; i < STEPS; i++) {
      play.mark();
      learn();
      const from = play.entries.length;
      const step = play.step();
      learn();
      const { table } = play;
      for (const [seat, markers] of known) {
        const lines = play.entries.slice(from).flatMap((entry) => linesOf(entry, table.room, seat));
        const received = [...lines, play.sight(seat), i % 10 === 0 && pastSight(game, table, table.room, seat)];
        const leaks = received.filter((part) => [...markersIn(part)].some((marker) => !markers.has(marker)));
        expect(leaks, `${seat || "A spectator"}, after ${JSON.stringify(step).slice(0, 300)}`).toEqual([]);
      }
    }
    expect(play.marked).toBeGreaterThan(0);
  });
});
