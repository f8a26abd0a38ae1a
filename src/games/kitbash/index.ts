import type { WholeGame } from "../../engine/whole-game.ts";
import { bots, solo } from "./bots/index.ts";
import { encounter } from "./encounter.ts";
import type { Options } from "./options.ts";
import { rules } from "./rules.ts";
import { busterKind, franchiseKind, ghostKind } from "./sheets.ts";
import type { State } from "./state.ts";
import { inspirations } from "./story/inspirations.ts";
import type { View } from "./view.ts";

export const game: WholeGame<State, View, Options> = {
  ...rules,
  bots,
  solo,
  inspirations,
  encounter,
  sheets: [busterKind, ghostKind, franchiseKind],
};
