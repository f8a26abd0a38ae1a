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
  const [typing, setTyping] = useState<string>();
  const fits = (text: string): boolean => /^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  const wrong = typing !== undefined && !fits(typing);
  const type = (text: string): void => {
    setTyping(text);
    if (fits(text)) onChange(Number(text));
  };
  const step = (by: number): void => {
    setTyping(undefined);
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
        onBlur={() => wrong || setTyping(undefined)}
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
