import type { Bots } from "../../../engine/bots.ts";
import { addOnce } from "../../../engine/lists.ts";
import { GM } from "../../../engine/seat.ts";
import type { Being } from "../state/being.ts";
import type { State } from "../state/state.ts";
import { companionOf } from "../state/stats.ts";
import { partyOf, whoseGo } from "../state/whereabouts.ts";
import type { View } from "../view/view.ts";
import { GMS, isExposed } from "./gm.ts";
import { PLAYERS } from "./player.ts";

function isProwling(being: Being): boolean {
  return being.present && being.hostile && !being.fled && being.kind !== "power" && !companionOf(being);
}

/** With no story to keep up, a foe that has yet to strike leaves the move to whoever has the go. */
function isFoeWaiting(state: State): boolean {
  if (state.story || !state.beings.some(isProwling)) return false;
  const party = partyOf(state).filter(({ fate, elsewhere }) => fate === "here" && !elsewhere);
  return party.length === state.players.length && state.scene.moves < party.filter(isExposed).length;
}

export const bots: Bots<State, View> = {
  gm: GMS,
  player: PLAYERS,
  due(state) {
    const seats = isFoeWaiting(state) ? [whoseGo(state), GM] : [GM];
    for (const { id } of state.players) addOnce(seats, id);
    return seats;
  },
};
