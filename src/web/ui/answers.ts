import { useState } from "preact/hooks";
import type { Answers, Field, Form } from "../../engine/fields.ts";
import { type FilledField, fillForm, readField } from "../../engine/forms.ts";
import { clamp } from "../../engine/lists.ts";

export interface FilledForm<I> {
  /** The fields to show, each with its value as typed. */
  filled: FilledField[];
  /** Whole only when the form is `complete`. */
  input: I;
  complete: boolean;
}

/** The table moves on while a form is open, so an answer that is no longer on offer gives way. */
function stillOffered(field: Field, answer: unknown): unknown {
  if (answer === undefined) return undefined;
  switch (field.type) {
    case "number":
      return clamp(answer as number, field.min, field.max);
    case "pick":
      return readField(field, answer).problem ? undefined : answer;
    case "picks":
      return (answer as string[]).filter((item) =>
        field.choices.some(({ value, blocked }) => value === item && !blocked),
      );
    case "allocate": {
      const open = field.choices.filter(({ blocked }) => !blocked);
      return Object.fromEntries(open.map(({ value }) => [value, (answer as Record<string, number>)[value] ?? 0]));
    }
    default:
      return answer;
  }
}

export function fill<I>(form: Form<I>, answers: Answers, given: Answers = {}): FilledForm<I> {
  const { filled, input } = fillForm(form, (field, key) => given[key] ?? stillOffered(field, answers[key]));
  const shown = filled.filter(({ key, problem }) => given[key] === undefined || problem !== undefined);
  return {
    filled: shown.map((one) => (one.field.type === "text" ? { ...one, value: answers[one.key] ?? one.value } : one)),
    input: input as I,
    complete: filled.every(({ problem }) => problem === undefined),
  };
}

export interface FormState<I> extends FilledForm<I> {
  answers: Answers;
  set(key: string, value: unknown): void;
  reset(answers?: Answers): void;
}

/** Holds the answers to a `Form`, for `<Fields>` to show. */
export function useAnswers<I>(form: Form<I>, initial: Answers = {}, given?: Answers): FormState<I> {
  const [answers, setAnswers] = useState(initial);
  return {
    ...fill(form, answers, given),
    answers,
    set: (key, value) => setAnswers((before) => ({ ...before, [key]: value })),
    reset: (next = initial) => setAnswers(next),
  };
}
