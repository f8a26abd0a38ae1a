import type { Question } from "../../../engine/action.ts";
import { type Choice, choicesAmong, choicesFrom, type Form, type PickField } from "../../../engine/fields.ts";
import { blankPickField, textField } from "../../../engine/kit/fields.ts";
import type { RuleId } from "../../../engine/notes.ts";
import { keysOf } from "../../../engine/records.ts";
import type { SeatId } from "../../../engine/seat.ts";
import { percent, signed } from "../../../engine/words.ts";
import { type Consequence, DEVELOPMENTS, PICKS, type PickId, REPERCUSSIONS } from "../catalogue/picks.ts";
import type { Result } from "../catalogue/result.ts";
import type { WayId } from "../catalogue/ways.ts";
import { influenceChance } from "../checks.ts";
import { LENGTHS } from "../state/bounds.ts";
import {
  FEELINGS,
  type Feeling,
  gain,
  moodOf,
  type Polarity,
  polarityOf,
  type Scores,
  scoreIn,
} from "../state/feelings.ts";
import type { Resident } from "../state/schema.ts";
import type { View } from "../view/view.ts";

/** Where in which haunting a pick falls. */
export interface PickContext {
  ghost: SeatId;
  way: WayId;
  result: Result;
  /** Counting from 1, among the picks of its own kind. */
  number: number;
  /** The Resident whom the haunting was meant for, and the thing that it used, where the story knows. */
  resident?: string;
  thing?: string;
}

export interface PickAnswer {
  words: string;
  effect: PickId;
  /** Who gains, gives or is swayed. */
  resident?: string;
  receiver?: string;
}

type PickQuestion = Question<View, PickContext, PickAnswer> & { rule: RuleId };

export const repercussion: PickQuestion = {
  id: "repercussion",
  rule: "repercussions",
  instant: true,
  title: ({ about }) => (about.number === 1 ? "Pick a Repercussion" : "Pick a second Repercussion"),
  form: ({ view }) => pickForm("What goes wrong?", keysOf(REPERCUSSIONS), view.residents),
};

export const development: PickQuestion = {
  id: "development",
  rule: "developments",
  instant: true,
  title: ({ about }) => (about.number === 1 ? "Pick a Development" : "Pick a second Development"),
  form: ({ view }) => pickForm("What goes right?", keysOf(DEVELOPMENTS), view.residents),
};

function pickForm(label: string, ids: readonly PickId[], residents: readonly Resident[]): Form<PickAnswer> {
  // An undo can empty the house under a haunting. With nothing to pick, that haunting is cancelled.
  const choices = choicesFrom(residents.length > 0 ? ids : [], (id) => describePick(PICKS[id], residents));
  return {
    words: textField("Tell how it happens, if you like", LENGTHS.story),
    effect: blankPickField(label, choices),
    resident({ effect }) {
      const pick = PICKS[effect];
      if (pick.does === "give") return gainerField("Who feels it?", residents, pick.feeling);
      if (pick.does === "spread") return giverField(residents, pick.feeling);
      return pick.does === "sway" ? swayedField(residents, pick.polarity, pick.by) : undefined;
    },
    receiver({ effect, resident }) {
      const pick = PICKS[effect];
      const others = residents.filter(({ id }) => id !== resident);
      return pick.does === "spread" ? gainerField("To whom?", others, pick.feeling) : undefined;
    },
  };
}

function describePick(pick: Consequence, residents: readonly Resident[]): Omit<Choice, "value"> {
  switch (pick.does) {
    case "give":
      return { label: FEELINGS[pick.feeling], hint: "A Resident gains 1" };
    case "spread": {
      const blocked = residents.length < 2 ? "Influence takes two Residents." : undefined;
      return { label: `Spread ${FEELINGS[pick.feeling]}`, hint: "From one to another, with luck", blocked };
    }
    case "luck":
      return { label: `${pick.by > 0 ? "Help" : "Hinder"} the next haunting`, hint: `${signed(pick.by)} on its roll` };
    case "sway": {
      const how = pick.by > 0 ? "less" : "more";
      const what = pick.polarity === "positive" ? "Joy or Courage" : "Sadness or Fear";
      return { label: `Leave somebody ${moodOf(pick.polarity, pick.by)}`, hint: `Their ${what} spreads ${how} easily` };
    }
  }
}

/** What a point of a feeling would do, in terms of the two that end a story. */
export function gainInWords(resident: Scores, feeling: Feeling): string {
  const after = { joy: resident.joy, fear: resident.fear };
  if (!gain(after, feeling)) return "No effect";
  const moved = after.joy === resident.joy ? "fear" : "joy";
  return `${FEELINGS[moved]} ${resident[moved]} → ${after[moved]}`;
}

function gainerField(label: string, residents: readonly Resident[], feeling: Feeling): PickField {
  const choices = choicesAmong(residents, (resident) => ({ hint: gainInWords(resident, feeling) }));
  return blankPickField(label, choices);
}

function giverField(residents: readonly Resident[], feeling: Feeling): PickField {
  const choices = choicesAmong(residents, (giver) => {
    const score = scoreIn(giver, feeling);
    const chance = influenceChance(score, giver[polarityOf(feeling)]);
    return { hint: `${percent(chance)} to spread` };
  });
  return blankPickField("Who spreads it?", choices, { rule: "influence" });
}

function swayedField(residents: readonly Resident[], polarity: Polarity, by: number): PickField {
  const choices = choicesAmong(residents, (resident) => ({
    hint: `On the die: ${signed(resident[polarity])} → ${signed(resident[polarity] + by)}`,
  }));
  return blankPickField("Who is it?", choices, { rule: "influence-modifier" });
}
