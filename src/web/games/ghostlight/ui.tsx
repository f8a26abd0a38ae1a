import { offers } from "../../../games/ghostlight/rules.ts";
import type { View } from "../../../games/ghostlight/view/view.ts";
import type { GameUi } from "../../ui/game-ui.ts";
import { lazy } from "../../ui/loading.tsx";
import { Board } from "./board/Board.tsx";
import { hint } from "./hints.ts";
import "./theme.css";
import "./art/art.css";

const HowToPlay = lazy<object>(async () => (await import("./HowToPlay.tsx")).HowToPlay);

export const ui: GameUi<View> = {
  rules: offers,
  whole: async () => (await import("../../../games/ghostlight/rules.ts")).rules,
  Board,
  HowToPlay,
  hint,
  terms: () => import("./terms.ts"),
  print: () => import("./print.tsx"),
  foeBuilder: async () => (await import("./builders/BeingBuilder.tsx")).BeingBuilder,
};
