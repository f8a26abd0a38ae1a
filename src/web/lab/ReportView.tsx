import type { JSX } from "preact";
import { fileName } from "../../engine/files/file-name.ts";
import type { FilledField } from "../../engine/forms.ts";
import type { Sheet } from "../../engine/sheets.ts";
import type { LabGame } from "../../engine/whole-game.ts";
import { capitalised } from "../../engine/words.ts";
import {
  counted,
  lineUpText,
  settingText,
  suggestionText,
  valueText,
  versusText,
  winsText,
} from "../../lab/phrases.ts";
import { keysFormOf, settingOf, settingsOf } from "../../lab/scenario.ts";
import type { Report } from "../../lab/study.ts";
import type { Trial } from "../../lab/trial.ts";
import { download } from "../ui/files.tsx";
import { useTask } from "../ui/task.tsx";
import { Outcomes, type Row, SpreadChart, Trials, WinsChart } from "./Findings.tsx";
import { SampleGame } from "./SampleGame.tsx";

interface Props {
  game: LabGame;
  /** The one that was played. */
  cast: readonly Sheet[];
  report: Report;
}

function Comparison({ game, cast, report }: Props): JSX.Element | null {
  const { sweep, versus, suggestion } = report;
  const settingIn = ({ keys }: Trial, key: string): FilledField =>
    settingOf(keysFormOf(game, cast), keys, key) as FilledField;
  const rowsBy = (key: string, trials: readonly Trial[]): Row[] =>
    trials.map((trial) => ({ name: valueText(settingIn(trial, key)), trial, marked: trial === suggestion?.trial }));
  const [changed] = Object.keys(versus?.changed ?? {});
  const changes = (trial: Trial): string =>
    Object.keys(versus?.changed ?? {})
      .map((key) => `“${settingText(settingIn(trial, key))}”`)
      .join(" and ");
  const found = sweep ?? suggestion;
  if (!found && !versus) return null;
  const { label, rows } = found
    ? { label: found.label, rows: rowsBy(found.key, found.trials) }
    : { label: "Ruling", rows: changed && versus ? rowsBy(changed, [report, versus]) : [] };
  const { length, harm } = game.encounter.units;
  return (
    <section class="card stack">
      <h2>{sweep ? `${label}, swept` : suggestion ? "The strength to use" : "Side by side"}</h2>
      {suggestion && <p>{suggestionText(suggestion)}</p>}
      {versus && <p>{versusText(versus, changes(versus))}</p>}
      {found && rows.every(({ name }) => /^-?\d+$/.test(name)) && <WinsChart title={label} rows={rows} />}
      {rows.length > 0 && <Trials title={label} rows={rows} />}
      <small class="muted">
        Length is in {length} and harm in {harm}, both on average.
      </small>
    </section>
  );
}

export function ReportView({ game, cast, report }: Props): JSX.Element {
  const { name, keys, runs, seed, wins, length, harm, sample } = report;
  const task = useTask();
  const saveCsv = async (): Promise<void> => {
    const { csvOf } = await import("../../lab/csv.ts");
    // Without the byte-order mark, Excel takes UTF-8 for something else.
    download(fileName(name ?? game.id, "csv"), new Blob(["\uFEFF", csvOf(report)], { type: "text/csv" }));
  };
  return (
    <>
      <Comparison game={game} cast={cast} report={report} />
      <section class="card stack">
        <div class="stack tight">
          <h2>{capitalised(winsText(wins))}</h2>
          <p>{lineUpText(game, report)}.</p>
        </div>
        <Outcomes trial={report} />
        <small class="muted">
          {counted(runs)} games, seed {seed}. Each range is a 95% interval.{" "}
          {settingsOf(game, cast, keys).map(settingText).join(". ")}.
        </small>
      </section>
      <div class="lab-pair">
        {length && <SpreadChart title="Length" spread={length} look={1} />}
        {harm && <SpreadChart title="Harm" spread={harm} look={2} />}
      </div>
      {sample && <SampleGame lines={sample.lines} />}
      <div class="row">
        <button type="button" class="button small" onClick={() => task.run(saveCsv)}>
          Save as CSV
        </button>
        {task.problem}
      </div>
    </>
  );
}
