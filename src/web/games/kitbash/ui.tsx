import { offers } from "../../../games/kitbash/rules.ts";
import type { View } from "../../../games/kitbash/view/view.ts";
import type { GameUi } from "../../ui/game-ui.ts";
import { lazy } from "../../ui/loading.tsx";
import { Board } from "./board/Board.tsx";
import { hint } from "./hints.ts";
import "./theme.css";
import "./board/records.css";

export const ui: GameUi<View> = {
  rules: offers,
  whole: async () => (await import("../../../games/kitbash/rules.ts")).rules,
  Board,
  HowToPlay: lazy(async () => (await import("./HowToPlay.tsx")).HowToPlay),
  print: () => import("./print.tsx"),
  foeBuilder: async () => (await import("./builders/GhostBuilder.tsx")).GhostBuilder,
  terms: () => import("./terms.ts"),
  hint,
};
