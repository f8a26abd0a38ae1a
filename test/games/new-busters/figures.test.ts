import { expect, test } from "vitest";
import { readyGhosts } from "../../../src/games/new-busters/catalogue/ready-ghosts.ts";
import { game } from "../../../src/games/new-busters/index.ts";
import { Firm } from "./firm.ts";

test("no two ready-made ghosts share a figure, nor two of the season's", () => {
  for (const ghosts of [readyGhosts(), game.adventures.season().adventures.flatMap(({ foes }) => foes)])
    expect(new Set(ghosts.map(({ figure }) => figure).filter(Boolean)).size).toBe(ghosts.length);
});

test("a ghost's figure is the GM's secret until it is seen", () => {
  const firm = new Firm().onJob({ figure: "sailor" });
  expect(JSON.stringify(firm.view("p1"))).not.toContain("sailor");
  firm.act("gm", "manifest", { ghost: "ghost" });
  expect(firm.view("p1").sightings[0]).toMatchObject({ figure: "sailor", looks: "A tall man in a braided coat." });
});

test("ghosts with no figure of their own each get a different one", () => {
  const firm = new Firm().onJob();
  firm.state.hidden.ghosts.push({ ...firm.ghost, id: "other" });
  firm.act("gm", "manifest", { ghost: "ghost" }).act("gm", "manifest", { ghost: "other" });
  expect(firm.state.sightings.map(({ figure }) => figure)).toEqual(["sheet", "wisp"]);
});
