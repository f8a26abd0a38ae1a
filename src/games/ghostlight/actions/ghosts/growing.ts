import type { Action } from "../../../../engine/action.ts";
import { nameField, numberField, pickAmong } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId } from "../../../../engine/lists.ts";
import { namesake } from "../../../../engine/names.ts";
import type { Being } from "../../state/being.ts";
import { hasSpaceForEmotion } from "../../state/capacity.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { State } from "../../state/state.ts";
import { ghostOrBeing, isGhost, lingering } from "../../state/whereabouts.ts";
import type { View } from "../../view/view.ts";
import { confide } from "../telling.ts";

function growing(view: View): (Ghost | Being)[] {
  return [...lingering(view), ...view.beings.filter(({ kind }) => kind !== "power")].filter(hasSpaceForEmotion);
}

export const grow: Action<State, View, { who: string; name: string; rank: number }> = {
  id: "grow",
  label: "Give a new Emotion",
  hint: "For a ghost that the story has changed, or a cairn that has learnt from a visitor.",
  by: "gm",
  rule: "lasting-damage",
  blocked: ({ view }) => whyNone(growing(view), "There is nobody to give one to."),
  form: ({ view }) => ({
    who: pickAmong("To whom?", growing(view)),
    name: nameField("The Emotion"),
    rank: numberField("Its rank", 1, 12),
  }),
  objection: ({ view }, { who, name }) =>
    namesake<{ name: string }>(name, byId(growing(view), who).emotions) &&
    "It has that Emotion. Change its rank on the sheet.",
  apply(play, { who, name, rank }) {
    const one = ghostOrBeing(play.state, who);
    if (!one) return;
    const emotion = { id: play.newId(), name, rank, spent: 0 };
    one.generated = false;
    if (isGhost(one)) one.emotions.push({ ...emotion, kind: "emotion", first: 0, forged: 0 });
    else {
      one.emotions.push(emotion);
      if (one.kind === "chimera") one.integrity += rank;
    }
    confide(play, one, () => `${one.name} now feels ${name} ${rank}.`, "lasting-damage");
  },
};
