import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { WholeGame } from "../../engine/encounter.ts";
import type { Answers } from "../../engine/fields.ts";
import type { Tone } from "../../engine/odds.ts";
import type { Sheet } from "../../engine/sheets.ts";
import { matchupsOf } from "../../lab/matchups.ts";
import { counted, settingText, spreadText, suggestionText, winsText } from "../../lab/phrases.ts";
import { keysFormOf, settingsOf } from "../../lab/scenario.ts";
import type { Report } from "../../lab/study.ts";
import { Control, Fields } from "../ui/Fields.tsx";
import { Waiting } from "../ui/loading.tsx";
import { useTable } from "../ui/table.ts";
import { Outcomes } from "./Findings.tsx";
import { Progress } from "./Progress.tsx";
import { useStudy } from "./studying.ts";
import { useWholeGame } from "./whole-game.ts";

/** Enough for about two points either way, in a second or two on a phone. */
const RUNS = 2_000;
const CHANCES = [30, 50, 70, 90].map((value) => ({ value: String(value), label: `${value}%` }));

const VERDICTS: readonly (readonly [least: number, words: string, tone: Tone])[] = [
  [0.95, "A walkover", "good"],
  [0.75, "Safe enough", "fair"],
  [0.45, "It could go either way", "even"],
  [0.15, "Dangerous", "poor"],
  [0, "All but hopeless", "bad"],
];

export function DangerPanel(): JSX.Element {
  const { ui } = useTable();
  const { value: game, error } = useWholeGame(ui.rules.id);
  return game ? <Danger game={game} /> : <Waiting error={error} />;
}

function Danger({ game }: { game: WholeGame }): JSX.Element {
  const table = useTable<{ options: Answers }>();
  // Play goes on meanwhile. The question is about the table as it was when it was asked.
  const [matchups] = useState(() => matchupsOf(game, table.view));
  const [chosen, choose] = useState(0);
  const [chance, setChance] = useState("70");
  const [changed, change] = useState<Answers>({});
  const studying = useStudy(game);
  const { cast, keys: options = {} } = matchups[chosen] ?? {};
  useEffect(() => {
    if (cast)
      studying.start({ cast, keys: { ...options, ...changed }, runs: RUNS, seed: 1, chance: Number(chance) / 100 });
  }, [cast, changed, chance]);
  if (!cast)
    return <p class="empty">There is nothing to weigh up yet. Come back when the players have something to face.</p>;

  const filled = settingsOf(game, cast, { ...options, ...changed }).filter(({ key }) => !(key in options));
  const foes = matchups.map(({ name }, i) => ({ value: String(i), label: name }));
  const face = (value: unknown): void => {
    choose(Number(value));
    change({});
  };
  const { report, progress } = studying;
  return (
    <div class="stack lab-results" data-stale={progress !== undefined}>
      {foes.length > 1 ? (
        <Control field={{ type: "pick", label: "Against", choices: foes }} value={String(chosen)} onChange={face} />
      ) : (
        <p class="eyebrow">{foes[0]?.label}</p>
      )}
      {!report && <Progress studying={studying} />}
      {report && <Verdict game={game} cast={cast} report={report} />}
      <Control
        field={{ type: "pick", label: "The chance of winning that you want", choices: CHANCES }}
        value={chance}
        onChange={setChance}
      />
      {report && <Progress studying={studying} />}
      <p role="status">{report?.suggestion && !progress && <strong>{suggestionText(report.suggestion)}</strong>}</p>
      <details class="more">
        <summary>What if…</summary>
        <div class="stack">
          <Fields form={{ filled, set: (key, value) => change({ ...changed, [key]: value }) }} />
        </div>
      </details>
    </div>
  );
}

function Verdict({ game, cast, report }: { game: WholeGame; cast: readonly Sheet[]; report: Report }): JSX.Element {
  const { wins, length, runs, keys } = report;
  const [, words, tone] = VERDICTS.find(([least]) => wins.share >= least) ?? [];
  const assumed = settingsOf(game, cast, keys).filter(
    ({ key, field }) => field.type === "pick" && !(key in (game.options as object)),
  );
  return (
    <section class="card stack">
      <h3 class="lab-verdict" data-tone={tone}>
        {words}: {winsText(wins)}
      </h3>
      <Outcomes trial={{ ...report, outcomes: report.outcomes.filter(({ count }) => count > 0) }} />
      <small class="muted">
        {length && spreadText(length)} Bots played {counted(runs)} games, and people may do better or worse.{" "}
        {game.encounter.carried}{" "}
        {assumed.map(({ key }) => `${settingText(keysFormOf(game, cast), keys, key)}.`).join(" ")}
      </small>
    </section>
  );
}
