import { rules } from "../../../games/sad-place/rules.ts";
import type { View } from "../../../games/sad-place/view.ts";
import type { GameUi } from "../../ui/game-ui.ts";
import { Board } from "./board/Board.tsx";
import { HowToPlay } from "./HowToPlay.tsx";
import { hint } from "./hints.ts";
import "./theme.css";

export const ui: GameUi<View> = {
  rules,
  Board,
  HowToPlay,
  print: () => import("./print.tsx"),
  hint,
};
