import type { ComponentChildren, JSX } from "preact";
import type { Printable } from "../../ui/game-ui.ts";

/** A sheet for each of the things, and then a blank one with this label. */
export function sheetsOf<T extends { id: string; name: string }>(
  things: readonly T[],
  blankLabel: string,
  page: (thing?: T) => JSX.Element,
): Printable[] {
  const filled = things.map((thing) => ({ id: thing.id, label: thing.name, page: page(thing) }));
  return [...filled, { id: `blank:${blankLabel}`, label: blankLabel, blank: true, page: page() }];
}

/** The items, and then gaps to fill in by hand, up to `least`. */
export function padded<T>(items: readonly T[] | undefined, least: number): (T | undefined)[] {
  return Array.from({ length: Math.max(least, items?.length ?? 0) }, (_, at) => items?.[at]);
}

export type Box = readonly [label: string, value?: ComponentChildren, span?: number];

/** Labelled boxes, in a grid of `across` columns. */
export function Boxes({ across, of, ...look }: { across: number; of: readonly Box[]; class?: string }): JSX.Element {
  return (
    <dl class={`boxes ${look.class ?? ""}`} style={{ "--across": across }}>
      {of.map(([label, value, span = 1]) => (
        <div style={{ gridColumn: `span ${span}` }}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface LinesProps {
  label: string;
  /** What is written there already: a text, or a text for each line. */
  text?: string | readonly string[];
  least?: number;
}

/** Ruled lines under a heading. */
export function Lines({ label, text, least = 1 }: LinesProps): JSX.Element {
  return (
    <div class="lines">
      <h4>{label}</h4>
      {padded([text].flat(), least).map((line) => (
        <p>{line}</p>
      ))}
    </div>
  );
}

/** A track on paper: `count` small boxes, of which the first are `marked`. */
export function Ticks({ count, marked = 0 }: { count: number; marked?: number }): JSX.Element {
  return (
    <span class="ticks">
      {Array.from({ length: Math.max(count, marked) }, (_, at) => (
        <i data-marked={at < marked} />
      ))}
    </span>
  );
}
