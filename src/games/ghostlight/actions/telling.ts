import type { Action } from "../../../engine/action.ts";
import { proseField } from "../../../engine/kit/fields.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import type { LineOptions } from "../../../engine/lines.ts";
import type { RuleId } from "../../../engine/notes.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL, GM, GM_ONLY } from "../../../engine/seat.ts";
import type { Being } from "../state/being.ts";
import type { Ghost } from "../state/ghost.ts";
import { isStoried } from "../state/plot.ts";
import { knowersOf } from "../state/secrets.ts";
import type { State } from "../state/state.ts";
import { isGhost } from "../state/whereabouts.ts";
import type { View } from "../view/view.ts";

type Details = Pick<LineOptions, "others" | "sums" | "routine" | "moment">;

/** Tells those who know its stats, and tells the rest `others`, if anything. */
export function confide(
  play: Play<State>,
  one: Ghost | Being,
  text: () => string,
  rule?: RuleId,
  { others, sums, routine, moment }: Details = {},
): void {
  if (isGhost(one) || one.present) play.say(knowersOf(play.state, one), text, { rule, others, sums, routine, moment });
  else play.say(GM_ONLY, text, { rule, sums });
}

/** Tells everybody who can see it. What happens to a being inside an Ego or off the stage is not for all. */
export function announce(play: Play<State>, being: Being, text: () => string, rule?: RuleId, details?: Details): void {
  if (being.present && !being.inside) play.say(ALL, text, { rule, ...details });
  else confide(play, being, text, rule, details);
}

/** What those outside an Ego may be told of one who is in it. */
export function outwardName(one: Ghost | Being): string {
  return "inside" in one && one.inside ? "something in an Ego" : one.name;
}

/** A cue for a person in the GM's seat, which the automated GM has no use for. */
export function cue(play: Play<State>, ghost: Ghost, text: string, rule: RuleId): void {
  if (!isStoried(play.state)) confide(play, ghost, () => text, rule);
}

/** Narration that stays on the board. */
export function tellScene(play: Play<State>, text: string): void {
  play.state.scene.told = text;
  narrate(play, text);
}

export const narration: Action<State, View, { text: string }> = {
  id: "narrate",
  label: "Narrate",
  by: "anyone",
  form: () => ({ text: proseField("What happens?", { required: true }) }),
  apply(play, { text }) {
    if (play.seat === GM) tellScene(play, text);
    else narrate(play, text);
  },
};
