import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { hasPart } from "../../engine/game.ts";
import { equal } from "../../engine/json.ts";
import type { Sheet } from "../../engine/sheets.ts";
import type { LabGame } from "../../engine/whole-game.ts";
import { settingsOf } from "../../lab/scenario.ts";
import type { ScenarioFile } from "../../lab/scenario-file.ts";
import type { Plan } from "../../lab/study.ts";
import { Emblem } from "../games/Emblem.tsx";
import { LISTINGS, listingOf } from "../games/index.ts";
import { Page } from "../shell/Page.tsx";
import { useAnswers } from "../ui/answers.ts";
import { Fields } from "../ui/Fields.tsx";
import { Waiting } from "../ui/loading.tsx";
import { MISTYPED, useMistyped } from "../ui/mistyped.ts";
import { NotesContext } from "../ui/Origin.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { useTask } from "../ui/task.tsx";
import { Progress } from "./Progress.tsx";
import { planForm, planOf, QUESTIONS, type Question } from "./plan-form.ts";
import { ReportView } from "./ReportView.tsx";
import { ScenarioForm } from "./ScenarioForm.tsx";
import { saveScenario } from "./save-scenario.ts";
import { useStudy } from "./use-study.ts";
import { useGameWith } from "./whole-game.ts";

const PURPOSES: Readonly<Record<Question, string>> = {
  play: "How it tends to end, how long it takes, and what it costs.",
  sweep: "How the chance of winning moves with one number or option.",
  versus: "Two rulings side by side, and whether they really differ.",
  chance: "The strength of opposition that gives the chance you want.",
};

const PLAYABLE = LISTINGS.filter(({ cover }) => hasPart(cover, "encounter"));

export function LabPage({ game: id = PLAYABLE[0]?.cover.id ?? "" }: { game?: string }): JSX.Element {
  const { value: game, error } = useGameWith(id, "encounter", "bots");
  return (
    <Page title="The lab">
      <div class="stack tight">
        <h1>The lab</h1>
        <p class="muted">Try an encounter before the evening. Bots play it by the real rules, on this device.</p>
      </div>
      <nav class="lab-games" aria-label="Games">
        {PLAYABLE.map(({ cover }) => (
          <Link
            key={cover.id}
            href={`/lab/${cover.id}`}
            class="card"
            aria-current={cover.id === id ? "page" : undefined}
          >
            <Emblem of={listingOf(cover.id)} width={56} height={42} />
            {cover.title}
          </Link>
        ))}
      </nav>
      {game ? (
        <NotesContext.Provider value={game.rules}>
          <Lab key={id} game={game} />
        </NotesContext.Provider>
      ) : (
        <Waiting error={error} />
      )}
    </Page>
  );
}

/** A plan, with all that the page's controls held when it was run. */
interface Asked extends Plan {
  cast: Sheet[];
  controls: unknown[];
}

function Lab({ game }: { game: LabGame }): JSX.Element {
  const [scenario, setScenario] = useState<ScenarioFile>({ keys: {}, cast: [] });
  const [question, setQuestion] = useState<Question>("play");
  const settings = settingsOf(game, scenario.cast, scenario.keys);
  const planning = useAnswers(planForm(game, question, settings, scenario.runs));
  const studying = useStudy<Asked>(game);
  const task = useTask();
  const results = useRef<HTMLDivElement>(null);
  const [bench, mistyped] = useMistyped<HTMLDivElement>();
  // Each scenario has new controls, so that nothing half typed outlives it.
  const [opened, setOpened] = useState(0);
  const { finished, progress, problem } = studying;
  const controls = [scenario.cast, settings.map(({ value }) => value), question, planning.input];
  const outdated = finished !== undefined && (mistyped || !equal(finished.plan.controls, controls));

  const { runs, seed } = planning.answers;
  const ask = (next: Question): void => {
    setQuestion(next);
    planning.reset({ runs, seed });
  };
  // What was said of one key means nothing for the next.
  const set = (name: string, value: unknown): void =>
    name === "key" ? planning.reset({ runs, seed, key: value }) : planning.set(name, value);
  const replace = (next: ScenarioFile): void => {
    setScenario(next);
    setOpened(opened + 1);
    planning.reset({ runs: next.runs ? undefined : runs, seed: next.seed?.toString() ?? seed });
  };
  const planned = (): Plan => {
    if (mistyped) throw new Error(MISTYPED);
    const wrong = planning.filled.find((one) => one.problem);
    if (wrong) throw new Error(`${wrong.field.label}: ${wrong.problem}`);
    return planOf(question, planning.input);
  };
  const save = async (): Promise<void> => {
    const { seed, runs } = planned();
    await saveScenario(game, { ...scenario, seed, runs: seed === undefined ? undefined : runs });
  };
  const run = async (): Promise<void> => {
    studying.start({ ...scenario, ...planned(), cast: scenario.cast, controls });
    requestAnimationFrame(() => results.current?.scrollIntoView({ block: "nearest" }));
  };

  return (
    <div class="lab" ref={bench}>
      <ScenarioForm
        key={opened}
        onReplace={replace}
        onSave={save}
        game={game}
        scenario={scenario}
        settings={settings}
        onChange={setScenario}
      />
      <div class="stack">
        <section class="card stack" aria-label="The question">
          <Tabs label="What to find out" tabs={QUESTIONS} value={question} onChange={ask} />
          <p class="muted">{PURPOSES[question]}</p>
          <Fields form={{ filled: planning.filled, set }} />
          {task.problem}
          <button type="button" class="button primary" onClick={() => task.run(run)}>
            Run
          </button>
        </section>
        <div class="stack lab-results" ref={results} data-stale={outdated || progress !== undefined}>
          <Progress studying={studying} />
          {outdated && (
            <p class="notice">
              These results are for earlier settings. {!progress && "Run it again for those that are set now."}
            </p>
          )}
          {finished && <ReportView game={game} cast={finished.plan.cast} report={finished.report} />}
          {!finished && !progress && !problem && <p class="empty">Nothing has been played yet.</p>}
        </div>
        <p class="sr-only" role="status">
          {finished && !outdated && !progress && "The results are ready."}
        </p>
      </div>
    </div>
  );
}
