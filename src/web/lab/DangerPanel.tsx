import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Answers } from "../../engine/fields.ts";
import { equal } from "../../engine/json.ts";
import type { LabGame } from "../../engine/whole-game.ts";
import { capitalised } from "../../engine/words.ts";
import { type Matchup, matchupsOf } from "../../lab/matchups.ts";
import { namesText, suggestionText, winsText } from "../../lab/phrases.ts";
import { settingsOf } from "../../lab/scenario.ts";
import { Control, Fields } from "../ui/Fields.tsx";
import { Waiting } from "../ui/loading.tsx";
import { MISTYPED, useMistyped } from "../ui/mistyped.ts";
import { useTable } from "../ui/table.ts";
import { useTask } from "../ui/task.tsx";
import { Progress } from "./Progress.tsx";
import { saveScenario } from "./save-scenario.ts";
import { useStudy } from "./use-study.ts";
import { Verdict } from "./Verdict.tsx";
import { useGameWith } from "./whole-game.ts";

/** Enough for about two points either way, in a second or two on a phone. */
const RUNS = 2_000;
const SEED = 1;
const CHANCES = [30, 50, 70, 90].map((value) => ({ value: String(value), label: `${value}%` }));

export function DangerPanel(): JSX.Element {
  const { ui } = useTable();
  const { value: game, error } = useGameWith(ui.rules.id, "encounter", "bots");
  return game ? <Matchups game={game} /> : <Waiting error={error} />;
}

function Matchups({ game }: { game: LabGame }): JSX.Element {
  const { view } = useTable<{ options: Answers }>();
  // Play goes on meanwhile. The question is about the table as it was when it was asked.
  const [matchups] = useState(() => matchupsOf(game, view));
  if (matchups.length > 0) return <Danger game={game} matchups={matchups} />;
  return <p class="empty">There is nothing to weigh up yet. Come back when the players have something to face.</p>;
}

function Danger({ game, matchups }: { game: LabGame; matchups: readonly Matchup[] }): JSX.Element {
  // Each `turn` has new controls, so that nothing half typed outlives its foe.
  const [{ chosen, turn }, choose] = useState({ chosen: 0, turn: 0 });
  const [chance, setChance] = useState("70");
  const [changed, change] = useState<Answers>({});
  const [whatIf, mistyped] = useMistyped<HTMLDetailsElement>();
  const studying = useStudy(game);
  const saving = useTask();
  const slot = useRef<HTMLDivElement>(null);

  const matchup = matchups[chosen] as Matchup;
  const { cast } = matchup;
  const setUp = { cast, keys: { ...matchup.keys, ...changed }, runs: RUNS, seed: SEED };
  const plan = { ...setUp, chance: Number(chance) / 100 };
  const play = (): void => studying.start(plan);
  useEffect(mistyped ? studying.cancel : play, [chosen, changed, chance, mistyped]);
  const face = (value: unknown): void => {
    choose({ chosen: Number(value), turn: turn + 1 });
    change({});
  };

  const last = studying.finished?.plan.cast === cast ? studying.finished : undefined;
  const report = !mistyped && equal(last?.plan.keys, setUp.keys) ? last?.report : undefined;
  const advice = last?.plan.chance === plan.chance ? report?.suggestion : undefined;
  const foes = last ? namesText(last.report.foes) : matchup.name;
  const choices = matchups.map(({ name }, i) => ({ value: String(i), label: name }));
  const filled = settingsOf(game, cast, setUp.keys).filter(({ key }) => !(key in matchup.keys));
  const waiting = mistyped ? <p class="problem">{MISTYPED}</p> : <Progress studying={studying} onAgain={play} />;
  return (
    <div class="stack lab-results">
      {choices.length > 1 && (
        <Control
          field={{ type: "pick", label: "Against", choices }}
          value={foes === matchup.name ? String(chosen) : undefined}
          onChange={face}
        />
      )}
      {/* The last verdict's room is kept, so that the controls below stay under the finger. */}
      <div ref={slot} style={{ minHeight: report ? undefined : slot.current?.offsetHeight }}>
        {report ? <Verdict game={game} matchup={matchup} report={report} /> : waiting}
      </div>
      <Control
        field={{ type: "pick", label: "The chance of winning that you want", choices: CHANCES }}
        value={chance}
        onChange={setChance}
      />
      <div class="lab-advice">
        {report && !advice && waiting}
        <p role="status">{advice && <strong>{suggestionText(advice)}</strong>}</p>
      </div>
      <details class="more" ref={whatIf}>
        <summary>What if…</summary>
        <div class="stack">
          <Fields key={turn} form={{ filled, set: (key, value) => change({ ...changed, [key]: value }) }} />
          <button type="button" class="button small quiet" onClick={() => face(chosen)}>
            Back to the table as it is
          </button>
          {/* On a phone these controls push the verdict out of sight. */}
          <p class="lab-in-brief" aria-live="polite">
            {report ? `${capitalised(winsText(report.wins))}.` : studying.progress ? "Playing…" : "No result."}
          </p>
        </div>
      </details>
      <div class="row">
        <button
          type="button"
          class="button small"
          disabled={!report}
          onClick={() => saving.run(() => saveScenario(game, { ...setUp, name: foes }))}
        >
          Save as a scenario
        </button>
      </div>
      <div class="lab-lines">{saving.problem}</div>
    </div>
  );
}
