import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "./Icon.tsx";

interface Props {
  /** Names it for screen readers. Show your own label beside it. */
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A typed number that is out of range stays in the box as a problem, and keeps the form around it from being sent. */
export function Stepper({ label, value, min, max, onChange }: Props): JSX.Element {
  // Half-typed text, such as "-" or the "1" of "12", must be left alone.
  const [typed, setTyped] = useState<{ text: string; before: number; gave: number }>();
  // A value that was changed from outside replaces it.
  const typing = typed?.gave === value ? typed.text : undefined;
  const fits = (text: string): boolean => /^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  const wrong = typing !== undefined && !fits(typing);
  const type = (text: string): void => {
    const before = typing === undefined ? value : (typed?.before ?? value);
    // The 9 on the way to 99 was never meant.
    const gave = fits(text) ? Number(text) : before;
    setTyped({ text, before, gave });
    if (gave !== value) onChange(gave);
  };
  const step = (by: number): void => {
    setTyped(undefined);
    onChange(value + by);
  };
  return (
    <span class="stepper">
      <IconButton
        icon="minus"
        tabIndex={-1}
        label={`Less: ${label}`}
        disabled={value <= min}
        onClick={() => step(-1)}
      />
      <input
        type="number"
        required
        aria-label={label}
        aria-invalid={wrong}
        min={min}
        max={max}
        value={typing ?? value}
        style={{ width: `${Math.max(2, String(typing ?? value).length) + 1.5}ch` }}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => wrong || setTyped(undefined)}
      />
      <IconButton icon="plus" tabIndex={-1} label={`More: ${label}`} disabled={value >= max} onClick={() => step(1)} />
      {wrong && (
        <small class="problem" role="alert">
          {min} to {max}
        </small>
      )}
    </span>
  );
}
