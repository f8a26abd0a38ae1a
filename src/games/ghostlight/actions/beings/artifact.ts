import type { PickField } from "../../../../engine/fields.ts";
import { pickAmong, pickField } from "../../../../engine/kit/fields.ts";
import { byId, sum } from "../../../../engine/lists.ts";
import { namesake } from "../../../../engine/names.ts";
import type { Modifier } from "../../../../engine/roll.ts";
import { won } from "../../checks/contest.ts";
import { feelingFor, type Opposition, type Push, pushOdds } from "../../checks/push.ts";
import { beingIntensitySide } from "../../checks/sides.ts";
import type { Ghost, GhostEmotion } from "../../state/ghost.ts";
import type { Facts } from "../../state/state.ts";
import { hostOf } from "../../state/whereabouts.ts";
import type { View } from "../../view/view.ts";
import { atLeastOne, endGo, freedom, ghostAction } from "../acting.ts";
import { loseIntensity } from "../harm.ts";
import { emotionField, pushForm } from "../rolls/fields.ts";
import { settleClaim } from "../rolls/kinship.ts";
import { driveWarning, playPush, pushStakes } from "../rolls/playing.ts";
import { announce, outwardName } from "../telling.ts";
import { releasable } from "./binding.ts";

const UNSHARED: Modifier = { label: "It does not share this Emotion", value: -3 };

function canGive(emotion: GhostEmotion): boolean {
  return emotion.rank > 1 && emotion.forged < Math.floor(emotion.first / 2);
}

function hasIntensityToGive({ emotions, intensity }: Ghost): boolean {
  const first = Math.max(0, ...emotions.map((emotion) => emotion.first));
  return intensity > 0 && sum(emotions.map(({ forged }) => forged)) < Math.floor(first / 2);
}

interface Forging extends Push {
  chimera: string;
  emotion: string;
}

function forgingOpposition(facts: Facts, ghost: Ghost, forging: Forging): Opposition {
  const chimera = byId(facts.beings, forging.chimera);
  const shared = namesake(feelingFor(facts, ghost, forging).name, chimera.emotions);
  return { theirs: beingIntensitySide(facts, chimera), rule: "artifact", extra: shared ? [] : [UNSHARED] };
}

function forgedEmotionField(view: View, me: Ghost): PickField {
  const { label, choices, initial } = emotionField(view, me, "id");
  const capped = choices.map((choice) => ({
    ...choice,
    blocked: canGive(byId(me.emotions, choice.value)) ? undefined : "Only half of it may be given.",
  }));
  return pickField(label, capped, { initial });
}

export const forge = ghostAction<Forging>({
  id: "forge",
  label: "Make it an artifact",
  hint: "Bind it for good, at a lasting price.",
  rule: "artifact",
  needs: [
    (view) => !view.options.artifacts && "This table plays without artifacts.",
    freedom,
    atLeastOne(releasable, "You must bind a chimera first."),
    (view, me) => hostOf(view, me) && "You need your own Emotions for this.",
    (_, me) => !hasIntensityToGive(me) && "Artifacts may take only half your Intensity.",
    (_, me) => !me.emotions.some(canGive) && "Artifacts may take only half of an Emotion.",
  ],
  form(view, me) {
    const { will, drive, channel, circumstance, claim } = pushForm(view, me);
    const chimera = pickAmong("Which chimera?", releasable(view, me));
    return { chimera, emotion: forgedEmotionField(view, me), will, drive, channel, circumstance, claim };
  },
  odds: (view, me, input) => [pushOdds(view, me, input, forgingOpposition(view, me, input))],
  stakes: pushStakes,
  confirm(view, me, input) {
    const warning = `If it works, you lose 1 Intensity and 1 rank of ${feelingFor(view, me, input).name} for good.`;
    return [warning, driveWarning(view, me, input)].filter(Boolean).join(" ");
  },
  *run(play, ghost, input) {
    const { state } = play;
    const chimera = byId(state.beings, input.chimera);
    const emotion = byId(ghost.emotions, input.emotion);
    yield* settleClaim(play, ghost, input);
    const what = `${ghost.name} works on ${outwardName(chimera)}`;
    const result = yield* playPush(play, ghost, input, { ...forgingOpposition(state, ghost, input), what, open: true });
    endGo(play);
    if (!won(result) || !chimera.bond) return;
    chimera.bond.kind = "artifact";
    chimera.bond.emotion = "";
    emotion.rank = Math.max(0, emotion.rank - 1);
    emotion.forged++;
    loseIntensity(state, ghost);
    const text = (): string => `${chimera.name} hardens into an artifact of ${ghost.name}'s ${emotion.name}.`;
    announce(play, chimera, text, "artifact");
  },
});
