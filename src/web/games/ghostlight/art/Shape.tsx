import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { sum } from "../../../../engine/lists.ts";
import type { Figure } from "../../../../games/ghostlight/view/view.ts";
import { colourOf } from "./colours.ts";

const BODIES: Record<Figure["kind"], string> = {
  ghost:
    "M54 4c-3 22 26 38 26 72 0 14 3 22-1 32-6-1-8-7-12-7s-5 10-11 11-8-9-12-9-7 8-13 7c-3 0-5-8-12-6 4-10 1-16 1-28C20 46 42 32 54 4Z",
  chimera:
    "M14 20l17 22q9-5 18-4l5-14 5 15q6 1 11 4l18-25-3 36q8 12 4 26l9 8-12 2 4 22-13-14-5 16-8-15-9 9-7-10-9 16-5-16-14 13 2-21-18 3 11-14q-4-14 4-25Z",
  spectre:
    "M50 4C34 8 29 24 31 38 18 48 18 80 8 114q12-6 20 0 8-8 15 0 7-8 14 0 8-8 15 0 9-6 20 0C82 80 82 48 69 38 71 24 66 8 50 4Z",
  cairn:
    "M14 112q-8-20 16-24 40-6 54 4 10 12 0 20ZM24 85q-6-18 14-21 30-4 38 6 4 12-8 14ZM34 61q-5-15 10-18 20-2 23 8 1 9-9 10ZM43 40q-3-12 8-14 10 1 8 10-4 6-16 4Z",
  power: "M50 14a44 44 0 1 0 .1 0Zm5 5a37 37 0 1 1-.1 0Z",
};

const FACES: Record<Figure["kind"], string> = {
  ghost: "M41 64a3.500 6 0 1 0 .1 0ZM60 64a3.500 6 0 1 0 .1 0Z",
  chimera: "M29 58l16 8q-13 5-16-8ZM75 58l-16 8q13 5 16-8ZM36 79l5 7 5-5 6 7 6-7 5 5 5-7q-16 4-32 0Z",
  spectre: "M50 16c-10 4-11 22 0 28 11-6 10-24 0-28Z",
  cairn: "M44 112V102a6 6 0 0 1 12 0v10Z",
  power: "",
};

/** Print sheets are a second tree, in which `useId` would repeat the ids of the first. */
let drawn = 0;

export interface Tint {
  name: string;
  rank: number;
}

/** A ghost or a being as the blend of its Emotions: each takes a share of the body by its rank. */
export function Shape({ kind, tints }: { kind: Figure["kind"]; tints: readonly Tint[] }): JSX.Element {
  const [id] = useState(() => `gl-shape-${++drawn}`);
  const felt = tints.filter(({ rank }) => rank > 0);
  const all = sum(felt.map(({ rank }) => rank));
  let below = 0;
  const stops = felt.flatMap(({ name, rank }) => {
    const from = below;
    below += rank;
    return [0.3, 0.7].map((part) => (
      <stop offset={0.2 + (0.8 * (from + rank * part)) / all} stop-color={colourOf(name)} />
    ));
  });
  return (
    <svg class="gl-shape" data-kind={kind} viewBox="0 0 100 120" aria-hidden="true">
      <linearGradient id={`${id}-blend`} x1="0.35" y1="0" x2="0.65" y2="1">
        <stop offset="0" stop-color={kind === "chimera" ? "#2a1c22" : "#fff3cf"} />
        {stops}
      </linearGradient>
      <radialGradient id={`${id}-halo`}>
        <stop offset="0" stop-color={felt[0] ? colourOf(felt[0].name) : "#fff3cf"} stop-opacity="0.45" />
        <stop offset="1" stop-color="#f2b95f" stop-opacity="0" />
      </radialGradient>
      <circle cx="50" cy="68" r="66" fill={`url(#${id}-halo)`} />
      <g class="gl-body">
        <path d={BODIES[kind]} fill={`url(#${id}-blend)`} fill-rule="evenodd" />
        <path d={FACES[kind]} fill="#1c110b" />
      </g>
    </svg>
  );
}

/** An Emotion's name, after a drop of its colour. */
export function Drop({ name }: { name: string }): JSX.Element {
  return <span class="gl-drop" style={{ background: colourOf(name) }} />;
}

/** An Emotion by name, in its colour, with any figure after it. */
export function Hue({ name, children }: { name: string; children?: ComponentChildren }): JSX.Element {
  return (
    <span>
      <Drop name={name} />
      {name} {children !== undefined && <b>{children}</b>}
    </span>
  );
}
