import type { ComponentChildren, JSX } from "preact";
import type { Tone } from "../../engine/odds.ts";
import { Marked } from "./Term.tsx";

interface HeadProps {
  picture: ComponentChildren;
  /** At the far end, such as a button. */
  aside?: ComponentChildren;
  /** A heading, and then a `small` for each line under it. */
  children: ComponentChildren;
}

/** The top of a character's card. */
export function CardHead({ picture, aside, children }: HeadProps): JSX.Element {
  return (
    <header class="card-head">
      {picture}
      <div class="grow">{children}</div>
      {aside}
    </header>
  );
}

/** A word or two for a state, such as a condition. */
export function Chip({ tone, children }: { tone?: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <span class="chip" data-tone={tone}>
      {children}
    </span>
  );
}

interface FactsProps {
  /** Values by their labels. One that is false, empty or missing is left out. */
  of?: Record<string, ComponentChildren>;
  /** In place of `facts`, which sets them side by side. */
  class?: string;
  /** Further `Fact`s. */
  children?: ComponentChildren;
}

export function Facts({ of = {}, children, ...look }: FactsProps): JSX.Element {
  const known = Object.entries(of).filter(([, value]) => value || value === 0);
  return (
    <dl class={look.class ?? "facts"}>
      {known.map(([label, value]) => (
        <Fact key={label} label={<Marked text={label} />}>
          {value}
        </Fact>
      ))}
      {children}
    </dl>
  );
}

interface FactProps {
  label: ComponentChildren;
  tone?: Tone;
  children: ComponentChildren;
}

/** For a fact that has a tone, or whose label a user wrote. */
export function Fact({ label, tone, children }: FactProps): JSX.Element {
  return (
    <div data-tone={tone}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
