import type { JSX } from "preact";
import { percent } from "../../engine/words.ts";
import { type Spread, toBins } from "../../lab/intervals.ts";
import { intervalText, spreadText, unfinishedText } from "../../lab/phrases.ts";
import type { Trial } from "../../lab/trial.ts";
import { Chart } from "../ui/chart/Chart.tsx";
import "./lab.css";

const MOST_BINS = 14;

function Bar({ share }: { share: number }): JSX.Element {
  return (
    <span class="lab-bar" aria-hidden="true">
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}

export function Outcomes({
  trial: { outcomes, unfinished, runs },
}: {
  trial: Pick<Trial, "outcomes" | "unfinished" | "runs">;
}): JSX.Element {
  return (
    <>
      <ul class="plain stack tight lab-outcomes" aria-label="Outcomes">
        {outcomes.map((one) => (
          <li key={one.outcome} data-tone={one.tone}>
            <span>{one.label}</span>
            <small class="muted">
              <span class="sr-only">95% interval: </span>
              {intervalText(one)}
            </small>
            <b>{percent(one.share, 1)}</b>
            <Bar share={one.share} />
          </li>
        ))}
      </ul>
      {unfinished > 0 && <p>{unfinishedText(unfinished, runs)}</p>}
    </>
  );
}

interface SpreadProps {
  title: string;
  spread: Spread;
  look: number;
  /** In place of its average and its usual range. */
  words?: string;
}

export function SpreadChart({ title, spread, look, words = spreadText(spread) }: SpreadProps): JSX.Element {
  const bins = toBins(spread, MOST_BINS);
  const points = bins.map(({ share }, x) => ({ x, y: share }));
  return (
    <section class="card stack tight lab-spread">
      <h3>{title}</h3>
      <p class="muted">{words}</p>
      <Chart
        label={`${title}: ${bins.map(({ label, share }) => `${label}, ${percent(share)}`).join("; ")}`}
        series={[{ name: "of games", as: "bars", points, look }]}
        across={spread.unit}
        xText={(x) => bins[x]?.label ?? ""}
      />
    </section>
  );
}

export interface Row {
  name: string;
  trial: Trial;
  marked?: boolean;
}

/** Several trials, a row each. */
export function Trials({ title, rows }: { title: string; rows: readonly Row[] }): JSX.Element {
  const stalls = rows.some(({ trial }) => trial.unfinished > 0);
  return (
    <table class="lab-trials">
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">Wins</th>
          <th scope="col">Length</th>
          <th scope="col">Harm</th>
          {stalls && <th scope="col">No end</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, marked, trial: { wins, length, harm, unfinished, runs } }) => (
          <tr key={name} aria-current={marked}>
            <th scope="row">
              {name}
              <Bar share={wins.share} />
            </th>
            <td>
              <b>{percent(wins.share, 1)}</b> <small class="muted">{intervalText(wins)}</small>
            </td>
            <td>{length?.mean.toFixed(1)}</td>
            <td>{harm?.mean.toFixed(1)}</td>
            {stalls && <td>{percent(unfinished / runs)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The chance of winning, for rows whose names are numbers. */
export function WinsChart({ title, rows }: { title: string; rows: readonly Row[] }): JSX.Element {
  const points = rows.map(({ name, trial: { wins } }) => ({ ...wins, x: Number(name), y: wins.share }));
  return (
    <Chart
      label={`The chance of winning, by ${title}. The table below has the figures.`}
      series={[{ name: "wins", as: "line", points }]}
      across={title}
      top={1}
    />
  );
}
