import type { Cover } from "../../engine/game.ts";

export const cover: Cover = {
  id: "kitbash",
  title: "Barking Alien's Ghostbusters Kitbash",
  blurb: "Fistfuls of dice and fraying nerves. Let the ghost wear itself out, rope it, and slide the trap under.",
  player: "buster",
  parts: ["bots", "solo", "inspirations", "encounter", "sheets", "adventures"],
  credit: { author: "Adam Dickstein", url: "https://barkingalien.blogspot.com", terms: "No licence stated" },
};
