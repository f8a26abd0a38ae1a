import type { Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { choicesAmong, type PickField } from "../../../../engine/fields.ts";
import { pickField, pickOf } from "../../../../engine/kit/fields.ts";
import { findById } from "../../../../engine/lists.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { signed } from "../../../../engine/words.ts";
import { isAkin, NONE, pathosFor } from "../../checks/modifiers.ts";
import { feelingFor, type Push } from "../../checks/push.ts";
import type { Ghost } from "../../state/ghost.ts";
import { MOST } from "../../state/parts.ts";
import type { Kinship } from "../../state/scenery.ts";
import type { Facts, State } from "../../state/state.ts";
import { placeFor } from "../../state/whereabouts.ts";
import type { View } from "../../view/view.ts";

type Pair = Pick<Kinship, "emotion" | "pathos">;

/** Offers each Pathos that would change the roll, and that the GM has not ruled on. */
export function claimField(facts: Facts, ghost: Ghost, emotion: string): PickField | undefined {
  const place = placeFor(facts, ghost);
  if (!place) return undefined;
  const had = [0, ...pathosFor(facts, place, emotion).map(({ value }) => value)];
  const matters = (rank: number): boolean => rank > Math.max(...had) || rank < Math.min(...had);
  const open = place.pathos.filter(({ name, rank }) => matters(rank) && isAkin(facts, emotion, name) === undefined);
  if (open.length === 0) return undefined;
  const choices = choicesAmong(open, ({ name, rank }) => ({ label: `${name} ${signed(rank)}` }));
  return pickField(`Is ${emotion} akin to a Pathos here?`, [{ value: NONE, label: "No" }, ...choices], {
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
function* settleKinship(play: Play<State>, { emotion, pathos }: Pair): Rule<boolean> {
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

/** Takes a claim out of the push unless the GM allows it. */
export function* settleClaim(play: Play<State>, ghost: Ghost, push: Push): Rule {
  const pathos = push.claim && findById(placeFor(play.state, ghost)?.pathos ?? [], push.claim);
  if (!pathos) return;
  const pair = { emotion: feelingFor(play.state, ghost, push).name, pathos: pathos.name };
  if (!(yield* settleKinship(play, pair))) push.claim = undefined;
}
