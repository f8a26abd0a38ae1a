import type { OfferContext, Question } from "../../../engine/action.ts";
import { type Choice, choicesAmong, type Form, type PickField } from "../../../engine/fields.ts";
import { blankPickField, textField } from "../../../engine/kit/fields.ts";
import { keysOf } from "../../../engine/records.ts";
import type { SeatId } from "../../../engine/seat.ts";
import { percent, signed } from "../../../engine/words.ts";
import { DEVELOPMENTS, EFFECTS, type Effect, type EffectId, REPERCUSSIONS } from "../catalogue/picks.ts";
import type { WayId } from "../catalogue/ways.ts";
import { influenceChance, type Result } from "../checks.ts";
import { FEELINGS, type Feeling, polarityOf, scoreIn } from "../state/feelings.ts";
import { LENGTHS, PAIR, type Resident } from "../state/schema.ts";
import type { View } from "../view.ts";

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
