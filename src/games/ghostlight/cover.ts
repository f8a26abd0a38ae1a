import type { Cover } from "../../engine/game.ts";

export const cover: Cover = {
  id: "ghostlight",
  title: "Ghostlight",
  blurb: "You are what you still feel. Act through your Emotions, reach the living, and finish what kept you here.",
  player: "ghost",
  parts: ["bots", "solo", "inspirations", "encounter", "sheets", "adventures"],
  credit: { author: "W. Doug Bolden", url: "https://wyrmis.com", terms: "The game's text is CC BY-NC-SA 3.0" },
};
