import type { JSX } from "preact";
import { isRunning } from "../../../../adventure/state.ts";
import { dollars } from "../../../../engine/words.ts";
import { repairBill } from "../../../../games/kitbash/actions/job/pay.ts";
import { showdown, swapGhost } from "../../../../games/kitbash/actions/job/showdown.ts";
import { finishJob, nextCall } from "../../../../games/kitbash/actions/job/wrap-up.ts";
import { RESULTS } from "../../../../games/kitbash/catalogue/terms.ts";
import { foesAt, foesOnTheWayIn } from "../../../../games/kitbash/story/foes.ts";
import { isLegworkOver } from "../../../../games/kitbash/story/leads.ts";
import { quarryOf, stateBehind } from "../../../../games/kitbash/view/lookups.ts";
import type { SeenJob, View } from "../../../../games/kitbash/view/view.ts";
import { Told } from "../../../story/Told.tsx";
import { useStory } from "../../../story/use-story.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { Facts } from "../../../ui/Card.tsx";
import { Edit } from "../../../ui/Edit.tsx";
import { useTable } from "../../../ui/table.ts";
import { Findings, isUnderWay, Legwork } from "./Legwork.tsx";
import { Summon } from "./Summon.tsx";

export function JobSheet({ job }: { job: SeenJob }): JSX.Element {
  const { isGm } = useTable<View>();
  return (
    <>
      <Docket job={job} />
      <ActionButton action={nextCall} class="primary" hideBlocked />
      {!job.result && isGm && <NextSteps job={job} />}
      {!job.result && <Legwork job={job} />}
      <Findings />
    </>
  );
}

function Docket({ job }: { job: SeenJob }): JSX.Element {
  const { view } = useTable<View>();
  const { title = "The job", pitch, picture, ending } = view.story ?? {};
  const { result } = job;
  const ghost = quarryOf(view);
  const underWay = isUnderWay(view, job);
  const repairs = repairBill(view, job);
  const call = <Told text={pitch} picture={picture} of={title} />;
  const lastWords = [result?.epilogue, ending?.text].filter(Boolean).join("\n\n");
  const fee = (
    <Edit path={["job", "fee"]} label="the fee" value={job.fee}>
      {dollars(job.fee)}
    </Edit>
  );
  return (
    <section class="kb-docket stack tight">
      <h2 dir="auto">{title}</h2>
      {result && <p class="kb-stamp">{RESULTS[result.ending].label}</p>}
      {lastWords ? (
        <Told text={lastWords} of={title} />
      ) : underWay && (pitch || picture) ? (
        <details>
          <summary>The call</summary>
          {call}
        </details>
      ) : (
        call
      )}
      {ghost?.status === "hidden" && (
        <p>
          <b>For you alone:</b> it is {ghost.name}, PKE {ghost.pke}. {ghost.motive}
        </p>
      )}
      <Facts
        class="kb-sums"
        of={{ Fee: fee, Repairs: repairs > 0 && dollars(repairs), Paid: result && dollars(result.pay) }}
      />
    </section>
  );
}

/** What the GM can do to move the job on. */
function NextSteps({ job }: { job: SeenJob }): JSX.Element | null {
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
