import type { JSX } from "preact";
import "./clock-face.css";

/** A circle of `size` slices, of which `ticks` are filled. */
export function ClockFace({ size, ticks }: { size: number; ticks: number }): JSX.Element {
  const edge = (slice: number): string => {
    const angle = (2 * Math.PI * slice) / size;
    return `${(18 * Math.sin(angle)).toFixed(2)} ${(-18 * Math.cos(angle)).toFixed(2)}`;
  };
  return (
    <svg class="clock-face" viewBox="-20 -20 40 40" aria-hidden="true">
      {Array.from({ length: size }, (_, at) => (
        <path
          data-on={at < ticks}
          d={`M${size > 1 ? "0 0L" : ""}${edge(at)}A18 18 0 0 1 ${edge(at + 0.5)}A18 18 0 0 1 ${edge(at + 1)}Z`}
        />
      ))}
    </svg>
  );
}
