import type { ZodType } from "zod";
import {
  type Choice,
  choicesAmong,
  choicesOf,
  type DataField,
  type Describe,
  type Field,
  type NumberField,
  type PickField,
  type PicksField,
  type TextField,
  type ToggleField,
} from "../fields.ts";
import type { Named } from "../names.ts";
import { LONGEST_NAME, LONGEST_PROSE } from "./lengths.ts";

type Details<F extends Field, Given extends keyof F = never> = Omit<F, "type" | "label" | Given>;

/** A pick that starts on `initial` if that is open, or else on the first choice that is, to save a tap. */
export function pickField<T extends string>(
  label: string,
  choices: readonly Choice<T>[],
  details?: Details<PickField<NoInfer<T>>, "choices">,
): PickField<T> {
  const open = choices.filter(({ blocked }) => !blocked);
  const start = open.find(({ value }) => value === details?.initial) ?? open[0];
  return { type: "pick", label, choices, ...details, initial: start?.value };
}

/** A `pickField` from a record of labels. */
export function pickOf<T extends string>(
  label: string,
  labels: Readonly<Record<T, string>>,
  details?: Details<PickField<NoInfer<T>>, "choices">,
): PickField<T> {
  return pickField(label, choicesOf(labels), details);
}

/** A `pickField` among things that have an id and a name. */
export function pickAmong<T extends Named>(label: string, items: readonly T[], describe?: Describe<T>): PickField {
  return pickField(label, choicesAmong(items, describe));
}

/** A pick that starts with nothing chosen, for where a slip would matter. */
export function blankPickField<T extends string>(
  label: string,
  choices: readonly Choice<T>[],
  details?: Details<PickField<T>, "choices" | "initial">,
): PickField<T> {
  return { type: "pick", label, choices, ...details };
}

export function picksField<T extends string>(
  label: string,
  choices: readonly Choice<T>[],
  details?: Details<PicksField<T>, "choices">,
): PicksField<T> {
  return { type: "picks", label, choices, ...details };
}

export function numberField(
  label: string,
  min: number,
  max: number,
  details?: Details<NumberField, "min" | "max">,
): NumberField {
  return { type: "number", label, min, max, ...details };
}

export function toggleField(label: string, details?: Details<ToggleField>): ToggleField {
  return { type: "toggle", label, ...details };
}

export function textField(label: string, max: number, details?: Details<TextField, "max">): TextField {
  return { type: "text", label, max, ...details };
}

export function nameField(label: string, details?: Details<TextField, "max">): TextField {
  return textField(label, LONGEST_NAME, { required: true, ...details });
}

export function proseField(label: string, details?: Details<TextField, "max">): TextField {
  return textField(label, LONGEST_PROSE, { long: true, ...details });
}

export function dataField<T>(label: string, schema: ZodType<T>, examples: () => readonly T[]): DataField<T> {
  return { type: "data", label, schema, examples };
}
