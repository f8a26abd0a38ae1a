import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { AllocateField, Choice, Field, PickField, PicksField, TextField } from "../../engine/fields.ts";
import type { FilledField } from "../../engine/forms.ts";
import { sum } from "../../engine/lists.ts";
import { pressOnArrow } from "./keyboard.ts";
import { RuleTag } from "./Origin.tsx";
import { Stepper } from "./Stepper.tsx";
import { Toggle } from "./Toggle.tsx";
import { useId } from "./use-id.ts";

interface FieldsProps {
  form: { filled: readonly FilledField[]; set(key: string, value: unknown): void };
}

/** The controls for a form held by `useAnswers`. */
export function Fields({ form: { filled, set } }: FieldsProps): JSX.Element {
  const controls = (advanced: boolean): JSX.Element[] =>
    filled
      .filter(({ field }) => (field.advanced ?? false) === advanced)
      .map(({ key, field, value }) => (
        <Control key={key} field={field} value={value} onChange={(next) => set(key, next)} />
      ));
  const advanced = controls(true);
  const [unfolded, setUnfolded] = useState(false);
  return (
    <>
      {controls(false)}
      {advanced.length > 0 && (
        <details class="more" onToggle={() => setUnfolded(true)}>
          <summary>Advanced</summary>
          {unfolded && <div class="stack">{advanced}</div>}
        </details>
      )}
    </>
  );
}

interface ControlProps<F = Field, T = unknown> {
  field: F;
  value: T;
  onChange(value: T): void;
}

type AnswerTo<F extends Field> = F extends { choices: readonly Choice<infer T>[]; type: "pick" | "picks" }
  ? { pick: T; picks: T[] }[F["type"]]
  : { number: number; toggle: boolean; text: string; [other: string]: unknown }[F["type"]];

/** One field's control, for a builder. Its answer has the field's own type. */
export function Control<F extends Field>(props: {
  field: F;
  value: unknown;
  onChange(value: AnswerTo<F>): void;
}): JSX.Element | null {
  const { field, value, onChange }: ControlProps = props;
  switch (field.type) {
    case "pick":
      return <Pick field={field} value={value as string | undefined} onChange={onChange} />;
    case "picks":
      return <Picks field={field} value={value as string[]} onChange={onChange} />;
    case "allocate":
      return <Allocate field={field} value={value as Record<string, number>} onChange={onChange} />;
    case "text":
      return <Text field={field} value={value as string} onChange={onChange} />;
    case "number":
      return (
        <div class="field beside">
          <Caption field={field}>{field.label}</Caption>
          <Stepper label={field.label} value={value as number} min={field.min} max={field.max} onChange={onChange} />
        </div>
      );
    case "toggle":
      return (
        <div class="field">
          <Caption field={field}>
            <Toggle checked={value === true} onChange={onChange}>
              {field.label}
            </Toggle>
          </Caption>
        </div>
      );
    case "data":
      return null;
  }
}

function Caption({ field, children }: { field: Field; children: ComponentChildren }): JSX.Element {
  return (
    <div class="caption">
      {children} <RuleTag rule={field.rule} />
      {field.hint && <small>{field.hint}</small>}
    </div>
  );
}

interface ChoicesProps {
  field: PickField | PicksField;
  chosen(value: string): boolean;
  onTap(value: string): void;
  note?: string;
}

/**
 * Buttons rather than radios, since in an instant form an arrow key would otherwise send the answer.
 * Once answered, a pick is one Tab stop and takes arrow keys, as radios do.
 */
function Choices({ field, chosen, onTap, note }: ChoicesProps): JSX.Element {
  const answered = field.type === "pick" && field.choices.some(({ value }) => chosen(value));
  const wordy = field.choices.some(({ hint, blocked }) => hint ?? blocked);
  const long = field.choices.some(({ hint, blocked }) => (blocked ?? hint ?? "").length > 44);
  return (
    <fieldset class="field" aria-label={field.label}>
      <Caption field={field}>
        {field.label} {note && <span class="muted">{note}</span>}
      </Caption>
      <div class={wordy ? (long ? "choices wordy long" : "choices wordy") : "choices"}>
        {field.choices.map(({ value, label, hint, blocked }: Choice) => (
          <button
            type="button"
            key={value}
            class="choice"
            aria-pressed={chosen(value)}
            aria-disabled={blocked !== undefined}
            tabIndex={answered && !chosen(value) ? -1 : undefined}
            onKeyDown={answered ? pressOnArrow : undefined}
            onClick={() => blocked ?? onTap(value)}
          >
            <span>{label}</span> {(blocked ?? hint) && <small>{blocked ?? hint}</small>}
          </button>
        ))}
        {field.choices.length === 0 && <span class="muted">There is nothing to choose.</span>}
      </div>
    </fieldset>
  );
}

function Pick({ field, value, onChange }: ControlProps<PickField, string | undefined>): JSX.Element {
  const id = useId();
  if (field.choices.length <= 16) return <Choices field={field} chosen={(one) => one === value} onTap={onChange} />;
  const hint = field.choices.find((choice) => choice.value === value)?.hint;
  return (
    <div class="field">
      <Caption field={field}>
        <label for={id}>{field.label}</label>
      </Caption>
      <select id={id} value={value ?? ""} onChange={(event) => onChange(event.currentTarget.value)}>
        {value === undefined && <option value="">Choose…</option>}
        {field.choices.map(({ value: one, label, blocked }) => (
          <option key={one} value={one} disabled={blocked !== undefined}>
            {blocked ? `${label} (${blocked})` : label}
          </option>
        ))}
      </select>
      {hint && <small class="muted">{hint}</small>}
    </div>
  );
}

function Picks({ field, value, onChange }: ControlProps<PicksField, string[]>): JSX.Element {
  const { max } = field;
  const toggle = (one: string): void => {
    // At the limit, the oldest choice makes room.
    onChange(
      value.includes(one) ? value.filter((other) => other !== one) : [...value, one].slice(-(max ?? value.length + 1)),
    );
  };
  const note = max !== undefined && max < field.choices.length ? `${value.length} of ${max}` : undefined;
  return <Choices field={field} chosen={(one) => value.includes(one)} onTap={toggle} note={note} />;
}

function Allocate({ field, value, onChange }: ControlProps<AllocateField, Record<string, number>>): JSX.Element {
  const left = field.max - sum(Object.values(value));
  const set = (key: string, points: number): void => {
    const next = { ...value, [key]: points };
    // When all is placed, adding to one takes from the others.
    let over = sum(Object.values(next)) - field.max;
    for (const { value: other } of field.choices) {
      const taken = other === key ? 0 : Math.max(0, Math.min(over, next[other] ?? 0));
      if (taken > 0) next[other] = (next[other] ?? 0) - taken;
      over -= taken;
    }
    onChange(next);
  };
  return (
    <fieldset class="field" aria-label={field.label}>
      <Caption field={field}>
        {field.label} <span class="muted">{left} left</span>
      </Caption>
      {field.choices.map(({ value: key, label, hint, blocked, max = field.max }) => (
        <div class="field beside share" key={key}>
          <div class="caption">
            {label} {(blocked ?? hint) && <small>{blocked ?? hint}</small>}
          </div>
          <Stepper
            label={label}
            value={value[key] ?? 0}
            min={0}
            max={blocked ? 0 : Math.min(max, field.max)}
            onChange={(points) => set(key, points)}
          />
        </div>
      ))}
    </fieldset>
  );
}

function Text({ field, value, onChange }: ControlProps<TextField, string>): JSX.Element {
  const id = useId();
  const Box = field.long ? "textarea" : "input";
  return (
    <div class="field">
      <Caption field={field}>
        <label for={id}>{field.label}</label>
      </Caption>
      <Box
        id={id}
        value={value}
        autocomplete="off"
        aria-required={field.required}
        onInput={(event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value)}
      />
      {value.length > field.max && (
        <small class="problem">
          That is {value.length} characters, and the most is {field.max}.
        </small>
      )}
    </div>
  );
}
