import { seatOf } from "../../../../engine/kit/seats.ts";
import { findById } from "../../../../engine/lists.ts";
import type { Named } from "../../../../engine/names.ts";
import type { Play } from "../../../../engine/rule.ts";
import { traitOf } from "../../state/derived.ts";
import { hostOf, looseGhosts } from "../../state/lookup.ts";
import type { State } from "../../state/schema.ts";

/** Warns those with Danger Sense who have just come to share a room with a hidden ghost: all there, or only `movers`. */
export function forewarn(play: Play<State>, room: string | null, movers: readonly Named[] = play.state.busters): void {
  const { state } = play;
  if (!looseGhosts(state).some((ghost) => ghost.room === room && !findById(state.sightings, ghost.id)?.manifest))
    return;
  for (const one of state.busters) {
    if (one.room !== room || !movers.includes(one) || !traitOf(state, one, "Danger Sense")) continue;
    play.say([seatOf(one)], () => `The hair rises on ${one.name}'s neck.`, { rule: "danger-sense" });
  }
}

/** Moves somebody or something, along with any ghost that is inside. */
export function carry(play: Play<State>, moved: Named & { room: string | null }, room: string): void {
  const { state } = play;
  const riders = state.hidden.ghosts.filter(({ id }) => hostOf(state, id) === moved.id);
  for (const one of [moved, ...riders]) one.room = room;
  forewarn(play, room, riders.length > 0 ? state.busters : [moved]);
}
