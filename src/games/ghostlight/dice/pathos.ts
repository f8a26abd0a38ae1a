import type { PickField } from "../../../engine/fields.ts";
import type { Modifier } from "../../../engine/roll.ts";
import { ask, type Rule } from "../../../engine/rule.ts";
import { GM } from "../../../engine/seat.ts";
import { MOST } from "../state/parts.ts";
import type { Kinship, Place } from "../state/scenery.ts";
import type { Known } from "../state/state.ts";
import { sameName } from "../state/stats.ts";
import { type Asking, type Playing, pickOf } from "../table/acting.ts";

type Pair = Pick<Kinship, "emotion" | "pathos">;

/** Nothing, while the GM has not ruled. */
function isAkin(known: Known, emotion: string, pathos: string): boolean | undefined {
  if (sameName(emotion, pathos)) return true;
  return known.kinships.find((one) => sameName(one.emotion, emotion) && sameName(one.pathos, pathos))?.akin;
}

/** The best rank of a place's Pathos that answers an Emotion. `claimed` is one that the GM is assumed to allow. */
export function pathosFor(known: Known, place: Place | undefined, emotion: string, claimed?: string) {
  let found: Modifier | undefined;
  for (const { id, name, rank } of place?.pathos ?? []) {
    if (rank > (found?.value ?? 0) && (isAkin(known, emotion, name) ?? id === claimed)) {
      found = { label: `Pathos of ${name}`, value: rank };
    }
  }
  return found;
}

export function claimField(known: Known, place: Place | undefined, emotion: string): PickField | undefined {
  const had = pathosFor(known, place, emotion)?.value ?? 0;
  const open = place?.pathos.filter(({ name, rank }) => rank > had && isAkin(known, emotion, name) === undefined) ?? [];
  if (open.length === 0) return undefined;
  const choices = open.map(({ id, name, rank }) => ({ value: id, label: `${name} +${rank}` }));
  return {
    ...pickOf(`Is ${emotion} akin to a Pathos here?`, [{ value: "none", label: "No" }, ...choices]),
    hint: "The GM rules once, and it is remembered. The odds assume a yes.",
    rule: "kinship",
    advanced: true,
  };
}

export const kinship: Asking<Pair, { ruling: "akin" | "unlike" }> = {
  id: "kinship",
  rule: "kinship",
  title: ({ about }) => `Does a Pathos of ${about.pathos} aid ${about.emotion}?`,
  form: () => ({
    ruling: pickOf("Your ruling", [
      { value: "akin", label: "Yes, they are akin" },
      { value: "unlike", label: "No" },
    ]),
  }),
};

/** Whether the two are akin, asking the GM the first time. */
export function* settleKinship(play: Playing, { emotion, pathos }: Pair): Rule<boolean> {
  const ruled = isAkin(play.state, emotion, pathos);
  if (ruled !== undefined) return ruled;
  const akin = (yield* ask(kinship, GM, { emotion, pathos })).ruling === "akin";
  const { kinships } = play.state;
  const remembered = kinships.length < MOST.kinships;
  if (remembered) kinships.push({ id: play.newId(), emotion, pathos, akin });
  const when = remembered ? "From now on" : `A table keeps ${MOST.kinships} rulings, so for this roll only`;
  play.say(`${when} a Pathos of ${pathos} ${akin ? "aids" : "does not aid"} ${emotion}.`, { rule: "kinship" });
  return akin;
}
