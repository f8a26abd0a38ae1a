import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { percent } from "../../../engine/words.ts";
import { Chart, Key, type Series } from "../../ui/chart/Chart.tsx";
import { useMistyped } from "../../ui/mistyped.ts";
import { Stepper } from "../../ui/Stepper.tsx";
import { type Answered, letterOf } from "./Asker.tsx";
import { chanceAt, MEASURES, type Measure, placeOf, totalsShown } from "./answer.ts";
import "../figures.css";

export interface Compared extends Answered {
  place: number;
}

interface Props {
  /** They all have totals, or all have the same named outcomes. */
  rolls: readonly [Compared, ...Compared[]];
  measure: Measure;
}

const MOST_POINTS = 400;
const MOST_ROWS = 120;
const ANY_TOTAL = 999_999;
const ALL_MEASURES = Object.keys(MEASURES) as Measure[];
const rounded = (value: number): number => Number(value.toFixed(2));

/** Rolls side by side: one chart, and its figures. */
export function Comparison({ rolls, measure }: Props): JSX.Element {
  const [{ answer: first }] = rolls;
  const { names } = first;
  const alone = rolls.length === 1;
  const answers = rolls.map(({ answer }) => answer);
  const rows = names ? { totals: names.map((_, i) => i), all: true } : totalsShown(answers, MOST_ROWS / rolls.length);
  const nameOf = (total: number): string => names?.[total] ?? String(total);
  const series = rolls.map(({ name, answer, place }): Series => {
    const { totals } = names ? rows : totalsShown([answer], MOST_POINTS);
    const points = totals.map((x) => ({ x, y: chanceAt(answer, measure, x) }));
    return { name, look: place, as: alone || names ? "bars" : "line", points };
  });
  const columns = alone
    ? ALL_MEASURES.map((one) => ({ heading: MEASURES[one], answer: first, measure: one }))
    : rolls.map(({ place, answer }) => ({ heading: letterOf(place), answer, measure }));
  const fractions = alone ? first.fractions : undefined;
  const title = `${MEASURES[measure]}: ${rolls.map(({ name }) => name).join("; ")}`;

  return (
    <div class="card stack">
      <Chart
        label={`${title}. The figures follow.`}
        series={series}
        across={`${MEASURES[measure]}${names ? ", from the worst outcome to the best" : ""}`}
        xText={nameOf}
        top={measure === "probability" ? undefined : 1}
      />
      {!names && <Target rolls={rolls} measure={measure} />}
      <table class="figures">
        <caption class="sr-only">{title}</caption>
        <thead>
          <tr>
            <th>{alone ? (names ? "Outcome" : "Total") : MEASURES[measure]}</th>
            {columns.map(({ heading }) => (
              <th>{heading}</th>
            ))}
            {fractions && <th class="fraction">As a fraction</th>}
          </tr>
        </thead>
        <tbody>
          {rows.totals.map((total) => (
            <tr>
              <th scope="row">{nameOf(total)}</th>
              {columns.map((column) => (
                <td>{percent(chanceAt(column.answer, column.measure, total), 2)}</td>
              ))}
              {fractions && (
                <td class="fraction">{chanceAt(first, "probability", total) && fractions[placeOf(first, total)]}</td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {!rows.all && <p class="muted">Not every total has a row. Type any total above the table for its odds.</p>}
      {answers.some(({ endless }) => endless) && (
        <p class="muted">Exploding dice have no highest total. What is left out is rarer than one in a trillion.</p>
      )}
    </div>
  );
}

/** The question that players bring: what is my chance of at least this much? */
function Target({ rolls, measure }: Props): JSX.Element {
  const [chosen, choose] = useState<number>();
  const [target, mistyped] = useMistyped<HTMLDivElement>();
  // A total that no roll can make is a fair question too.
  const ends = rolls.flatMap(({ answer: { totals } }) => [totals[0], totals.at(-1)] as number[]);
  const furthest = Math.max(ANY_TOTAL, ...ends.map(Math.abs));
  const [{ answer: first }] = rolls;
  const total = chosen ?? first.totals[placeOf(first, Math.round(first.mean))] ?? 0;
  return (
    <div ref={target} class="odds-target">
      <span class="row">
        <b>{MEASURES[measure]}</b>
        <Stepper label="Total" value={total} min={-furthest} max={furthest} onChange={choose} />
      </span>
      <ul class="plain" aria-live="polite">
        {rolls.map(({ name, answer, place }) => (
          <li key={place}>
            <b>{mistyped ? "–" : percent(chanceAt(answer, measure, total), 2)}</b>
            <span>
              {rolls.length > 1 && <Key look={place} as="line" />} {rolls.length > 1 && `${letterOf(place)}: `}
              {name}{" "}
              <small class="muted">
                mean {rounded(answer.mean)}, deviation {rounded(answer.deviation)}
              </small>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
