import type { ComponentChildren, JSX } from "preact";
import { clamp } from "../../engine/lists.ts";
import type { Tone } from "../../engine/odds.ts";

interface Props {
  label: ComponentChildren;
  value: number;
  max: number;
  tone?: Tone;
  /** In place of the figures, such as an `Edit`. */
  children?: ComponentChildren;
}

/** A quantity that runs out: pips when there are few, a bar when there are many. Set `--track` to colour it. */
export function Track({ label, value, max, tone, children }: Props): JSX.Element {
  const full = clamp(value, 0, max);
  return (
    <div class="track" data-tone={tone}>
      <span class="track-label">{label}</span>
      <span class="track-figures">
        {children ?? value}
        <span class="muted"> / {max}</span>
      </span>
      <span class="track-bar" aria-hidden="true">
        {max <= 14 ? (
          Array.from({ length: max }, (_, i) => <span class={i < full ? "on" : undefined} />)
        ) : (
          <>
            {full > 0 && <span class="on" style={{ flexGrow: full }} />}
            {full < max && <span style={{ flexGrow: max - full }} />}
          </>
        )}
      </span>
    </div>
  );
}
