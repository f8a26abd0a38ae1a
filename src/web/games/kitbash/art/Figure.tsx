import type { JSX } from "preact";
import type { Look } from "../../../../games/kitbash/catalogue/terms.ts";
import { DRAWINGS } from "./drawings.ts";

export function Figure({ look }: { look: Look }): JSX.Element {
  const { body, lines, eyes } = DRAWINGS[look];
  return (
    <g class="kb-figure">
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

/** Head, shoulders and pack, around the origin. */
export function BusterBust(): JSX.Element {
  return (
    <g class="kb-bust">
      <path d="M9-4h9v20H9ZM15-4v-9" />
      <path d="M-14 17C-14-1 14-1 14 17Z" />
      <circle cy="-7" r="8" />
      <path d="M-8-10H8v4H-8Z" class="kb-goggles" />
    </g>
  );
}
