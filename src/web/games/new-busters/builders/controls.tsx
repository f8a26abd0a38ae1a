import type { JSX } from "preact";
import type { TextField } from "../../../../engine/fields.ts";
import { textField } from "../../../../engine/kit/fields.ts";
import { foldName } from "../../../../engine/names.ts";
import type { Budget } from "../../../../games/new-busters/sheets/findings.ts";
import { Chip } from "../../../ui/Card.tsx";
import { Stepper } from "../../../ui/Stepper.tsx";
import "./builder.css";

/** A sheet being made, and the way to change part of it. */
export interface Drafting<T> {
  file: T;
  set(changes: Partial<T>): void;
}

interface RatingProps {
  label: string;
  /** What it costs, or has cost. */
  note?: string | false;
  hint?: string;
  value: number;
  min?: number;
  max: number;
  onChange(value: number): void;
}

export function Rating({ label, note, hint, value, min = 0, max, onChange }: RatingProps): JSX.Element {
  return (
    <div class="field beside nb-rating" data-taken={value > 0}>
      <span class="caption">
        {label} {note && <span class="nb-cost">{note}</span>}
        {hint && <small>{hint}</small>}
      </span>
      <Stepper label={label} value={value} min={min} max={Math.max(max, value)} onChange={onChange} />
    </div>
  );
}

export function withRating(ratings: Record<string, number>, name: string, value: number): Record<string, number> {
  const others = Object.entries(ratings).filter(([key]) => foldName(key) !== foldName(name));
  return Object.fromEntries(value === 0 ? others : [...others, [name, value]]);
}

/** The listed names, and then whatever else the file has. */
export function withOwn(listed: Iterable<string>, own: readonly string[]): string[] {
  const names = [...listed];
  return [...names, ...own.filter((one) => !names.some((name) => foldName(name) === foldName(one))).sort()];
}

/** A text field. A long one has several lines. */
export function textOf(label: string, max = 400): TextField {
  return textField(label, max, { long: max > 400 });
}

export function Left({ label, budget: { spent, of } }: { label: string; budget: Budget }): JSX.Element {
  return (
    <Chip tone={spent > of ? "bad" : spent === of ? "good" : undefined}>
      {label}: {spent > of ? `${spent - of} over` : `${of - spent} left`}
    </Chip>
  );
}
