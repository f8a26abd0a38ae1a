import type { Bots, Solo } from "../../../engine/bots.ts";
import { idsOf } from "../../../engine/lists.ts";
import { GM } from "../../../engine/seat.ts";
import { whoseGo } from "../state/order.ts";
import type { State } from "../state/schema.ts";
import type { View } from "../view/view.ts";
import { gmBots } from "./gm.ts";
import { playerBots, recruit } from "./player.ts";

export const bots: Bots<State, View> = {
  gm: gmBots,
  player: playerBots,
  due(state) {
    const seats = idsOf(state.players);
    const newcomers = seats.length > state.busters.length;
    if (state.fight && !newcomers) return [whoseGo(state)];
    return state.progress.due.length > 0 ? [GM, ...seats] : [...seats, GM];
  },
};

export const solo: Solo<View> = {
  gm: "fair",
  partners: [
    { name: "Nadia", bot: "thorough" },
    { name: "Tobias", bot: "thorough" },
  ],
  opening: recruit,
  ending: ({ job }) => job?.ending ?? undefined,
};
