import type { JSX } from "preact";
import type { Look } from "../../../../games/kitbash/catalogue/terms.ts";
import { DRAWINGS } from "./drawings.ts";

export function Figure({ look }: { look: Look }): JSX.Element {
  const { hue, body, lines, eyes } = DRAWINGS[look];
  return (
    <g class="kb-figure" style={{ "--hue": hue }}>
      <path class="kb-body" d={body} />
      <path d={lines} />
      <path d={eyes} stroke-width="7" />
    </g>
  );
}

export function Mugshot({ look }: { look: Look }): JSX.Element {
  return (
    <svg class="kb-mugshot" viewBox="-70 -66 140 132" aria-hidden="true">
      <Figure look={look} />
    </svg>
  );
}
