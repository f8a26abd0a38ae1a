import type { WholeGame } from "../../engine/whole-game.ts";
import { bots, solo } from "./automation/bots.ts";
import { encounter } from "./automation/encounter.ts";
import { inspirations } from "./automation/inspirations.ts";
import { rules } from "./rules.ts";
import { residentSheet } from "./sheet.ts";
import type { Options, State } from "./state.ts";
import type { View } from "./view.ts";

export const game: WholeGame<State, View, Options> = {
  ...rules,
  bots,
  solo,
  inspirations,
  encounter,
  sheets: [residentSheet],
};
