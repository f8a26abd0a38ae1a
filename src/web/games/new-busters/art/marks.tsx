import type { JSX } from "preact";

export function initials(name: string): string {
  return name
    .split(/\s+/, 2)
    .map((word) => [...word][0] ?? "")
    .join("");
}

export const GHOST_SHAPE = "M-20 24V-4a20 20 0 0 1 40 0v28l-7-7-6 7-7-7-7 7-6-7zM-8-7v7M8-7v7";

/** A ghost that cannot be seen. */
export function GhostMark(): JSX.Element {
  return (
    <svg class="nb-ghost" viewBox="-24 -28 48 56" aria-hidden="true">
      <path d={GHOST_SHAPE} />
    </svg>
  );
}
