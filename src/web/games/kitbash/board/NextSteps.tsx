import type { JSX } from "preact";
import { isRunning } from "../../../../adventure/state.ts";
import { showdown, swapGhost } from "../../../../games/kitbash/actions/job/showdown.ts";
import { finishJob } from "../../../../games/kitbash/actions/job/wrap-up.ts";
import { foesAt, foesOnTheWayIn } from "../../../../games/kitbash/story/foes.ts";
import { isLegworkOver } from "../../../../games/kitbash/story/leads.ts";
import { quarryOf, stateBehind } from "../../../../games/kitbash/view/lookups.ts";
import type { SeenJob, View } from "../../../../games/kitbash/view/view.ts";
import { useStory } from "../../../story/use-story.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { useTable } from "../../../ui/table.ts";
import { Summon } from "./Summon.tsx";

/** What the GM can do to move the job on. */
export function NextSteps({ job }: { job: SeenJob }): JSX.Element | null {
  const { view } = useTable<View>();
  const { showPart } = useStory().actions;
  const state = stateBehind(view);
  if (job.stage === "showdown" || !isRunning(state))
    return <ActionButton action={finishJob} label="Collect the pay" class="primary" />;
  const isOver = isLegworkOver(state.story, job);
  const waiting = [...foesAt(state, state.story.here), ...(isOver ? foesOnTheWayIn(state) : [])];
  return (
    <>
      <ActionButton action={showdown} class={isOver ? "primary" : undefined} />
      {!quarryOf(view) && <Summon small />}
      <div class="row tight">
        {waiting.map(({ id, name }) => (
          <ActionButton
            key={id}
            action={showPart}
            given={{ part: id, doors: false }}
            label={`Bring on ${name}`}
            class="small"
            quick
          />
        ))}
        <ActionButton action={swapGhost} class="small quiet" hideBlocked />
      </div>
    </>
  );
}
