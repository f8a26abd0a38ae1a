import { move } from "../../engine/action.ts";
import type { WholeGame } from "../../engine/whole-game.ts";
import { takeGhost } from "./actions/cast.ts";
import { GMS } from "./bots/gm.ts";
import { PLAYERS, takeReadyMade } from "./bots/player.ts";
import { encounter } from "./encounter.ts";
import { rules } from "./rules.ts";
import { beingFile, ghostFile, placeFile } from "./sheets/kinds.ts";
import type { Options } from "./state/options.ts";
import type { State } from "./state/state.ts";
import { inspirations } from "./story/inspirations.ts";
import type { View } from "./view/view.ts";

export const game: WholeGame<State, View, Options> = {
  ...rules,
  bots: { gm: GMS, player: PLAYERS },
  solo: {
    gm: "gentle",
    partners: [],
    opening: (seen) => takeReadyMade(seen) ?? move(takeGhost, { ghost: "Wren" }),
    ending: ({ ending }) => ending || undefined,
  },
  inspirations,
  encounter,
  sheets: [ghostFile, beingFile, placeFile],
};
