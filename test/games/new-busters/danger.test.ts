import { expect, test } from "vitest";
import { noteId } from "../../../src/games/new-busters/catalogue/entries.ts";
import { readyGhosts } from "../../../src/games/new-busters/catalogue/ready-ghosts.ts";
import { game } from "../../../src/games/new-busters/index.ts";
import { studied } from "../../support/lab.ts";

const wins = async (keys: object) => (await studied(game, { keys, runs: 250, seed: 1 })).wins.share;
const falling = (shares: number[]) => shares.every((share, at) => at === 0 || share < shares[at - 1]!);

test("the ready-made ghosts grow more dangerous with their class", async () => {
  const shares = [];
  for (const kind of ["I", "II", "III", "IV", "V", "VI", "VII"]) {
    const strongest = readyGhosts().findLast((file) => file.class === kind)!;
    shares.push(await wins({ ghost: noteId(strongest.name) }));
  }
  expect(falling(shares), String(shares)).toBe(true);
});

test.each(["ambrose-finch", "old-cinder"])("%s grows more dangerous with Power", async (ghost) => {
  const shares = [];
  for (const power of [3, 8, 18]) shares.push(await wins({ ghost, power }));
  expect(falling(shares), String(shares)).toBe(true);
});
