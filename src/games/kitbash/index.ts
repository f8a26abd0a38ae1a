import type { WholeGame } from "../../engine/whole-game.ts";
import { bots, solo } from "./bots/index.ts";
import { encounter } from "./encounter.ts";
import { rules } from "./rules.ts";
import { busterKind, franchiseKind, ghostKind } from "./sheets/kinds.ts";
import type { Options } from "./state/options.ts";
import type { State } from "./state/schema.ts";
import { inspirations } from "./story/inspirations.ts";
import { library } from "./story/library.ts";
import type { View } from "./view/view.ts";

export const game: WholeGame<State, View, Options> = {
  ...rules,
  bots,
  solo,
  inspirations,
  encounter,
  sheets: [busterKind, ghostKind, franchiseKind],
  adventures: library,
};
