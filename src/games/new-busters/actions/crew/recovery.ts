import type { Action } from "../../../../engine/action.ts";
import { numberField } from "../../../../engine/kit/fields.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { roomRating } from "../../sheets/building.ts";
import { isBuster } from "../../state/characters.ts";
import { isDead, isDeprived } from "../../state/condition.ts";
import { coolPoints, powerPoints, stunPoints } from "../../state/derived.ts";
import { mortalsOf } from "../../state/roster.ts";
import type { PublicState, State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { busterAction } from "../buster-action.ts";
import { endEffects } from "../effects.ts";
import { endGo } from "../fight/flow.ts";
import { whyFighting, whyIndisposed, whyNoTime, whyNotNow, whyNotPlayable } from "../gates.ts";
import { HOUR, passTime } from "../time.ts";
import { whyNoExperience } from "./experience.ts";

export function refreshScene(play: Play<State>): void {
  endEffects(play, ({ unit }) => unit === "scene" || unit === "actions");
  for (const one of mortalsOf(play.state)) {
    one.scared = 0;
    one.coolLost = Math.min(one.coolLost, coolPoints(one) - 1);
    if (isBuster(one)) one.powerUsed = 0;
  }
}

export function sleep(play: Play<State>): void {
  const { state } = play;
  const { nightPercent, nightHitPointsPerBody } = state.house;
  const mended = (lost: number, most: number): number =>
    nightPercent === 100 ? 0 : Math.max(0, lost - Math.floor((most * nightPercent) / 100));
  play.say(ALL, "A night passes.", { rule: "recovery" });
  passTime(play, 8 * HOUR);
  for (const one of mortalsOf(state)) {
    if (isDead(state, one)) continue;
    one.wounds = Math.max(0, one.wounds - one.attributes.body * nightHitPointsPerBody);
    one.stun = mended(one.stun, stunPoints(one));
    one.coolLost = mended(one.coolLost, coolPoints(one));
    if (!isBuster(one)) continue;
    one.pointsUsed = mended(one.pointsUsed, powerPoints(state, one));
    one.indulged = 0;
    one.studied = 0;
    for (const gear of one.gear) {
      gear.drain = 0;
      if (gear.spent) gear.spent = 0;
    }
  }
  refreshScene(play);
}

export const night: Action<State, View, object> = {
  id: "night",
  label: "A night passes",
  by: "gm",
  rule: "recovery",
  starts: "A night",
  blocked: ({ view }) => whyFighting(view),
  apply: sleep,
};

const workshopOf = ({ franchise }: PublicState): number => roomRating(franchise.building, "Mystic Workshop");

export const meditate = busterAction<{ hours: number }>({
  id: "meditate",
  label: "Meditate",
  rule: "mystic-workshop",
  blocked: (view, buster) =>
    whyIndisposed(view, buster) ??
    whyNoTime(view) ??
    (workshopOf(view) === 0 ? "Your headquarters has no Mystic Workshop." : undefined) ??
    (buster.pointsUsed === 0 ? "Your power points are full." : undefined),
  form: () => ({ hours: numberField("Hours", 1, 12) }),
  apply(play, buster, { hours }) {
    const gained = Math.min(buster.pointsUsed, hours * workshopOf(play.state));
    buster.pointsUsed -= gained;
    const told = `${buster.name} meditates at headquarters, and regains ${gained} of their power points.`;
    play.say(ALL, told, { rule: "mystic-workshop" });
    passTime(play, HOUR * hours);
  },
});

export const steady = busterAction({
  id: "steady",
  label: "Steady your nerve",
  hint: "1 experience restores 5 Cool points.",
  rule: "steadying",
  blocked: (view, buster) =>
    whyNotPlayable(view, buster) ?? (buster.coolLost === 0 ? "You have lost no Cool." : whyNoExperience(buster)),
  apply(play, buster) {
    buster.experience--;
    buster.coolLost = Math.max(0, buster.coolLost - 5);
    play.say(ALL, `${buster.name} spends 1 experience to steady their nerve.`, { rule: "steadying" });
  },
});

export const indulge = busterAction({
  id: "indulge",
  label: "Give in to your habit",
  hint: "It takes half an hour.",
  rule: "addiction",
  blocked: (view, buster) =>
    whyNotNow(view, buster, "calm site") ?? (isDeprived(view, buster) ? undefined : "You crave nothing."),
  *run(play, buster) {
    play.say(ALL, `${buster.name} slips away for half an hour, and comes back steadier.`, { rule: "addiction" });
    yield* endGo(play, buster, 30);
    buster.indulged = play.state.job?.minutes ?? 0;
  },
});
