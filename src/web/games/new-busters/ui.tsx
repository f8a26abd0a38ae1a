import { offers } from "../../../games/new-busters/rules.ts";
import type { View } from "../../../games/new-busters/view/view.ts";
import type { GameUi } from "../../ui/game-ui.ts";
import { lazy } from "../../ui/loading.tsx";
import { Board } from "./board/Board.tsx";
import "./theme.css";

export const ui: GameUi<View> = {
  rules: offers,
  whole: async () => (await import("../../../games/new-busters/rules.ts")).rules,
  async withModels() {
    const [{ rules }, { dialect }] = await Promise.all([
      import("../../../games/new-busters/rules.ts"),
      import("../../../games/new-busters/story/likenesses.ts"),
    ]);
    return { ...rules, dialect };
  },
  Board,
  HowToPlay: lazy(async () => (await import("./HowToPlay.tsx")).HowToPlay),
  print: () => import("./print.tsx"),
  foeBuilder: async () => (await import("./builders/GhostBuilder.tsx")).GhostBuilder,
  terms: () => import("./terms.ts"),
};
