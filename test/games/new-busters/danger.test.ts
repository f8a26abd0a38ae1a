import { expect, test } from "vitest";
import { noteId } from "../../../src/games/new-busters/catalogue/entries.ts";
import { readyGhosts } from "../../../src/games/new-busters/catalogue/ready-ghosts.ts";
import { game } from "../../../src/games/new-busters/index.ts";
import { matchupsOf } from "../../../src/lab/matchups.ts";
import { studied } from "../../support/lab.ts";
import { Firm } from "./firm.ts";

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

test("once its source is stopped, a Class VII is as dangerous as a Class VI of its Power", async () => {
  const share = async (firm: Firm) => {
    const { cast } = matchupsOf(game, firm.view("gm"))[0]!;
    return (await studied(game, { cast, runs: 250, seed: 1 })).wins.share;
  };
  const firm = new Firm().facing({ class: "VII", power: 12 });
  firm.known.source = "the stair";
  const before = await share(firm);
  const after = await share(firm.act("p1", "stop-source"));
  expect(after).toBeGreaterThan(before);
  expect(after).toBe(await share(new Firm().facing({ class: "VI", power: 12 })));
});
