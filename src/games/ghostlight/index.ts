import type { WholeGame } from "../../engine/whole-game.ts";
import { bots } from "./bots/index.ts";
import { solo } from "./bots/solo.ts";
import { encounter } from "./encounter.ts";
import { rules } from "./rules.ts";
import { beingFile, ghostFile, placeFile } from "./sheets/kinds.ts";
import type { Options } from "./state/options.ts";
import type { State } from "./state/state.ts";
import { inspirations } from "./story/inspirations.ts";
import { adventures } from "./story/library.ts";
import type { View } from "./view/view.ts";

export const game: WholeGame<State, View, Options> = {
  ...rules,
  bots,
  solo,
  inspirations,
  adventures,
  encounter,
  sheets: [ghostFile, beingFile, placeFile],
};
