import { resolve } from "node:path";
import { build } from "rolldown";
import { expect, test } from "vitest";
import { declarationsPlugin } from "../../scripts/declarations.js";
import { yamlPlugin } from "../../scripts/yaml.js";
import { GAMES } from "../../src/games/index.ts";
import { pageOf } from "./page-of.ts";
import { RandomPlay, SEEDS } from "./random-play.ts";

/** A game's rules as the page's build leaves them: in pieces, and without the bodies that only a table runs. */
async function asInThePage(id: string) {
  const [entry, file] = [resolve("src/web/entry.ts"), resolve(`node_modules/.cache/page-rules/${id}.mjs`)];
  const board = {
    name: "board",
    resolveId: (wanted) => (wanted === entry ? entry : null),
    load: (wanted) => (wanted === entry ? `export { rules };\nimport { rules } from "../games/${id}/rules.ts";` : null),
  };
  const plugins = [board, yamlPlugin, declarationsPlugin()];
  await build({ input: entry, external: ["zod"], plugins, output: { file, codeSplitting: false } });
  return (await import(file)).rules;
}

test.each(Object.keys(GAMES))(
  "the page's build of %s runs no rule, and offers all that the server does",
  async (id) => {
    const [game, inPage] = [await GAMES[id](), await asInThePage(id)];
    expect(() => inPage.leave({ state: new RandomPlay(game, 1).state, seat: "p1" })).toThrow("runs no rule");
    for (const seed of SEEDS.filter((one) => one % 3 === 2)) {
      const play = new RandomPlay(game, seed);
      for (let step = 0; step < 120; step++) {
        play.step();
        if (step % 4 > 0 && !play.sight("gm").paused) continue;
        for (const seat of ["gm", "p1"]) {
          const [ours, theirs] = [inPage, game].map((rules) => pageOf(play, play.state, seat, step, rules));
          expect(JSON.stringify([ours.offers, ours.prompts])).toBe(JSON.stringify([theirs.offers, theirs.prompts]));
        }
      }
    }
  },
);
