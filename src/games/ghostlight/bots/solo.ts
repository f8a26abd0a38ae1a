import { move } from "../../../engine/action.ts";
import type { Solo } from "../../../engine/bots.ts";
import { inTurn } from "../../../engine/lists.ts";
import { takeGhost } from "../actions/ghosts/cast.ts";
import { GHOSTS } from "../catalogue/ghosts.ts";
import type { View } from "../view/view.ts";
import { takeReadyMade } from "./player.ts";

export const solo: Solo<View> = {
  gm: "gentle",
  partners: [],
  // A table with no space for a ghost refuses this, and says why.
  opening: (seen) => takeReadyMade(seen) ?? move(takeGhost, { ghost: inTurn(GHOSTS, 0).name }),
  ending: ({ ending }) => ending || undefined,
};
