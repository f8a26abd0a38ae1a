import type { Action } from "../../../../engine/action.ts";
import { pickAmong, pickField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, sum } from "../../../../engine/lists.ts";
import { namesake } from "../../../../engine/names.ts";
import { beingSide } from "../../checks/being-sides.ts";
import { asForecast, driveWarning, type Live } from "../../checks/boosts.ts";
import { contest, oddsAgainst, type Side, won } from "../../checks/contest.ts";
import { feelingFor, type Push, payPush, pushed, pushStakes, settleClaim } from "../../checks/push.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost, GhostEmotion } from "../../state/ghost.ts";
import type { Known, State } from "../../state/state.ts";
import { hostOf } from "../../state/stats.ts";
import type { View } from "../../view/view.ts";
import { actor, announce, endGo, freedom, mine, needs, outwardName } from "../acting.ts";
import { loseIntensity } from "../harm.ts";
import { report } from "../rolls/attempt.ts";
import { pushForm } from "../rolls/push-form.ts";
import { live } from "../rolls/will.ts";
import { releasable } from "./keeping.ts";

const UNSHARED = -3;

function canGive(emotion: GhostEmotion): boolean {
  return emotion.rank > 1 && emotion.forged < Math.floor(emotion.first / 2);
}

function hasIntensityToGive({ emotions, intensity }: Ghost): boolean {
  const first = Math.max(0, ...emotions.map((emotion) => emotion.first));
  return intensity > 0 && sum(emotions.map(({ forged }) => forged)) < Math.floor(first / 2);
}

function* forging(known: Known, ghost: Ghost, chimera: Being, push: Push, theirs: Side, playing: Live) {
  const shared = namesake(feelingFor(known, ghost, push).name, chimera.emotions);
  const extra = shared ? [] : [{ label: "It does not share this Emotion", value: UNSHARED }];
  const { side } = yield* pushed(known, ghost, push, { extra, live: playing });
  return yield* contest(side, theirs, known.options, "artifact");
}

interface Forging extends Push {
  chimera: string;
}

export const forge: Action<State, View, Forging> = {
  id: "forge",
  label: "Make it an artifact",
  hint: "Bind it for good, at a lasting price.",
  by: "anyone",
  rule: "artifact",
  blocked: needs(
    (view) => !view.options.artifacts && "This table plays without artifacts.",
    freedom,
    (view, me) => whyNone(releasable(view, me), "You must bind a chimera first."),
    (view, me) => hostOf(view, me) && "You need your own Emotions for this.",
    (_, me) => !hasIntensityToGive(me) && "Artifacts may take only half your Intensity.",
    (_, me) => !me.emotions.some(canGive) && "Artifacts may take only half of an Emotion.",
  ),
  form(seen) {
    const me = mine(seen);
    const { emotion, will, drive, channel, circumstance, claim } = pushForm<Forging>(seen.view, me);
    return {
      chimera: pickAmong("Which chimera?", releasable(seen.view, me)),
      emotion(above) {
        const { label, choices, initial } = emotion(above);
        const capped = choices.map((choice) => ({
          ...choice,
          blocked: canGive(byId(me.emotions, choice.value)) ? undefined : "Only half of it may be given.",
        }));
        return pickField(label, capped, { initial });
      },
      will,
      drive,
      channel,
      circumstance,
      claim,
    };
  },
  odds(seen, input) {
    const chimera = byId(seen.view.beings, input.chimera);
    return oddsAgainst("", beingSide(seen.view, chimera, "Intensity"), (theirs) =>
      forging(seen.view, mine(seen), chimera, input, theirs, asForecast),
    );
  },
  stakes: (seen, input) => pushStakes(seen.view, mine(seen), input),
  confirm(seen, input) {
    const { name } = feelingFor(seen.view, mine(seen), input);
    const warning = `If it works, you lose 1 Intensity and 1 rank of ${name} for good.`;
    return [warning, driveWarning(mine(seen), input)].filter(Boolean).join(" ");
  },
  *run(play, input) {
    const { state } = play;
    const ghost = actor(play);
    const chimera = byId(state.beings, input.chimera);
    const emotion = byId(ghost.emotions, input.emotion);
    yield* settleClaim(play, ghost, input);
    const theirs = beingSide(state, chimera, "Intensity");
    const result = yield* forging(state, ghost, chimera, input, theirs, live(play, ghost));
    report(play, ghost, `${ghost.name} works on ${outwardName(chimera)}`, result, true, "artifact");
    payPush(play, ghost, input, false);
    endGo(play);
    if (!won(result) || !chimera.bond) return;
    chimera.bond.kind = "artifact";
    chimera.bond.emotion = "";
    emotion.rank = Math.max(0, emotion.rank - 1);
    emotion.forged++;
    loseIntensity(state, ghost);
    announce(
      play,
      chimera,
      () => `${chimera.name} hardens into an artifact of ${ghost.name}'s ${emotion.name}.`,
      "artifact",
    );
  },
};
