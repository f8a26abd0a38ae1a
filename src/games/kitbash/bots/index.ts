import { move } from "../../../engine/action.ts";
import type { Bots, Solo } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { idsOf } from "../../../engine/lists.ts";
import { GM } from "../../../engine/seat.ts";
import { hire, unhired } from "../actions/crew/hiring.ts";
import type { State } from "../state/schema.ts";
import { seatInCharge } from "../view/fighters.ts";
import { busterAt } from "../view/lookups.ts";
import type { View } from "../view/view.ts";
import { DISPATCHERS } from "./dispatcher.ts";
import { PARTNERS } from "./partner.ts";

export const bots: Bots<State, View> = {
  gm: DISPATCHERS,
  player: PARTNERS,
  due(state) {
    const newcomers = state.players.filter(({ id }) => !busterAt(state, id));
    const rest = state.fight.on
      ? [seatInCharge(state), GM]
      : [GM, ...state.busters.map(({ seat }) => seat).filter(Boolean)];
    if (newcomers.length === 0) return rest;
    // The call comes first, so that there is something to read while the others sign on.
    return [...new Set([...(state.job ? [] : [GM]), ...idsOf(newcomers), ...rest])];
  },
};

export const solo: Solo<View> = {
  gm: "showman",
  partners: [
    { name: "Sparks", bot: "steady" },
    { name: "Mop", bot: "steady" },
  ],
  // The first job's first roll is Contact, and a newcomer should have a fair chance at it.
  opening: ({ view, die }) =>
    move(hire, {
      name: oneOf(
        die,
        unhired(view).filter(({ attributes }) => attributes.contact >= 3),
      ).name,
    }),
  ending: ({ job }) => job?.result?.ending,
};
