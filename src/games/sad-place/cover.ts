import type { Cover } from "../../engine/game.ts";

export const cover: Cover = {
  id: "sad-place",
  title: "This Is A Sad Place, Where Ghosts Live",
  blurb: "Kind, clumsy ghosts try to cheer up a household without scaring it half to death.",
  player: "ghost",
  parts: ["bots", "solo", "inspirations", "encounter", "sheets", "adventures"],
  credit: { author: "Ursidice", url: "https://ursidice.com", terms: "Pay what you want; no licence is stated." },
};
