import { offers } from "../../../games/sad-place/rules.ts";
import type { View } from "../../../games/sad-place/view/view.ts";
import type { GameUi } from "../../ui/game-ui.ts";
import { lazy } from "../../ui/loading.tsx";
import { Board } from "./board/Board.tsx";
import { hint } from "./hints.ts";
import "./theme.css";

export const ui: GameUi<View> = {
  rules: offers,
  whole: async () => (await import("../../../games/sad-place/rules.ts")).rules,
  Board,
  HowToPlay: lazy(async () => (await import("./HowToPlay.tsx")).HowToPlay),
  terms: () => import("./terms.ts"),
  asksOnBoard: offers.questions.map(({ id }) => id),
  print: () => import("./print.tsx"),
  hint,
};
