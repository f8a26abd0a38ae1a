import type { Field, Form, NumberField, PickField } from "../../engine/fields.ts";
import type { FilledField } from "../../engine/forms.ts";
import { clamp } from "../../engine/lists.ts";
import type { LabGame } from "../../engine/whole-game.ts";
import { counted } from "../../lab/phrases.ts";
import { LAB_LIMITS, type Plan } from "../../lab/study.ts";
import { MOST_SWEPT, rangeOf } from "../../lab/sweep.ts";

export const QUESTIONS = { play: "Play it", sweep: "Sweep", versus: "Compare", chance: "Tune" } as const;
export type Question = keyof typeof QUESTIONS;

export interface PlanAnswers {
  key?: string;
  from?: number;
  to?: number;
  other?: unknown;
  percent?: number;
  runs: string;
  seed: string;
}

const CHANCE: NumberField = { type: "number", label: "Chance of winning, in %", min: 1, max: 99, initial: 70 };

/** A scenario file may bring a count of its own. */
function runsField(own: number = LAB_LIMITS.usualRuns): PickField {
  const counts = [...new Set([1_000, 10_000, 100_000, 1_000_000, own])].sort((a, b) => a - b);
  const choices = counts.map((runs) => ({ value: String(runs), label: counted(runs) }));
  return { type: "pick", label: "Games to play", choices, initial: String(own) };
}

/** The same control, set to something other than what the scenario has. */
function otherwise({ field, value }: FilledField): Field {
  const plain = { label: "Compare with", hint: undefined, advanced: false };
  if (field.type === "toggle") return { ...field, advanced: false, initial: !value };
  if (field.type === "number") {
    const now = value as number;
    return { ...field, ...plain, initial: now < field.max ? now + 1 : now - 1 };
  }
  const choices = (field as PickField).choices.filter((choice) => choice.value !== value);
  return { type: "pick", ...plain, choices, initial: choices[0]?.value };
}

/** What else the lab must know to answer a question about the scenario whose settings these are. */
export function planForm(
  game: LabGame,
  question: Question,
  settings: readonly FilledField[],
  runs?: number,
): Form<PlanAnswers> {
  const variable = settings.filter(({ field }) => ["number", "toggle", "pick"].includes(field.type));
  const settingOf = (key: string | undefined): FilledField | undefined => variable.find((one) => one.key === key);
  const end =
    (label: string, offset: number) =>
    ({ key }: PlanAnswers) => {
      const { field, value } = settingOf(key) ?? {};
      if (question !== "sweep" || field?.type !== "number") return undefined;
      const { min, max } = field;
      const initial = clamp(max - min < 15 ? offset * MOST_SWEPT : (value as number) + offset, min, max);
      return { type: "number", label, min, max, initial } as const;
    };
  const key: PickField = {
    type: "pick",
    label: question === "sweep" ? "Try every value of" : "What differs",
    choices: variable.map((one) => ({ value: one.key, label: one.field.label })),
    initial:
      question === "sweep"
        ? game.encounter.strength
        : (variable.find((one) => one.key in (game.options as object))?.key ?? game.encounter.strength),
  };
  return {
    key: () => (question === "sweep" || question === "versus" ? key : undefined),
    from: end("From", -5),
    to: end("To", 5),
    other: (({ key }: PlanAnswers) => {
      const setting = settingOf(key);
      return question === "versus" && setting ? otherwise(setting) : undefined;
    }) as Form<PlanAnswers>["other"],
    percent: () => (question === "chance" ? CHANCE : undefined),
    runs: runsField(runs),
    seed: { type: "text", label: "Seed", hint: "Give one to repeat an earlier result.", max: 20, advanced: true },
  };
}

export function planOf(question: Question, { key = "", from, to, other, percent = 0, runs, seed }: PlanAnswers): Plan {
  const values = from === undefined || to === undefined ? undefined : rangeOf(key, from, to);
  return {
    runs: Number(runs),
    seed: seed === "" ? undefined : Number(seed),
    sweep: question === "sweep" ? { key, values } : undefined,
    versus: question === "versus" ? { [key]: other } : undefined,
    chance: question === "chance" ? percent / 100 : undefined,
    sample: true,
  };
}
