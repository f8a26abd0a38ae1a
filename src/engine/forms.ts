import { Refusal } from "../refusal.ts";
import { describeIssue } from "./describe.ts";
import type { AllocateField, Answers, Choice, Field, Form } from "./fields.ts";
import { isMadeId } from "./ids.ts";
import { isObject, own } from "./json.ts";
import { clamp, sum } from "./lists.ts";
import { didYouMean } from "./names.ts";

export interface FilledField {
  key: string;
  field: Field;
  value: unknown;
  problem?: string;
}

/** Goes down a form, taking each answer from `answer`. Fields that depend on a missing answer are left out. */
export function fillForm(
  form: object,
  answer: (field: Field, key: string) => unknown,
): { filled: FilledField[]; input: Answers } {
  const filled: FilledField[] = [];
  const input: Answers = {};
  let sound = true;
  for (const key in form) {
    const entry = (form as Record<string, Field | ((above: Answers) => Field | undefined) | undefined>)[key];
    const field = typeof entry === "function" ? (sound ? entry(input) : undefined) : entry;
    if (!field) continue;
    const given = answer(field, key) ?? initialValue(field);
    const { value, problem } = readField(field, given);
    filled.push({ key, field, value: problem ? given : value, problem });
    if (problem === undefined) input[key] = value;
    else sound = false;
  }
  return { filled, input };
}

/** The complete, legal input that `raw` gives, or a refusal that says what is wrong with it. */
export function readForm<I>(form: Form<I>, raw: unknown = {}): I {
  if (!isObject(raw)) throw new Refusal("The answer must be a set of named values.", "malformed");
  for (const key in raw) {
    if (!Object.hasOwn(form, key) && raw[key] !== undefined) {
      throw new Refusal(`"${key.slice(0, 40)}" is not asked here. ${didYouMean(key, Object.keys(form))}`, "illegal");
    }
  }
  const { filled, input } = fillForm(form, (_, key) => own(raw, key));
  const problem = firstProblem(filled);
  if (problem) throw new Refusal(problem, "illegal");
  return input as I;
}

export function firstProblem(filled: readonly FilledField[]): string | undefined {
  const unmet = filled.find(({ problem }) => problem);
  return unmet && `${unmet.field.label.replace(/[?:]$/, "")}: ${unmet.problem}`;
}

export function initialValue(field: Field): unknown {
  switch (field.type) {
    case "pick": {
      const open = field.choices.filter((choice) => !choice.blocked);
      if (open.length === 1) return open[0]?.value;
      return open.some((choice) => choice.value === field.initial) ? field.initial : undefined;
    }
    case "picks":
      return field.initial ?? [];
    case "number":
      return clamp(field.initial ?? 0, field.min, field.max);
    case "toggle":
      return field.initial ?? false;
    case "allocate":
      return field.initial ?? {};
    case "text":
      return field.initial ?? "";
    case "data":
      return undefined;
  }
}

interface FieldResult {
  value?: unknown;
  problem?: string;
}

export function readField(field: Field, value: unknown): FieldResult {
  switch (field.type) {
    case "pick":
      return { value, problem: value === undefined ? "choose one." : choiceProblem(field.choices, value) };
    case "picks": {
      const { choices, min = 0, max = choices.length } = field;
      if (!Array.isArray(value) || new Set(value).size !== value.length) return { problem: "list each choice once." };
      if (value.length < min || value.length > max) return { problem: `choose ${range(min, max)}.` };
      return { value, problem: value.map((item) => choiceProblem(choices, item)).find(Boolean) };
    }
    case "number":
      return within(value, field.min, field.max)
        ? { value }
        : { problem: `it must be a whole number, ${range(field.min, field.max)}.` };
    case "toggle":
      return typeof value === "boolean" ? { value } : { problem: "it must be true or false." };
    case "allocate":
      return readAllocation(field, value);
    case "text": {
      if (typeof value !== "string") return { problem: "it must be text." };
      if (value.length > field.max) return { problem: `keep it to ${field.max} characters; it has ${value.length}.` };
      const text = value.trim();
      return field.required && text === "" ? { problem: "write something." } : { value: text };
    }
    case "data": {
      const parsed = field.schema.safeParse(value);
      const issue = parsed.error?.issues[0];
      return issue ? { problem: describeIssue(value, issue) } : { value: parsed.data };
    }
  }
}

function readAllocation(field: AllocateField, given: unknown): FieldResult {
  if (!isObject(given)) return { problem: "give a number for each choice." };
  for (const key in given) {
    const problem = given[key] === 0 ? undefined : choiceProblem(field.choices, key);
    if (problem) return { problem };
  }
  const value: Record<string, number> = {};
  for (const { value: key, label, max = field.max } of field.choices) {
    const points = own(given, key) ?? 0;
    if (!within(points, 0, max)) return { problem: `${label} takes ${range(0, max)}.` };
    value[key] = points;
  }
  const total = sum(Object.values(value));
  return within(total, field.min, field.max)
    ? { value }
    : { problem: `assign ${range(field.min, field.max)} in all, not ${total}.` };
}

function choiceProblem(choices: readonly Choice[], value: unknown): string | undefined {
  const choice = choices.find((candidate) => candidate.value === value);
  if (choice) return choice.blocked;
  if (typeof value !== "string") return "choose by name.";
  const open = choices.filter(({ blocked }) => !blocked).map((candidate) => candidate.value);
  // Nobody typed such an id: they tapped something that has gone since.
  if ([value, ...open].some(isMadeId)) return "that is not a choice any more.";
  return `"${value.slice(0, 40)}" is not a choice. ${didYouMean(value, open)}`;
}

function within(value: unknown, min: number, max: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

function range(min: number, max: number): string {
  return min === max ? `exactly ${min}` : `from ${min} to ${max}`;
}
