import type { ZodType } from "zod";
import type { JsonObject } from "./json.ts";
import { capitalised } from "./words.ts";

/** What is illegal is an error; what is unfinished, a warning. The message says what would be legal. */
export interface Problem {
  severity: "error" | "warning";
  /** Dotted, as in `attributes.body`. */
  path: string;
  message: string;
}

export function error(path: string, message: string): Problem {
  return { severity: "error", path, message };
}

export function warning(path: string, message: string): Problem {
  return { severity: "warning", path, message };
}

export function errorsIn(problems: readonly Problem[]): Problem[] {
  return problems.filter(({ severity }) => severity === "error");
}

export function warningsIn(problems: readonly Problem[]): Problem[] {
  return problems.filter(({ severity }) => severity === "warning");
}

export function firstError(problems: readonly Problem[]): string | undefined {
  return errorsIn(problems)[0]?.message;
}

export interface Review {
  problems: Problem[];
  derived: JsonObject;
}

/** A kind of character file, such as a buster or a building. `T` is the file without its `game` and `kind`. */
export interface SheetKind<T = unknown> {
  kind: string;
  label: string;
  /**
   * The shape alone, with defaults wherever it can have them, so that one mistake hides no other.
   * The reader matches its keys and enums whatever their case, and reads quoted numbers.
   */
  schema: ZodType<T>;
  /** The rules of making one. The builder, the table and `seance check` all call it. */
  review(sheet: T): Review;
  /** The ready-made ones. */
  examples(): readonly T[];
}

export function sheetKind<T>(
  kind: string,
  schema: ZodType<T>,
  review: (sheet: T) => Review,
  examples: () => readonly T[],
): SheetKind<T> {
  return { kind, label: capitalised(kind), schema, review, examples };
}

/** A sheet of any kind, as it has been read from a file. */
export interface Sheet {
  kind: string;
  data: unknown;
}
