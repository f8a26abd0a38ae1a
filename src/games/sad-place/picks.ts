import type { OfferContext, Question } from "../../engine/action.ts";
import { type Choice, choicesAmong, type Form, type PickField } from "../../engine/fields.ts";
import { blankPickField, textField } from "../../engine/kit/fields.ts";
import { byId, clamp } from "../../engine/lists.ts";
import type { RuleId } from "../../engine/notes.ts";
import { keysOf } from "../../engine/records.ts";
import type { Play, Rule } from "../../engine/rule.ts";
import { ALL, type SeatId } from "../../engine/seat.ts";
import { percent, signed } from "../../engine/words.ts";
import { influence, influenceChance, isAutomatic, type Result } from "./checks.ts";
import { FEELINGS, type Feeling, gain, type Polarity, polarityOf, scoreIn } from "./house.ts";
import { LENGTHS, MOST_PENDING, PAIR, type Resident, type State } from "./state.ts";
import type { View } from "./view.ts";
import type { WayId } from "./ways.ts";

export type Effect =
  | { does: "give" | "spread"; feeling: Feeling }
  | { does: "luck"; by: number }
  | { does: "sway"; polarity: Polarity; by: number };

const REPERCUSSIONS = {
  sadness: { does: "give", feeling: "sadness" },
  fear: { does: "give", feeling: "fear" },
  "spread-sadness": { does: "spread", feeling: "sadness" },
  "spread-fear": { does: "spread", feeling: "fear" },
  "bad-luck": { does: "luck", by: -2 },
  "positive-harder": { does: "sway", polarity: "positive", by: 1 },
  "negative-easier": { does: "sway", polarity: "negative", by: -1 },
} as const satisfies Record<string, Effect>;

const DEVELOPMENTS = {
  joy: { does: "give", feeling: "joy" },
  courage: { does: "give", feeling: "courage" },
  "spread-joy": { does: "spread", feeling: "joy" },
  "spread-courage": { does: "spread", feeling: "courage" },
  "good-luck": { does: "luck", by: 2 },
  "negative-harder": { does: "sway", polarity: "negative", by: 1 },
  "positive-easier": { does: "sway", polarity: "positive", by: -1 },
} as const satisfies Record<string, Effect>;

export const EFFECTS = { ...REPERCUSSIONS, ...DEVELOPMENTS };
export type EffectId = keyof typeof EFFECTS;

/** Where in which haunting a pick falls. */
export interface Picking {
  ghost: SeatId;
  way: WayId;
  result: Result;
  /** Counting from 1, among the picks of its own kind. */
  number: number;
}

export interface Picked {
  words: string;
  effect: EffectId;
  /** Who gains, gives or is swayed. */
  resident?: string;
  receiver?: string;
}

function choiceOf(value: EffectId, view: View): Choice<EffectId> {
  const effect: Effect = EFFECTS[value];
  switch (effect.does) {
    case "give":
      return { value, label: FEELINGS[effect.feeling], hint: "A Resident gains 1" };
    case "spread": {
      const blocked = view.residents.length < 2 ? "Influence takes two Residents." : undefined;
      return { value, label: `Spread ${FEELINGS[effect.feeling]}`, hint: "Influence, on a d6", blocked };
    }
    case "luck":
      return { value, label: `${signed(effect.by)} on the next d20`, hint: "Whoever rolls it" };
    case "sway": {
      const what = effect.polarity === "positive" ? "Joy or Courage" : "Sadness or Fear";
      return {
        value,
        label: `${effect.by > 0 ? "Harder" : "Easier"} ${effect.polarity} influence`,
        hint: `Their next spread of ${what}`,
      };
    }
  }
}

function gainers(label: string, residents: readonly Resident[], feeling: Feeling): PickField {
  const choices = choicesAmong(residents, (resident) => {
    const score = scoreIn(resident, feeling);
    return {
      hint:
        score === PAIR
          ? `No effect: ${FEELINGS[feeling]} is already ${PAIR}`
          : `${FEELINGS[feeling]} ${score} → ${score + 1}`,
    };
  });
  return blankPickField(label, choices);
}

function firstResident(effect: Effect, { residents }: View): PickField | undefined {
  if (effect.does === "luck") return undefined;
  if (effect.does === "sway") {
    const choices = choicesAmong(residents, (resident) => {
      const now = resident[effect.polarity];
      return { hint: `On the die: ${signed(now)} → ${signed(now + effect.by)}` };
    });
    return blankPickField("Whose influence?", choices, { rule: "influence-modifier" });
  }
  const { feeling } = effect;
  if (effect.does === "give") return gainers("Who feels it?", residents, feeling);
  const choices = choicesAmong(residents, (giver) => {
    const score = scoreIn(giver, feeling);
    return {
      hint: `${FEELINGS[feeling]} ${score}: ${percent(influenceChance(score, giver[polarityOf(feeling)]))} to spread`,
    };
  });
  return blankPickField("Who spreads it?", choices, { rule: "influence" });
}

function pickForm(label: string, effects: object, { view }: OfferContext<View, Picking>): Form<Picked> {
  const ids = keysOf(effects);
  return {
    words: textField("Tell how it happens, if you like", LENGTHS.story),
    effect: blankPickField(
      label,
      ids.map((id) => choiceOf(id, view)),
    ),
    resident: ({ effect }) => firstResident(EFFECTS[effect], view),
    receiver({ effect: id, resident }) {
      const effect: Effect = EFFECTS[id];
      if (effect.does !== "spread") return undefined;
      return gainers(
        "To whom?",
        view.residents.filter((one) => one.id !== resident),
        effect.feeling,
      );
    },
  };
}

export const repercussion: Question<View, Picking, Picked> = {
  id: "repercussion",
  rule: "repercussions",
  instant: true,
  title: ({ about }) => (about.number === 1 ? "Pick a Repercussion" : "Pick a second Repercussion"),
  form: (seen) => pickForm("What goes wrong?", REPERCUSSIONS, seen),
};

export const development: Question<View, Picking, Picked> = {
  id: "development",
  rule: "developments",
  instant: true,
  title: ({ about }) => (about.number === 1 ? "Pick a Development" : "Pick a second Development"),
  form: (seen) => pickForm("What goes right?", DEVELOPMENTS, seen),
};

export function* carryOut(play: Play<State>, picked: Picked, rule: RuleId): Rule {
  const { state } = play;
  const effect: Effect = EFFECTS[picked.effect];
  if (effect.does === "luck") {
    state.pending = nudged(state.pending, effect.by);
    play.say(
      ALL,
      () =>
        `The next d20 takes ${signed(effect.by)}${state.pending === effect.by ? "" : `, for ${signed(state.pending)} in all`}.`,
      { rule },
    );
    return;
  }
  const resident = byId(state.residents, picked.resident ?? "");
  if (effect.does === "sway") {
    resident[effect.polarity] = nudged(resident[effect.polarity], effect.by);
    const how = effect.by > 0 ? "harder" : "easier";
    play.say(
      ALL,
      () => `${resident.name}'s next ${effect.polarity} influence is ${how} (${signed(effect.by)} on the die).`,
      { rule },
    );
  } else if (effect.does === "give") give(play, resident, effect.feeling, rule);
  else yield* spread(play, resident, byId(state.residents, picked.receiver ?? ""), effect.feeling);
}

function nudged(pending: number, by: number): number {
  return clamp(pending + by, -MOST_PENDING, MOST_PENDING);
}

function give(play: Play<State>, resident: Resident, feeling: Feeling, rule: RuleId): void {
  const name = FEELINGS[feeling];
  if (gain(resident, feeling))
    play.say(ALL, () => `${resident.name} gains ${name}, now ${scoreIn(resident, feeling)}.`, { rule });
  else play.say(ALL, () => `${resident.name} already has ${name} ${PAIR}, so nothing changes.`, { rule: "no-room" });
}

function* spread(play: Play<State>, giver: Resident, receiver: Resident, feeling: Feeling): Rule {
  const score = scoreIn(giver, feeling);
  const polarity = polarityOf(feeling);
  const modifier = giver[polarity];
  const label = `${giver.name}'s ${FEELINGS[feeling]} reaches for ${receiver.name}`;
  if (isAutomatic(score)) {
    play.say(ALL, () => `${label}. At ${score} it ${score === 0 ? "cannot spread" : "cannot fail"}.`, {
      rule: "influence-automatic",
    });
  } else giver[polarity] = 0;
  if ((yield* influence(score, modifier, play.seat, label)) === "success") give(play, receiver, feeling, "influence");
}
