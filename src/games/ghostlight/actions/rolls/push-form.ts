import type { AllocateField, Form, NumberField, PickField, ToggleField } from "../../../../engine/fields.ts";
import { numberField, pickField } from "../../../../engine/kit/fields.ts";
import type { Modifier } from "../../../../engine/roll.ts";
import { signed } from "../../../../engine/words.ts";
import { afterPaying, CIRCUMSTANCE, driveField, willField } from "../../checks/boosts.ts";
import { statOf } from "../../checks/contest.ts";
import { claimField } from "../../checks/pathos.ts";
import {
  feelingFor,
  isGivenFreely,
  isGlossary,
  type Layer,
  LESSER,
  loanOf,
  NUMB,
  type Push,
  strengthsOf,
  strongest,
} from "../../checks/push.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { Known } from "../../state/state.ts";
import { type Feeling, feelingsOf, hostOf, placeFor } from "../../state/stats.ts";
import { loansTo } from "../beings/chimera.ts";

/** "Rank 5, Stimuli +1, Pathos +4". */
function helpOf({ rank }: Feeling, modifiers: Modifier[]): string {
  const parts = Object.entries({ Stimuli: "Stimulus:", Pathos: "Pathos of", "under Intensity": LESSER }).flatMap(
    ([name, start]) => {
      const value = statOf(modifiers.slice(1).filter(({ label }) => label.startsWith(start)));
      return value === 0 ? [] : [`${name} ${signed(value)}`];
    },
  );
  return [`Rank ${rank}`, ...parts].join(", ");
}

function emotionField(known: Known, ghost: Ghost, layer: Layer): PickField {
  const choices = strengthsOf(known, ghost, layer).map(({ feeling, modifiers, strength }) => ({
    value: feeling.id,
    label: `${feeling.name} ${strength}`,
    hint: modifiers.length > 1 ? helpOf(feeling, modifiers) : undefined,
  }));
  const open = choices.length > 0 ? choices : [{ value: NUMB.id, label: NUMB.name }];
  return pickField("With which Emotion?", open, {
    initial: strongest(known, ghost, layer)?.feeling.id,
    rule: "emotions",
  });
}

export function sourcesFor(known: Known, ghost: Ghost, into: string): Feeling[] {
  return hostOf(known, ghost) ? [] : feelingsOf(known, ghost).filter(({ id, rank }) => id !== into && rank > 0);
}

export function channelField(sources: readonly Feeling[]): AllocateField | undefined {
  if (sources.length === 0) return undefined;
  return {
    type: "allocate",
    label: "Channel other Emotions into it",
    hint: "Each rank adds 1, and stays spent until a sunrise or sunset restores it.",
    rule: "channel",
    advanced: true,
    initial: {},
    min: 0,
    max: sources.reduce((all, { rank }) => all + rank, 0),
    choices: sources.map(({ id, name, rank }) => ({ value: id, label: name, max: rank })),
  };
}

function loanField(known: Known, ghost: Ghost): PickField | undefined {
  const loans = loansTo(known, ghost).map(({ id, chimera, emotion }) => ({
    value: id,
    label: `${chimera.name}: ${emotion.name}`,
  }));
  if (loans.length === 0) return undefined;
  return pickField("Draw on a chimera", [{ value: "none", label: "No" }, ...loans], { rule: "chimera-use" });
}

function ranksField(known: Known, ghost: Ghost, push: Push): NumberField | undefined {
  const loan = loanOf(known, ghost, push);
  return loan && numberField("Ranks drawn from it", 1, loan.most);
}

function loanWillField(known: Known, ghost: Ghost, push: Push): ToggleField | undefined {
  const rolled = loanOf(known, ghost, push) && !isGivenFreely(known, ghost, push);
  return rolled ? willField(known, ghost, "1 Will to make it obey") : undefined;
}

/** The fields of an Emotion's roll. `when` says whether the answers above call for one. */
export function pushForm<I extends Partial<Push>>(
  known: Known,
  ghost: Ghost,
  layer: Layer = "id",
  when: (above: I) => boolean = () => true,
) {
  const field =
    <F>(make: (above: Push) => F) =>
    (above: I): F =>
      (when(above) ? make({ ...above, emotion: above.emotion ?? "" }) : undefined) as F;
  return {
    emotion: field(() => emotionField(known, ghost, layer)),
    loan: field(() => loanField(known, ghost)),
    ranks: field((push) => ranksField(known, ghost, push)),
    loanWill: field((push) => loanWillField(known, ghost, push)),
    will: field(({ loanWill }) => willField(known, loanWill ? afterPaying(ghost) : ghost)),
    drive: field(() => driveField(ghost)),
    channel: field(({ emotion }) => channelField(sourcesFor(known, ghost, emotion))),
    circumstance: field(() => CIRCUMSTANCE),
    claim: field((push) =>
      isGlossary(known, layer)
        ? undefined
        : claimField(known, placeFor(known, ghost), feelingFor(known, ghost, push).name),
    ),
  } satisfies Record<keyof Form<Push>, unknown>;
}
