import { expect, test } from "vitest";
import { soak } from "./soak.ts";

test.each(["sqlite", "postgres"])(
  "on %s, killed servers and cut sockets lose and double nothing",
  async (kind) => {
    const { games, returns, ...result } = await soak(kind, { kills: 8 });
    expect(result).toMatchObject({ lost: 0, duplicated: 0, diverged: 0, faults: [] });
    expect(result.kills).toBeGreaterThanOrEqual(8);
    for (const [game, { acknowledged }] of Object.entries(games)) expect(acknowledged, game).toBeGreaterThan(5);
    const total = (counts: number[]) => counts.reduce((sum, count) => sum + count);
    expect(total(Object.values(games).map(({ adventures }) => adventures))).toBeGreaterThan(0);
    expect(total(Object.values(returns))).toBeGreaterThan(0);
  },
  180_000,
);
