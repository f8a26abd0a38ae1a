import { type Choice, choicesAmong, choicesOf } from "../../../../engine/fields.ts";
import { pickField, proseField } from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { findById } from "../../../../engine/lists.ts";
import { isKeyOf } from "../../../../engine/records.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { lost, won } from "../../checks/contest.ts";
import { damageAtStake, type Hurdle, hurdleOdds, hurdleOpposition } from "../../checks/hurdles.ts";
import type { Push } from "../../checks/push.ts";
import type { Ghost } from "../../state/ghost.ts";
import { DIFFICULTIES } from "../../state/options.ts";
import { isStoried } from "../../state/plot.ts";
import type { State } from "../../state/state.ts";
import { ghostOrBeing } from "../../state/whereabouts.ts";
import { noticeOvercome } from "../../story/settling.ts";
import { mattersNow } from "../../view/lessons.ts";
import { around, openObstacles, triesLeft, type View } from "../../view/view.ts";
import { endGo, freedom, ghostAction } from "../acting.ts";
import { hurtGhost } from "../harm.ts";
import { pushForm, tuckedAway, willField } from "./fields.ts";
import { settleClaim } from "./kinship.ts";
import { driveWarning, playPush, pushStakes, trying } from "./playing.ts";
import { strive, strivingOdds } from "./striving.ts";

function hurdleOf({ obstacles, house }: State | View, against: string): Hurdle | undefined {
  if (!isKeyOf(DIFFICULTIES, against)) return findById(obstacles, against);
  return { name: "", difficulty: house.difficulties[against], harmless: false };
}

export function hurdleStakes(view: View, ghost: Ghost, push: Push, hurdle: Hurdle | undefined): string[] {
  const damage = hurdle ? damageAtStake(view, ghost, hurdle) : 0;
  const trap = damage > 0 && damage >= ghost.integrity ? ", and traps you in your Ego" : "";
  const cost = damage > 0 ? `Failure costs ${damage} Integrity${trap}.` : "Failure does you no harm.";
  return [cost, ...pushStakes(view, ghost, push)];
}

/** A roll in the Id against a difficulty, with all that it costs. It gives whether the ghost won. */
export function* faceHurdle(
  play: Play<State>,
  ghost: Ghost,
  push: Push,
  hurdle: Hurdle,
  deciding = false,
): Rule<boolean> {
  const { state } = play;
  yield* settleClaim(play, ghost, push);
  const report = { what: trying(state, ghost, push, hurdle.name), open: true, deciding };
  const result = yield* playPush(play, ghost, push, { ...hurdleOpposition(state, ghost, hurdle), ...report });
  if (lost(result)) hurtGhost(play, ghost, damageAtStake(state, ghost, hurdle), "failure-damage");
  return won(result);
}

/** The last try that a story allows at an obstacle, or any that serves a Drive. */
export function isDeciding(state: State, id: string): boolean {
  const obstacle = findById(state.obstacles, id);
  if (!obstacle) return false;
  return obstacle.serves !== "" || triesLeft({ obstacles: state.obstacles, storied: isStoried(state) }) === 1;
}

export function countTry(play: Play<State>, id: string, overcome: boolean): void {
  const { state } = play;
  const obstacle = findById(state.obstacles, id);
  if (!obstacle) return;
  obstacle.tries++;
  obstacle.overcome = overcome;
  const served = findById(state.ghosts, obstacle.serves);
  if (served && overcome) served.idle = 0;
  if (overcome) noticeOvercome(play, id);
}

function oppositions(view: View, me: Ghost): Choice[] {
  const obstacles = me.realm === "ego" ? [] : openObstacles(view, "id");
  const rivals = around(view, me).filter(({ kind }) => kind !== "power");
  return [
    ...choicesAmong(obstacles, (one) => ({ hint: `Difficulty ${one.difficulty}` })),
    ...choicesOf(DIFFICULTIES, (level) => ({
      label: `${DIFFICULTIES[level]} ${view.house.difficulties[level]}`,
    })),
    ...choicesAmong(rivals, () => ({ hint: "A contest of Emotions" })),
  ];
}

export const attempt = ghostAction<Push & { against: string; how: string }>({
  id: "attempt",
  label: "Act",
  hint: "Whatever a ghost does, it does with an Emotion. The bigger its number, the better.",
  askable: true,
  rule: "contest",
  needs: [freedom],
  form: (view, me) => ({
    against: pickField("Against", oppositions(view, me), { rule: "difficulties" }),
    ...pushForm(view, me),
    ...(mattersNow(view).will ? {} : { will: tuckedAway(willField(view, me)) }),
    how: proseField("What do you do?", { advanced: true }),
  }),
  odds(view, me, input) {
    const hurdle = hurdleOf(view, input.against);
    return hurdle ? hurdleOdds(view, me, input, hurdle) : strivingOdds(view, me, input, input.against);
  },
  stakes: (view, me, input) => hurdleStakes(view, me, input, hurdleOf(view, input.against)),
  confirm: driveWarning,
  *run(play, ghost, input) {
    const hurdle = hurdleOf(play.state, input.against);
    const rival = ghostOrBeing(play.state, input.against);
    narrate(play, input.how);
    if (hurdle)
      countTry(
        play,
        input.against,
        yield* faceHurdle(play, ghost, input, hurdle, isDeciding(play.state, input.against)),
      );
    else if (rival) yield* strive(play, ghost, input, rival);
    endGo(play);
  },
});
