import type { ZodType } from "zod";
import { mapped } from "./lists.ts";
import type { Named } from "./names.ts";
import type { RuleId } from "./notes.ts";
import { keysOf } from "./records.ts";

interface Labelled {
  label: string;
  hint?: string;
  /** The id of the rule behind this field. Its origin is shown beside it. */
  rule?: RuleId;
  /** Folded away until asked for. Such a field needs an initial value. */
  advanced?: boolean;
}

export interface Choice<T extends string = string> {
  value: T;
  label: string;
  hint?: string;
  /** Why this cannot be chosen now. */
  blocked?: string;
}

/** With no `initial` it must be answered, unless only one choice is open. */
export interface PickField<T extends string = string> extends Labelled {
  type: "pick";
  choices: readonly Choice<T>[];
  initial?: T;
}

export interface PicksField<T extends string = string> extends Labelled {
  type: "picks";
  choices: readonly Choice<T>[];
  min?: number;
  max?: number;
  initial?: readonly T[];
}

/** A whole number. It starts at `initial`, or else as near 0 as it can. */
export interface NumberField extends Labelled {
  type: "number";
  min: number;
  max: number;
  initial?: number;
}

export interface ToggleField extends Labelled {
  type: "toggle";
  initial?: boolean;
}

/** From `min` to `max` points in all, shared among the choices. The answer has a number for every choice. */
export interface AllocateField extends Labelled {
  type: "allocate";
  choices: readonly (Choice & { max?: number })[];
  min: number;
  max: number;
  initial?: Readonly<Record<string, number>>;
}

export interface TextField extends Labelled {
  type: "text";
  /** In characters. */
  max: number;
  required?: boolean;
  long?: boolean;
  initial?: string;
}

/** A whole record, such as a character, that a board makes with an editor of its own. */
export interface DataField<T = unknown> extends Labelled {
  type: "data";
  schema: ZodType<T>;
  /** Legal values, for random play. */
  examples(): readonly T[];
}

export type Field = PickField | PicksField | NumberField | ToggleField | AllocateField | TextField | DataField;

type FieldFor<T> =
  | DataField<T>
  | ([T] extends [boolean]
      ? ToggleField
      : [T] extends [number]
        ? NumberField
        : [T] extends [string]
          ? PickField<T> | (string extends T ? TextField : never)
          : [T] extends [readonly (infer Item extends string)[]]
            ? PicksField<Item>
            : [T] extends [Record<string, number>]
              ? AllocateField
              : never);

/**
 * Describes an input `I` once, for the control on screen, the server's validation and random play.
 * A field may be a function of the answers above it, and an optional one may be left out.
 */
export type Form<I> = {
  [K in keyof I]:
    | FieldFor<NonNullable<I[K]>>
    | ((above: I) => FieldFor<NonNullable<I[K]>> | (undefined extends I[K] ? undefined : never));
};

export type Answers = Record<string, unknown>;

export type Describe<T> = (item: T) => Partial<Omit<Choice, "value">>;

/** Choices from a record of labels, in its order. */
export function choicesOf<T extends string>(labels: Readonly<Record<T, string>>, describe?: Describe<T>): Choice<T>[] {
  return keysOf(labels).map((value) => ({ value, label: labels[value], ...describe?.(value) }));
}

/** Choices among things that have an id and a name. */
export function choicesAmong<T extends Named>(items: readonly T[], describe?: Describe<T>): Choice[] {
  return mapped(items, (item) => ({ value: item.id, label: item.name, ...describe?.(item) }));
}

/** Choices among words that are their own labels. */
export function choicesFrom<T extends string>(words: readonly T[], describe?: Describe<T>): Choice<T>[] {
  return words.map((value) => ({ value, label: value, ...describe?.(value) }));
}
