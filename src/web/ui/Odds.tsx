import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Forecast } from "../../engine/odds.ts";
import { type ShownOdds, shownAlone, shownOdds } from "./odds-range.ts";
import { usePreference } from "./preferences.ts";

function Bar({ title, hangsOn, chances }: ShownOdds): JSX.Element {
  // Of two ranges, one is the other upside down.
  const told = hangsOn && chances.length === 2 ? chances.slice(1) : chances;
  return (
    <span class="forecast">
      <span class="odds-bar" aria-hidden="true">
        {chances.map(({ outcome, tone, share }) => (
          <span key={outcome} data-tone={tone} style={{ flexGrow: share * 1000 }} />
        ))}
      </span>
      <span class="odds-words">
        {title && <strong>{title} </strong>}
        {told
          .filter(({ share }) => chances.length <= 6 || share >= 0.005)
          .map(({ outcome, label, tone, words, fraction }) => (
            <span
              key={outcome}
              data-tone={tone}
              title={fraction && fraction.length < 40 ? `Exactly ${fraction}` : undefined}
            >
              {label} <b>{words}</b>{" "}
            </span>
          ))}
        {hangsOn && <i>depending on {hangsOn} </i>}
      </span>
    </span>
  );
}

interface Props {
  forecasts: readonly Forecast[];
  /** A range can be opened into its cases, so this cannot stand inside a button. */
  opens?: boolean;
}

/** Each forecast as one bar, with its chances in words. It may stand inside a button. */
export function Odds({ forecasts, opens }: Props): JSX.Element {
  const [explained] = usePreference("sums");
  const [opened, setOpened] = useState(false);
  const shown = explained || opened ? forecasts.map(shownAlone) : shownOdds(forecasts);
  return (
    <span class="odds">
      {shown.map((one) => (
        <Bar key={one.title ?? one.hangsOn} {...one} />
      ))}
      {opens && (opened || shown.length < forecasts.length) && (
        <button type="button" class="odds-cases" aria-expanded={opened} onClick={() => setOpened(!opened)}>
          Each case
        </button>
      )}
    </span>
  );
}
