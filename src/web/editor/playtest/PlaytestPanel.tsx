import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { checkAdventure } from "../../../adventure/file/check.ts";
import type { Adventure } from "../../../adventure/format.ts";
import { type Seating, usualSeating } from "../../../adventure/playtest.ts";
import { PLAYTEST_LIMITS } from "../../../adventure/playtesting/limits.ts";
import { type PlaytestPlan, runPlaytest } from "../../../adventure/playtesting/report.ts";
import type { PlaytestBatch, PlaytestTally } from "../../../adventure/playtesting/tally.ts";
import { numberField, pickField } from "../../../engine/kit/fields.ts";
import { errorsIn } from "../../../engine/sheets.ts";
import { capitalised, plural } from "../../../engine/words.ts";
import type { WorkerSource } from "../../../lab/worker-pool.ts";
import { Progress } from "../../lab/Progress.tsx";
import { useWorkers } from "../../lab/use-study.ts";
import { ProblemList } from "../../story/shelf/ProblemList.tsx";
import { Control } from "../../ui/Fields.tsx";
import { useEditing } from "../editing.ts";
import { adventureOf } from "../edits/parts.ts";
import { PlaytestReportView } from "./PlaytestReportView.tsx";

interface Props {
  onClose(): void;
}

function Playtest({ adventure, onClose }: Props & { adventure: Adventure }): JSX.Element {
  const { game } = useEditing();
  const [seating, setSeating] = useState<Seating>(() => usualSeating(game));
  const job = useWorkers((plan: PlaytestPlan, source: WorkerSource<PlaytestBatch, PlaytestTally>, options) =>
    runPlaytest(game, adventure, plan, source, options),
  );
  const play = (): void => job.start({ ...seating, tell: true });
  useEffect(play, [adventure, seating]);
  const temperaments = game.bots.player.map(({ id }) => ({ value: id, label: capitalised(id) }));
  const isCurrent = !job.progress && !job.cancelled;
  return (
    <div class="stack lab-results">
      <div class="lab-pair">
        <Control
          field={pickField("The players are", temperaments)}
          value={seating.temperament}
          onChange={(temperament) => setSeating({ ...seating, temperament })}
        />
        <Control
          field={numberField("Players", 1, PLAYTEST_LIMITS.players)}
          value={seating.players}
          onChange={(players) => setSeating({ ...seating, players })}
        />
      </div>
      <Progress studying={job} onAgain={play} />
      {isCurrent && job.finished && <PlaytestReportView report={job.finished.report} onClose={onClose} />}
    </div>
  );
}

/** Lets bots play the adventure as it stands. */
export function PlaytestPanel({ onClose }: Props): JSX.Element {
  const { game, script } = useEditing();
  const { adventure, problems } = useMemo(() => checkAdventure(game, adventureOf(script)), [script]);
  const errors = errorsIn(problems);
  if (adventure && errors.length === 0) return <Playtest adventure={adventure} onClose={onClose} />;
  return (
    <div class="stack">
      <p>Bots cannot play it until you mend {plural(errors.length, "error")}.</p>
      <ProblemList problems={errors} />
    </div>
  );
}
