import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { leastGap, roundTop, ticks } from "./scale.ts";
import "./chart.css";

interface Point {
  x: number;
  y: number;
  /** An interval, drawn as a whisker. */
  low?: number;
  high?: number;
}

export interface Series {
  name: string;
  /** Several series of bars stand side by side. */
  as: "bars" | "line" | "dots";
  /** In ascending order of `x`. */
  points: readonly Point[];
  /** Which of the four colours and patterns it has. By default, that of its place in the list. */
  look?: number;
}

interface Props {
  /** What the chart shows, for a screen reader. Put its figures in a table or a sentence as well. */
  label: string;
  series: readonly Series[];
  /** What runs along the bottom. */
  across?: string;
  xText?(x: number): string;
  /** By default `y` is a share, shown as a percentage. */
  yText?(y: number): string;
  /** Where the upright axis ends. By default, just over the highest point. */
  top?: number;
}

const LINES = 5;
const MOST_DOTS = 40;
const MOST_NAMES = 6;
const share = (y: number): string => `${Number((y * 100).toPrecision(3))}%`;

/** Bars, lines and intervals over whole numbers. It fills its width, and its text never scales. */
export function Chart({ label, series, across, xText = String, yText = share, top }: Props): JSX.Element {
  const [pointed, point] = useState<number>();
  const all = series.flatMap(({ points }) => points);
  const xs = [...new Set(all.map(({ x }) => x))].sort((a, b) => a - b);
  const [first = 0, last = 0, gap] = [xs[0], xs.at(-1), leastGap(xs)];
  const highest = all.reduce((most, { y, high }) => Math.max(most, high ?? y), 0);
  const ceiling = top ?? roundTop(highest, LINES);
  const left = (x: number): number => (100 * (x - first + gap / 2)) / (last - first + gap);
  const down = (y: number): number => 100 - (100 * y) / ceiling;
  // The last may be a short one, such as "120+" after "110–119".
  const letters = Math.max(...[first, xs.at(-2) ?? last, last].map((x) => xText(x).length));
  const room = Math.max(2, Math.floor(36 / (letters + (letters > 4 ? 2 : 1))));
  const named = xs.length <= MOST_NAMES && xs.some((x) => /\p{L}{3}/u.test(xText(x)));
  const evenly = named || (xs.length <= room && last - first < gap * room);
  const bars = series.filter(({ as }) => as === "bars");
  const width = Math.min(18, Math.max(0.25, (82 * gap) / (last - first + gap))) / Math.max(1, bars.length);

  const follow = (event: JSX.TargetedPointerEvent<HTMLElement>): void => {
    const box = event.currentTarget.getBoundingClientRect();
    const away = (x: number): number => Math.abs(left(x) - (100 * (event.clientX - box.left)) / box.width);
    point(xs.reduce((nearest, x) => (away(x) < away(nearest) ? x : nearest), first));
  };
  const shown = pointed !== undefined && xs.includes(pointed) ? pointed : undefined;

  const drawn = (one: Series): JSX.Element => {
    const shift = one.as === "bars" ? (bars.indexOf(one) - (bars.length - 1) / 2) * width : 0;
    const path = (step: (x: number, point: Point) => string): string =>
      one.points.map((point) => step(left(point.x) + shift, point)).join("");
    const whiskers = path((x, { low, high }) =>
      low === undefined || high === undefined ? "" : `M${x} ${down(low)}V${down(high)}`,
    );
    return (
      <>
        {one.as === "bars" && (
          <path class="chart-bars" d={path((x, { y }) => `M${x - width / 2} 100V${down(y)}h${width}V100Z`)} />
        )}
        {one.as === "line" && <path class="chart-line" d={path((x, { y }) => `L${x} ${down(y)}`).replace("L", "M")} />}
        <path class={one.as === "bars" ? "chart-whiskers on-bars" : "chart-whiskers"} d={whiskers} />
        {one.as !== "bars" && (one.as === "dots" || one.points.length <= MOST_DOTS) && (
          <path class="chart-dots" d={path((x, { y }) => `M${x} ${down(y)}h0`)} />
        )}
      </>
    );
  };

  return (
    <figure class="chart">
      <div
        class={named ? "chart-plot named" : "chart-plot"}
        role="img"
        aria-label={label}
        onPointerMove={follow}
        onPointerDown={follow}
        onPointerLeave={(event) => event.pointerType === "mouse" && point(undefined)}
      >
        {ticks(0, ceiling, LINES).map((y) => (
          <span class="chart-rule" style={{ top: `${down(y)}%` }}>
            <span>{yText(y)}</span>
          </span>
        ))}
        {(evenly ? xs : ticks(first, last, room, 1)).map((x) => (
          <span class="chart-tick" style={{ left: `${left(x)}%`, width: named ? `${100 / xs.length}%` : "" }}>
            {xText(x)}
          </span>
        ))}
        {shown !== undefined && <span class="chart-pointer" style={{ left: `${left(shown)}%` }} />}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {series.map((one, i) => (
            <g data-look={(one.look ?? i) % 4}>{drawn(one)}</g>
          ))}
        </svg>
      </div>
      <figcaption>
        <span class="chart-across">
          {across} {shown !== undefined && <b>{xText(shown)}</b>}
        </span>
        {series.map(({ name, as, points, look }, i) => {
          const there = points.find(({ x }) => x === shown);
          if (series.length === 1 && !there) return null;
          return (
            <span>
              <Key look={look ?? i} as={as} /> {name} {there && <b>{yText(there.y)}</b>}
            </span>
          );
        })}
      </figcaption>
    </figure>
  );
}

/** A sample of a series' colour and pattern. */
export function Key({ look, as }: { look: number; as: Series["as"] }): JSX.Element {
  const d = { bars: "M6 1h12v10H6Z", line: "M0 6h24", dots: "M12 6h0" }[as];
  return (
    <svg class="chart-key" viewBox="0 0 24 12" data-look={look % 4} aria-hidden="true">
      <path class={`chart-${as}`} d={d} />
    </svg>
  );
}
