import type { WholeGame } from "../../engine/whole-game.ts";
import { bots, solo } from "./bots/index.ts";
import { encounter } from "./encounter.ts";
import { narratedBy } from "./rules.ts";
import { residentSheet } from "./sheets/resident.ts";
import type { Options } from "./state/options.ts";
import type { State } from "./state/schema.ts";
import { NARRATOR } from "./story/hauntings.ts";
import { inspirations } from "./story/inspirations.ts";
import { adventures } from "./story/library.ts";
import type { View } from "./view/view.ts";

export const game: WholeGame<State, View, Options> = {
  ...narratedBy(NARRATOR),
  bots,
  solo,
  inspirations,
  encounter,
  adventures,
  sheets: [residentSheet],
};
