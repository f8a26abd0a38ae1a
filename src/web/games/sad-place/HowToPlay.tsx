import type { JSX } from "preact";
import type { Result } from "../../../games/sad-place/catalogue/result.ts";
import { WAYS } from "../../../games/sad-place/catalogue/ways.ts";
import { picksInWords, RESULTS } from "../../../games/sad-place/checks.ts";

const TOTALS: Readonly<Record<Result, string>> = { blunder: "1–3", faint: "11–15", brief: "16–19", full: "20+" };

export function HowToPlay(): JSX.Element {
  const results = Object.keys(TOTALS) as Result[];
  return (
    <>
      <p>
        You are ghosts, and have forgotten who you were. The people who share your house are unhappy, and you would like
        to help. The trouble is that everything you can do is frightening.
      </p>
      <p>
        Bring <strong>every Resident to Joy 6</strong>, and you pass on with your memories back. Let{" "}
        <strong>all of them reach Fear 6</strong> first, and somebody calls an exorcist.
      </p>
      <h3>A haunting</h3>
      <ol>
        <li>The GM sets a scene. Talk it over: ghosts hear each other perfectly well.</li>
        <li>
          Any ghost picks a way to haunt, says what they try, and rolls a d20. On 4–10 nothing happens, and it is rolled
          again at +2.
        </li>
        <li>
          The GM picks the Repercussions, which hurt the house. Then the ghost picks the Developments, which help it.
        </li>
      </ol>
      <table>
        <thead>
          <tr>
            <th>d20</th>
            <th>Result</th>
            <th>Picks</th>
          </tr>
        </thead>
        <tbody>
          {results.map((result) => (
            <tr key={result}>
              <td>{TOTALS[result]}</td>
              <td>{RESULTS[result].label}</td>
              <td>{picksInWords(result)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        A pick can move a point of feeling, pass a feeling from one Resident to another, or tilt a later roll. Telling
        how it happens is the game, but is never required.
      </p>
      {Object.values(WAYS).map(({ label, hint, fiction }) => (
        <details class="more" key={label}>
          <summary>
            {label}: {hint.toLowerCase()}
          </summary>
          <ul>
            {results.map((result) => (
              <li key={result}>
                <strong>{RESULTS[result].label}.</strong> The ghost {fiction[result]}
              </li>
            ))}
          </ul>
        </details>
      ))}
    </>
  );
}
