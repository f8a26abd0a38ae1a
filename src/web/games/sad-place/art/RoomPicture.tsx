import type { JSX } from "preact";
import { PAIR } from "../../../../games/sad-place/state/bounds.ts";
import type { Look, Resident } from "../../../../games/sad-place/state/schema.ts";

const FURNITURE = [
  // An armchair and a standard lamp.
  "M104 82V56q0-8 8-8h12q8 0 8 8v26ZM99 82V68q0-4 5-4v18ZM132 64q5 0 5 4v14h-5ZM146 82V42h2v40ZM139 43l4-13h8l4 13Z",
  // A bed and a picture.
  "M100 82V62h4v6h48V54h4v28h-4v-5h-48v5ZM136 63h14v5h-14ZM118 24h22v17h-22Z",
  // A bookcase.
  "M112 82V26h38v56ZM116 31v12h30V31ZM116 47v12h30V47ZM116 63v14h30V63ZM118 34h4v9h-4ZM124 32h3v11h-3ZM138 50h5v9h-5ZM120 67h4v10h-4ZM126 66h5v11h-5Z",
  // A table, a teapot and a clock.
  "M102 62h50v4h-5v16h-3V66h-34v16h-3V66h-5ZM120 62q-4-9 5-10h5q6 1 5 5l5-4-4 9ZM128 20a8 8 0 1 0 .1 0Z",
];

const BUILDS: Readonly<Record<Look, { head: number; width: number; hair: string }>> = {
  child: { head: 53, width: 10, hair: "M-11-1q0-12 11-12t11 12q-8-2-11-7-3 5-11 7ZM0-12q1-6 6-5-3 1-3 6Z" },
  youth: { head: 43, width: 11, hair: "M-12 6q-3-20 12-19t12 19l-3-10q-10 1-14-4Z" },
  tall: { head: 34, width: 12, hair: "M-11-2q-1-12 11-12 13-1 11 12l-4-5h-13Z" },
  round: { head: 42, width: 18, hair: "M-11 2q-7-7-1-11 1-7 8-5 4-4 9 0 7-1 7 6 5 4-1 10-1-8-11-8t-11 8Z" },
  elder: { head: 45, width: 14, hair: "M-11 1q-2-13 11-13t11 13q-3-8-11-8t-11 8ZM-5-12a5 5 0 1 1 10 0Z" },
};
const SKINS = ["#f2cba8", "#a9714b", "#e0ac82", "#7d5137", "#f7dcc4"];
const HAIRS = ["#3b2a2a", "#8a4a2b", "#1f1b2e", "#c08a3e"];
const CLOTHES = ["#c25b6b", "#3f8a8c", "#d58b3f", "#6d6fc4", "#5f9160", "#a8599b"];

function by(name: string, salt: number, colours: readonly string[]): string | undefined {
  const hash = [...name].reduce((all, letter) => (all * salt + letter.charCodeAt(0)) % 9973, 7);
  return colours[hash % colours.length];
}

function Figure({ resident: { name, look, joy, fear } }: { resident: Resident }): JSX.Element {
  const { head, width, hair } = BUILDS[look];
  const smile = (joy - 2.5) * 1.7;
  const neck = head + 9;
  // Arms hang in sadness, and lift with joy.
  const hand = neck + 20 - joy * (joy === PAIR ? 4.5 : 1.5);
  return (
    <g class={fear >= PAIR - 1 ? "figure trembling" : "figure"}>
      <g transform="translate(74)">
        <path
          d={`M${3 - width} ${neck + 7} ${-width - 6} ${hand}M${width - 3} ${neck + 7} ${width + 6} ${hand}`}
          class="arms"
          stroke={by(name, 17, CLOTHES)}
        />
        <path d={`M${-width} 85V${neck + 12}q0-12 ${width}-12t${width} 12V85Z`} fill={by(name, 17, CLOTHES)} />
        <g transform={`translate(0 ${head + (PAIR - joy) / 2}) rotate(${Math.min(0, joy - 3) * 4})`}>
          <circle r="11" fill={by(name, 31, SKINS)} />
          <path d={hair} fill={look === "elder" ? "#e4e0ea" : by(name, 13, HAIRS)} />
          {[-4, 4].map((x) => (
            <g key={x}>
              {fear > 3 && <circle cx={x} r={fear / 2 + 0.4} fill="#fff" />}
              <circle cx={x} r="1.300" fill="#241a2e" />
            </g>
          ))}
          <path class="mouth" d={`M-3.500 ${6 - smile / 4}q3.500 ${smile} 7 0`} />
          {joy <= 1 && <path d="M7 3q2.400 4 0 4.600T7 3" fill="#9fd0ff" />}
        </g>
      </g>
    </g>
  );
}

/** The window warms with Joy, and the shadow on the wall grows with Fear. */
export function RoomPicture({ number, resident }: { number: number; resident?: Resident }): JSX.Element {
  const { joy = 0, fear = 0 } = resident ?? {};
  return (
    <svg
      class="room-picture"
      viewBox="0 8 160 82"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
      style={{ "--joy": joy / PAIR, "--fear": fear / PAIR }}
    >
      <rect class="wall" width="160" height="90" />
      <path class="paper" d="M10 0v82M30 0v82M50 0v82M70 0v82M90 0v82M110 0v82M130 0v82M150 0v82" />
      <path class="beam" d="M14 58 44 24l84 66H30Z" />
      <path class="pane" d="M14 58V34a15 15 0 0 1 30 0v24Z" />
      <path class="frame" d="M14 58V34a15 15 0 0 1 30 0v24ZM29 19v39M14 40h30M11 59h36" />
      <g class="shadow">
        <path d="M72 84q-4-26 6-40-14-2-22-16l9 3-3-9 9 7 1-8q4 12 12 14l-2-25 11 12q9-5 18 0l11-12-2 25q8-2 12-14l1 8 9-7-3 9 9-3q-8 14-22 16 10 14 6 40Z" />
        <path class="eyes" d="m91 32 8 4-8 2ZM113 32l-8 4 8 2Z" />
      </g>
      <path class="furniture" fill-rule="evenodd" d={FURNITURE[number % FURNITURE.length]} />
      <rect class="floor" y="82" width="160" height="8" />
      {resident && <Figure resident={resident} />}
    </svg>
  );
}
