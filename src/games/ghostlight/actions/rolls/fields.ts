import {
  type AllocateField,
  choicesAmong,
  type Field,
  type Form,
  type NumberField,
  type PickField,
  type ToggleField,
} from "../../../../engine/fields.ts";
import { numberField, pickField, toggleField } from "../../../../engine/kit/fields.ts";
import { signed } from "../../../../engine/words.ts";
import { statOf } from "../../checks/contest.ts";
import { NONE } from "../../checks/modifiers.ts";
import {
  feelingFor,
  hasFixedPathos,
  isGivenFreely,
  type Layer,
  loanOf,
  NUMB,
  type Push,
  sceneHelp,
  sourcesFor,
  strengthsOf,
  strongest,
} from "../../checks/push.ts";
import { afterPaying, beingSources, fiercestOf } from "../../checks/sides.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { Facts } from "../../state/state.ts";
import { callableDrives, type Feeling, loansTo, totalRanks, unspent } from "../../state/stats.ts";
import { isGhost } from "../../state/whereabouts.ts";
import { claimField } from "./kinship.ts";

export function willField(facts: Facts, ghost: { will: number }, label = "Spend 1 Will"): ToggleField | undefined {
  if (facts.options.will === "after" || ghost.will < 1) return undefined;
  return toggleField(`${label} to add ${ghost.will}`, { rule: "will" });
}

/** The same field, under Advanced. */
export function tuckedAway<F extends Field>(field: F | undefined): F | undefined {
  return field && { ...field, advanced: true };
}

export function driveField(ghost: Ghost): PickField | undefined {
  const drives = callableDrives(ghost);
  if (drives.length === 0) return undefined;
  const hint = ghost.calling ? "Already called on in this scene" : "Costs 1 Vitality for good when the scene ends";
  const choices = drives.map(({ id, goal, strength }) => ({ value: id, label: `${goal} +${strength}`, hint }));
  return pickField("Call on a Drive", [{ value: NONE, label: "Not for this" }, ...choices], {
    rule: "drive-call",
    advanced: !ghost.calling,
    initial: ghost.calling,
  });
}

export const CIRCUMSTANCE: NumberField = numberField("Circumstances", -12, 12, {
  hint: "What the GM allows for all else that helps or hinders.",
  rule: "circumstances",
  advanced: true,
  initial: 0,
});

export function boostsForm(facts: Facts, ghost: Ghost) {
  return { will: () => willField(facts, ghost), drive: () => driveField(ghost), circumstance: () => CIRCUMSTANCE };
}

/** "+1 stirred, +4 this place". */
function strengthHint(facts: Facts, ghost: Ghost, feeling: Feeling, layer: Layer): string | undefined {
  const { stimuli, pathos, lesser } = sceneHelp(facts, ghost, feeling, layer);
  if (stimuli.length + pathos.length + lesser.length === 0) return undefined;
  const parts = Object.entries({ stirred: statOf(stimuli), "this place": statOf(pathos), faint: statOf(lesser) });
  const counting = parts.filter(([, value]) => value !== 0).map(([part, value]) => `${signed(value)} ${part}`);
  return counting.join(", ") || undefined;
}

export function emotionField(facts: Facts, ghost: Ghost, layer: Layer): PickField {
  const choices = strengthsOf(facts, ghost, layer).map(({ feeling, strength }) => ({
    value: feeling.id,
    label: `${feeling.name} ${strength}`,
    hint: strengthHint(facts, ghost, feeling, layer),
  }));
  return pickField("With which Emotion?", choices.length > 0 ? choices : choicesAmong([NUMB]), {
    initial: strongest(facts, ghost, layer)?.feeling.id,
    rule: "emotions",
  });
}

function channelField(sources: readonly Feeling[]): AllocateField | undefined {
  if (sources.length === 0) return undefined;
  return {
    type: "allocate",
    label: "Channel other Emotions into it",
    hint: "Each rank adds 1, and stays spent until a sunrise or sunset restores it.",
    rule: "channel",
    advanced: true,
    initial: {},
    min: 0,
    max: totalRanks(sources),
    choices: sources.map(({ id, name, rank }) => ({ value: id, label: name, max: rank })),
  };
}

function loanField(facts: Facts, ghost: Ghost): PickField | undefined {
  const loans = loansTo(facts, ghost).map(({ id, chimera, emotion }) => ({
    value: id,
    label: `${chimera.name}: ${emotion.name}`,
  }));
  if (loans.length === 0) return undefined;
  return pickField("Draw on a chimera", [{ value: NONE, label: "No" }, ...loans], {
    rule: "chimera-use",
    advanced: true,
  });
}

function ranksField(facts: Facts, ghost: Ghost, push: Push): NumberField | undefined {
  const loan = loanOf(facts, ghost, push);
  return loan && numberField("Ranks drawn from it", 1, loan.most, { advanced: true });
}

export function loanWillField(facts: Facts, ghost: Ghost, push: Push): ToggleField | undefined {
  const rolled = loanOf(facts, ghost, push) && !isGivenFreely(facts, ghost, push);
  return rolled ? tuckedAway(willField(facts, ghost, "Making it obey: spend 1 Will")) : undefined;
}

/** The fields of an Emotion's roll. */
export function pushForm(facts: Facts, ghost: Ghost, layer: Layer = "id") {
  return {
    emotion: () => emotionField(facts, ghost, layer),
    loan: () => loanField(facts, ghost),
    ranks: (push: Push) => ranksField(facts, ghost, push),
    loanWill: (push: Push) => loanWillField(facts, ghost, push),
    will: ({ loanWill }: Push) => willField(facts, loanWill ? afterPaying(ghost) : ghost),
    drive: () => driveField(ghost),
    channel: ({ emotion }: Push) => channelField(sourcesFor(facts, ghost, emotion)),
    circumstance: () => CIRCUMSTANCE,
    claim: (push: Push) =>
      hasFixedPathos(facts, layer) ? undefined : claimField(facts, ghost, feelingFor(facts, ghost, push).name),
  } satisfies Required<Form<Push>>;
}

function beingEmotionField(facts: Facts, being: Being): PickField | undefined {
  if (being.emotions.length === 0) return undefined;
  const choices = choicesAmong(being.emotions, (one) => ({ label: `${one.name} ${unspent(one)}` }));
  return pickField("With which Emotion?", choices, { initial: fiercestOf(facts, being)?.id });
}

/** The fields for whoever rolls an Emotion, ghost or being. */
export function rollerForm(facts: Facts, one: Ghost | Being): Form<Push> {
  if (isGhost(one)) return pushForm(facts, one);
  return {
    emotion: () => beingEmotionField(facts, one),
    will: () => willField(facts, one),
    channel: ({ emotion }) => channelField(beingSources(one, emotion)),
    circumstance: CIRCUMSTANCE,
  };
}

/** The same optional fields, asked only when the answers above call for them. */
export function onlyWhen<I, F extends object>(wanted: (above: I) => boolean, form: F): F {
  const fields = Object.entries(form).map(([key, field]) => {
    const make = typeof field === "function" ? field : () => field;
    return [key, (above: I) => (wanted(above) ? make(above) : undefined)];
  });
  return Object.fromEntries(fields);
}
