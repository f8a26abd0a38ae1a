import { compose } from "../../../adventure/running/text.ts";
import { isRunning } from "../../../adventure/state.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import type { Play } from "../../../engine/rule.ts";
import { GM } from "../../../engine/seat.ts";
import type { Resident, State } from "../state/schema.ts";
import { beatsBy } from "./beats.ts";
import { dialect } from "./dialect.ts";
import { writtenOf } from "./people.ts";
import { rolesIn } from "./roles.ts";

export function beatsDue(arc: readonly string[], resident: Resident): string[] {
  return arc.slice(beatsBy(arc, resident, resident.toldJoy), beatsBy(arc, resident, resident.joy));
}

/** What the adventure has to tell of a Resident's new Joy. */
export function arcDue(state: State, resident: Resident): string {
  if (resident.joy <= resident.toldJoy || !isRunning(state)) return "";
  const beats = beatsDue(writtenOf(state.script, resident)?.arc ?? [], resident).join(" ");
  return beats && compose({ ...dialect, fillRoles: () => rolesIn(state, resident) }, state, beats);
}

/** Unless it is `shown`, the GM has told it their own way. */
export function tellArc(play: Play<State>, resident: Resident, shown: boolean): void {
  const words = arcDue(play.state, resident);
  if (!words) return;
  resident.toldJoy = resident.joy;
  if (shown) narrate(play, words, GM);
}
