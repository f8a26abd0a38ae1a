import type { Question } from "../../../engine/action.ts";
import { ask } from "../../../engine/ask.ts";
import { choicesAmong, type PickField } from "../../../engine/fields.ts";
import { pickField, pickOf } from "../../../engine/kit/fields.ts";
import { sameName } from "../../../engine/names.ts";
import type { Modifier } from "../../../engine/roll.ts";
import type { Play, Rule } from "../../../engine/rule.ts";
import { ALL, GM } from "../../../engine/seat.ts";
import { signed } from "../../../engine/words.ts";
import { MOST } from "../state/parts.ts";
import type { Kinship, Place } from "../state/scenery.ts";
import type { Known, State } from "../state/state.ts";
import type { View } from "../view/view.ts";

type Pair = Pick<Kinship, "emotion" | "pathos">;

/** Nothing, while the GM has not ruled. */
function isAkin(known: Known, emotion: string, pathos: string): boolean | undefined {
  if (sameName(emotion, pathos)) return true;
  return known.kinships.find((one) => sameName(one.emotion, emotion) && sameName(one.pathos, pathos))?.akin;
}

/**
 * Of the Pathos that answers an Emotion, the rank that helps most and the one that hinders most. `claimed` is one that
 * the GM is assumed to allow.
 */
export function pathosFor(known: Known, place: Place | undefined, emotion: string, claimed?: string): Modifier[] {
  let help: Modifier | undefined;
  let harm: Modifier | undefined;
  for (const { id, name, rank } of place?.pathos ?? []) {
    const further = rank > (help?.value ?? 0) || rank < (harm?.value ?? 0);
    if (!further || !(isAkin(known, emotion, name) ?? id === claimed)) continue;
    if (rank > 0) help = { label: `Pathos of ${name}`, value: rank };
    else harm = { label: `Pathos of ${name}`, value: rank };
  }
  return [help, harm].filter((found) => found !== undefined);
}

export function claimField(known: Known, place: Place | undefined, emotion: string): PickField | undefined {
  if (!place) return undefined;
  const had = [0, ...pathosFor(known, place, emotion).map(({ value }) => value)];
  const matters = (rank: number): boolean => rank > Math.max(...had) || rank < Math.min(...had);
  const open = place.pathos.filter(({ name, rank }) => matters(rank) && isAkin(known, emotion, name) === undefined);
  if (open.length === 0) return undefined;
  const choices = choicesAmong(open, ({ name, rank }) => ({ label: `${name} ${signed(rank)}` }));
  return pickField(`Is ${emotion} akin to a Pathos here?`, [{ value: "none", label: "No" }, ...choices], {
    hint: "The GM rules once, and it is remembered. The odds assume a yes.",
    rule: "kinship",
    advanced: true,
  });
}

export const kinship: Question<View, Pair, { ruling: "akin" | "unlike" }> = {
  id: "kinship",
  rule: "kinship",
  title: ({ about }) => `Does a Pathos of ${about.pathos} answer ${about.emotion}?`,
  form: () => ({ ruling: pickOf("Your ruling", { akin: "Yes, they are akin", unlike: "No" }) }),
};

/** Whether the two are akin, asking the GM the first time. */
export function* settleKinship(play: Play<State>, { emotion, pathos }: Pair): Rule<boolean> {
  const ruled = isAkin(play.state, emotion, pathos);
  if (ruled !== undefined) return ruled;
  const akin = (yield* ask(kinship, GM, { emotion, pathos })).ruling === "akin";
  const { kinships } = play.state;
  const remembered = kinships.length < MOST.kinships;
  if (remembered) kinships.push({ id: play.newId(), emotion, pathos, akin });
  const when = remembered ? "From now on" : `A table keeps ${MOST.kinships} rulings, so for this roll only`;
  play.say(ALL, `${when} a Pathos of ${pathos} ${akin ? "answers" : "does not answer"} ${emotion}.`, {
    rule: "kinship",
  });
  return akin;
}
