import type { ComponentChildren, JSX } from "preact";
import type { Choice } from "../../../../engine/fields.ts";
import { LONGEST_NAME } from "../../../../engine/kit/lengths.ts";
import { foldName } from "../../../../engine/names.ts";
import type { Budget } from "../../../../games/new-busters/sheets/findings.ts";
import { useDraft } from "../../../ui/draft.ts";
import { Control } from "../../../ui/Fields.tsx";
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

export function Pick<T extends string>({
  label,
  choices,
  value,
  onChange,
}: {
  label: string;
  choices: readonly (Choice<T> | T)[];
  value: T;
  onChange(value: T): void;
}): JSX.Element {
  const all = choices.map((one) => (typeof one === "string" ? { value: one, label: one } : one));
  return <Control field={{ type: "pick", label, choices: all }} value={value} onChange={onChange} />;
}

export function Picks<T extends string>({
  label,
  choices,
  value,
  onChange,
}: {
  label: string;
  choices: readonly Choice<T>[];
  value: readonly T[];
  onChange(value: T[]): void;
}): JSX.Element {
  return <Control field={{ type: "picks", label, choices }} value={value} onChange={onChange} />;
}

export function Words({
  label,
  value,
  max = 400,
  onChange,
}: {
  label: string;
  value: string;
  max?: number;
  onChange(value: string): void;
}): JSX.Element {
  return <Control field={{ type: "text", label, max, long: max > 400 }} value={value} onChange={onChange} />;
}

export function Switch({
  label,
  hint,
  value,
  onChange,
}: {
  label: string;
  hint?: string;
  value: boolean;
  onChange(value: boolean): void;
}): JSX.Element {
  return <Control field={{ type: "toggle", label, hint }} value={value} onChange={onChange} />;
}

/** A box that adds a name to a list. `draft` names where the half-typed name is kept. */
export function Adder({
  label,
  draft,
  onAdd,
  children,
}: {
  label: string;
  draft: string;
  onAdd(name: string): void;
  children?: ComponentChildren;
}): JSX.Element {
  const { value, set } = useDraft(draft, { name: "" });
  const name = value.name.trim();
  const add = (): void => {
    if (!name || name.length > LONGEST_NAME) return;
    onAdd(name);
    set({ name: "" });
  };
  // It is inside the builder's form, which Enter would send.
  const addOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    add();
  };
  return (
    <fieldset class="stack tight" onKeyDown={addOnEnter}>
      <div class="nb-adder">
        <Words label={label} value={value.name} max={LONGEST_NAME} onChange={(typed) => set({ name: typed })} />
        <button type="button" class="button" aria-label={`Add: ${label}`} onClick={add}>
          Add
        </button>
      </div>
      {name && children}
    </fieldset>
  );
}

export function Left({ label, budget: { spent, of } }: { label: string; budget: Budget }): JSX.Element {
  return (
    <span class="chip" data-tone={spent > of ? "bad" : spent === of ? "good" : undefined}>
      {label}: {spent > of ? `${spent - of} over` : `${of - spent} left`}
    </span>
  );
}
