import type { ComponentChildren, JSX } from "preact";
import { sum } from "../../../../engine/lists.ts";
import type { BeingKind, BeingShape } from "../../../../games/ghostlight/state/parts.ts";
import type { Figure } from "../../../../games/ghostlight/view/view.ts";
import { lazy } from "../../../ui/loading.tsx";
import { useId } from "../../../ui/use-id.ts";
import type { Body } from "./bodies.ts";
import { colourOf } from "./colours.ts";

const FLAME: Body = [
  "M54 4c-3 22 26 38 26 72 0 14 3 22-1 32-6-1-8-7-12-7s-5 10-11 11-8-9-12-9-7 8-13 7c-3 0-5-8-12-6 4-10 1-16 1-28C20 46 42 32 54 4Z",
  "M41 64a3.500 6 0 1 0 .1 0ZM60 64a3.500 6 0 1 0 .1 0Z",
];

interface Drawn extends Pick<Figure, "kind" | "shape"> {
  tints: readonly Tint[];
}

function Outline({ body: [outline, features], fill }: { body: Body; fill: string }): JSX.Element {
  return (
    <>
      <path d={outline} fill={fill} fill-rule="evenodd" />
      <path d={features} fill="#1c110b" />
    </>
  );
}

const BeingOutline = lazy<{ kind: BeingKind; shape?: BeingShape; fill: string }>(async () => {
  const { bodyOf } = await import("./bodies.ts");
  return ({ kind, shape, fill }) => <Outline body={bodyOf(kind, shape)} fill={fill} />;
}, true);

export interface Tint {
  name: string;
  rank: number;
}

/** A ghost or a being as the blend of its Emotions: each takes a share of the body by its rank. */
export function Shape({ kind, shape, tints }: Drawn): JSX.Element {
  const id = useId();
  const felt = tints.filter(({ rank }) => rank > 0);
  const all = sum(felt.map(({ rank }) => rank));
  const fill = `url(#${id}-blend)`;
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
        <stop offset="0" stop-color={kind === "chimera" ? "#6b4a58" : "#fff3cf"} />
        {stops}
      </linearGradient>
      <radialGradient id={`${id}-halo`}>
        <stop offset="0" stop-color={felt[0] ? colourOf(felt[0].name) : "#fff3cf"} stop-opacity="0.45" />
        <stop offset="1" stop-color="#f2b95f" stop-opacity="0" />
      </radialGradient>
      <circle cx="50" cy="68" r="66" fill={`url(#${id}-halo)`} />
      {kind === "ghost" ? <Outline body={FLAME} fill={fill} /> : <BeingOutline kind={kind} shape={shape} fill={fill} />}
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
