import type { JSX } from "preact";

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
