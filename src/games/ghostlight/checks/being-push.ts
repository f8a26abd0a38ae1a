import { choicesAmong, type PickField } from "../../../engine/fields.ts";
import { pickField } from "../../../engine/kit/fields.ts";
import { findById } from "../../../engine/lists.ts";
import { channelField } from "../actions/rolls/push-form.ts";
import type { Being } from "../state/being.ts";
import type { Known } from "../state/state.ts";
import { type Feeling, unspent } from "../state/stats.ts";
import { feelingSide, fiercestOf } from "./being-sides.ts";
import { CIRCUMSTANCE, spendWill, willField } from "./boosts.ts";
import type { Side } from "./contest.ts";
import { type Push, spend } from "./push.ts";

/** What the GM puts into a being's roll. Only a spectre, which is much like a ghost, has Will and can channel. */
export type BeingPush = Partial<Pick<Push, "emotion" | "will" | "channel" | "circumstance">>;

export function beingSources(being: Being, into: string | undefined): Feeling[] {
  if (being.kind !== "spectre") return [];
  const feelings = being.emotions.map((one) => ({ id: one.id, name: one.name, rank: unspent(one) }));
  return feelings.filter(({ id, rank }) => id !== into && rank > 0);
}

function emotionField(known: Known, being: Being): PickField | undefined {
  const choices = choicesAmong(being.emotions, (one) => ({ label: `${one.name} ${unspent(one)}` }));
  return choices.length > 0
    ? pickField("With which Emotion?", choices, { initial: fiercestOf(known, being)?.id })
    : undefined;
}

/** `when` says whether the answers above call for a roll. */
export function beingForm<I extends BeingPush>(known: Known, being: Being, when: (above: I) => boolean = () => true) {
  return {
    emotion: (above: I) => (when(above) ? emotionField(known, being) : undefined),
    will: (above: I) => (when(above) ? willField(known, being) : undefined),
    channel: (above: I) => (when(above) ? channelField(beingSources(being, above.emotion)) : undefined),
    circumstance: (above: I) => (when(above) ? CIRCUMSTANCE : undefined),
  };
}

export function pushedBeing(
  known: Known,
  being: Being,
  { emotion = "", will, channel, circumstance }: BeingPush,
): Side {
  const side = feelingSide(known, being, findById(being.emotions, emotion));
  for (const { id, name } of being.emotions) {
    if (channel?.[id]) side.modifiers.push({ label: `Channelled ${name}`, value: channel[id] });
  }
  if (will) side.modifiers.push({ label: "Will spent", value: being.will });
  if (circumstance) side.modifiers.push({ label: "Circumstances", value: circumstance });
  return side;
}

export function payBeingPush(being: Being, { will, channel }: BeingPush): void {
  if (will) spendWill(being);
  if (channel) for (const emotion of being.emotions) spend(emotion, channel[emotion.id] ?? 0);
}
