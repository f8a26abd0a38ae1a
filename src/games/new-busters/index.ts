import type { StoryGame } from "../../adventure/game.ts";
import type { WholeGame } from "../../engine/whole-game.ts";
import { bots, solo } from "./bots/index.ts";
import { encounter } from "./encounter.ts";
import { rules } from "./rules.ts";
import { sheetKinds } from "./sheets/kinds.ts";
import type { Options } from "./state/house.ts";
import type { State } from "./state/schema.ts";
import { inspirations } from "./story/inspirations.ts";
import { library } from "./story/library.ts";
import { dialect } from "./story/likenesses.ts";
import type { View } from "./view/view.ts";

export const game: WholeGame<State, View, Options> & StoryGame<State, View, Options> = {
  ...rules,
  dialect,
  adventures: library,
  bots,
  solo,
  inspirations,
  encounter,
  sheets: sheetKinds(),
};
