import type { Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { choicesAmong, type PickField } from "../../../../engine/fields.ts";
import { numberField, pickAmong, pickField } from "../../../../engine/kit/fields.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import { matchName } from "../../../../engine/names.ts";
import { GM } from "../../../../engine/seat.ts";
import { feelingFor } from "../../checks/push.ts";
import { spendRanks } from "../../state/capacity.ts";
import type { Ghost } from "../../state/ghost.ts";
import { beingIntensity, spareFeelings } from "../../state/stats.ts";
import { roomOf } from "../../state/whereabouts.ts";
import { type Figure, looseChimeras, type View } from "../../view/view.ts";
import { atLeastOne, endGo, freedom, ghostAction } from "../acting.ts";
import { announce } from "../telling.ts";
import { aLooseChimera } from "./binding.ts";
import { attach, mendChimera } from "./bonds.ts";

type Gift = { chimera: string; ghost: string; emotion: string };

export const accept: Question<View, Gift, { answer: "no" | "yes" | "eager" }> = {
  id: "accept",
  rule: "symbiosis",
  title: ({ view, about }) =>
    `${about.ghost} offers ${about.emotion} to ${findById(view.beings, about.chimera)?.name ?? "a chimera"}.`,
  form: () => ({
    answer: pickField("The chimera", [
      { value: "yes", label: "Accepts" },
      { value: "eager", label: "Accepts gladly", hint: "It will help with a shared Emotion without a roll" },
      { value: "no", label: "Refuses" },
    ]),
  }),
};

const somethingToGive = atLeastOne(spareFeelings, "You have no Emotion of your own to give.");

function giftField(view: View, me: Ghost, chimera: string): PickField {
  const hues = findById(view.figures, chimera)?.hues ?? [];
  const choices = choicesAmong(spareFeelings(view, me), ({ name, rank }) => ({
    label: `${name} ${rank}`,
    hint: matchName(name, hues) && "It feels this too",
  }));
  return pickField("Which Emotion?", choices, { initial: choices.find(({ hint }) => hint)?.value });
}

export const offer = ghostAction<{ chimera: string; emotion: string }>({
  id: "offer",
  label: "Offer it an Emotion",
  hint: "A chimera that takes the gift stays of its own accord.",
  rule: "symbiosis",
  reveals: true,
  needs: [freedom, aLooseChimera, somethingToGive],
  form: (view, me) => ({
    chimera: pickAmong("Which chimera?", looseChimeras(view, me)),
    emotion: ({ chimera }) => giftField(view, me, chimera),
  }),
  stakes: () => ["The GM decides whether it accepts.", "That Emotion is 1 lower for as long as it stays."],
  *run(play, ghost, input) {
    const chimera = byId(play.state.beings, input.chimera);
    const emotion = byId(ghost.emotions, input.emotion);
    const { answer } = yield* ask(accept, GM, { chimera: chimera.id, ghost: ghost.name, emotion: emotion.name });
    if (answer !== "no") attach(chimera, ghost, { kind: "symbiotic", emotion: emotion.id, eager: answer === "eager" });
    const reply = answer === "no" ? "It will not have it." : "It takes hold gently, and is bound.";
    announce(play, chimera, () => `${ghost.name} offers ${emotion.name} to ${chimera.name}. ${reply}`, "symbiosis");
    endGo(play);
  },
});

function feedable(view: View, me: Ghost): Figure[] {
  const own = view.figures.filter(
    ({ bond, room, elsewhere }) => bond?.ghost === me.id && room === roomOf(me) && !elsewhere,
  );
  return [...looseChimeras(view, me), ...own];
}

export const feed = ghostAction<{ chimera: string; emotion: string; ranks: number }>({
  id: "feed",
  label: "Feed it",
  hint: "Channel ranks into it. Enough will calm it, and it will follow you.",
  rule: "feeding",
  reveals: true,
  needs: [freedom, atLeastOne(feedable, "There is no chimera to feed."), somethingToGive],
  form: (view, me) => ({
    chimera: pickAmong("Which chimera?", feedable(view, me)),
    emotion: ({ chimera }) => giftField(view, me, chimera),
    ranks: (above) => numberField("How many ranks?", 1, feelingFor(view, me, above).rank, { initial: 2 }),
  }),
  stakes: () => ["The ranks are spent. Half its Intensity sates it, and each rank mends 1 of its Integrity."],
  apply(play, ghost, input) {
    const chimera = byId(play.state.beings, input.chimera);
    const emotion = byId(ghost.emotions, input.emotion);
    spendRanks(emotion, input.ranks);
    for (let rank = 0; rank < input.ranks; rank++) mendChimera(chimera);
    const sated = input.ranks * 2 >= beingIntensity(chimera);
    if (sated && !chimera.bond) {
      chimera.hostile = false;
      chimera.follows = ghost.id;
    }
    const reply = sated ? "It is sated, and keeps close." : "It wants more.";
    announce(play, chimera, () => `${ghost.name} feeds ${emotion.name} to ${chimera.name}. ${reply}`, "feeding");
    endGo(play);
  },
});
