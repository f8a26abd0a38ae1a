import type { Cover } from "../../engine/game.ts";

export const cover: Cover = {
  id: "new-busters",
  title: "The New Ghost Busters",
  blurb:
    "Run a franchise: build a crew and a firehouse, track a ghost by its readings, then contain, hold and trap it.",
  player: "buster",
  parts: ["bots", "solo", "inspirations", "encounter", "sheets", "adventures"],
  credit: {
    author: "Dean Petty",
    url: "https://www.nullsheen.com",
    terms: "The author keeps the rights to the rules.",
  },
};
