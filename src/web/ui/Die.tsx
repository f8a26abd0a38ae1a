import type { JSX } from "preact";
import type { ShownPool } from "../../engine/lines.ts";
import "./dice.css";

const SHAPES: Readonly<Record<number, string>> = {
  4: "M16 2 31 28H1Z",
  6: "M7 2h18a5 5 0 0 1 5 5v18a5 5 0 0 1-5 5H7a5 5 0 0 1-5-5V7a5 5 0 0 1 5-5Z",
  8: "M16 1 31 16 16 31 1 16Z",
  10: "M16 1 31 15l-2 7-13 9-13-9-2-7Z",
  12: "M16 1.500 31 12.500 25.500 30h-19L1 12.500Z",
  20: "M16 .5 30 8.200v15.600L16 31.500 2 23.800V8.200Z",
};
const ROUND = "M16 1a15 15 0 1 0 0 30 15 15 0 0 0 0-30Z";
const PIPS = [
  "M16 16h0",
  "M10 10h0M22 22h0",
  "M10 10h0M16 16h0M22 22h0",
  "M10 10h0M22 10h0M10 22h0M22 22h0",
  "M10 10h0M22 10h0M16 16h0M10 22h0M22 22h0",
  "M10 9h0M22 9h0M10 16h0M22 16h0M10 23h0M22 23h0",
];

interface DieProps {
  sides: number;
  /** A number, or a sign as on a Fate die. */
  face?: number | string;
  kind?: string;
  /** A `hit` is ticked, a `one` that matters is flagged, a `miss` is dimmed and a `dropped` die is crossed out. */
  mark?: "hit" | "miss" | "one" | "dropped";
}

/** One die, drawn. It is hidden from screen readers: whatever holds it says the faces in words. */
export function Die({ sides, face, kind, mark }: DieProps): JSX.Element {
  const pips = sides === 6 && typeof face === "number" ? PIPS[face - 1] : undefined;
  return (
    <svg class="die" viewBox="0 0 32 32" data-kind={kind} data-mark={mark} aria-hidden="true">
      <path class="die-body" d={SHAPES[sides] ?? ROUND} />
      {pips ? (
        <path class="die-pips" d={pips} />
      ) : (
        <text x="16" y={sides === 4 ? 24 : 21} font-size={String(face ?? "").length > 2 ? 11 : 14}>
          {face ?? "?"}
        </text>
      )}
      {(mark === "hit" || mark === "one") && <circle class="die-badge" cx="28" cy="4" r="6" />}
      {mark === "hit" && <path class="die-sign" d="m25 4 2 2.300 4-4.300" />}
      {mark === "one" && <path class="die-sign" d="M28 .8v3.400M28 7h0" />}
      {mark === "dropped" && <path class="die-cross" d="M2 30 30 2" />}
    </svg>
  );
}

function markOf({ target, ones }: ShownPool, face: number): DieProps["mark"] {
  if (ones && face === 1) return "one";
  if (target === undefined) return undefined;
  return face >= target ? "hit" : "miss";
}

function poolInWords({ faces, sides, kind, target }: ShownPool): string {
  return `${faces.length}d${sides}${kind ? ` ${kind}` : ""}${target === undefined ? "" : ` needing ${target}`}: ${faces.join(", ")}`;
}

/** The dice of a roll. One that exploded shows each face that it added up. */
export function Dice({ pools }: { pools: readonly ShownPool[] }): JSX.Element {
  const thrown = pools.filter(({ faces }) => faces.length > 0);
  if (thrown.length === 0) return <span class="muted">no dice</span>;
  return (
    <span class="dice" role="img" aria-label={thrown.map(poolInWords).join("; ")}>
      {thrown.flatMap((pool) =>
        pool.faces.map((face) => {
          const { sides, kind } = pool;
          const mark = markOf(pool, face);
          if (face <= sides) return <Die sides={sides} face={face} kind={kind} mark={mark} />;
          return (
            <span class="die-chain">
              {Array.from({ length: Math.floor(face / sides) }, () => (
                <Die sides={sides} face={sides} kind={kind} mark={mark === "miss" ? mark : undefined} />
              ))}
              <Die sides={sides} face={face % sides} kind={kind} mark={mark} />
              <b>{face}</b>
            </span>
          );
        }),
      )}
    </span>
  );
}
