import type { JSX } from "preact";
import { dollars } from "../../../../engine/words.ts";
import { repairBill } from "../../../../games/kitbash/actions/job/pay.ts";
import { nextCall } from "../../../../games/kitbash/actions/job/wrap-up.ts";
import { RESULTS } from "../../../../games/kitbash/catalogue/terms.ts";
import { quarryOf } from "../../../../games/kitbash/view/lookups.ts";
import type { SeenJob, View } from "../../../../games/kitbash/view/view.ts";
import { Told } from "../../../story/Told.tsx";
import { ActionButton } from "../../../ui/Action.tsx";
import { Facts } from "../../../ui/Card.tsx";
import { Edit } from "../../../ui/Edit.tsx";
import { lazy } from "../../../ui/loading.tsx";
import { useTable } from "../../../ui/table.ts";
import { Findings, isUnderWay, Legwork } from "./Legwork.tsx";

const NextSteps = lazy(async () => (await import("./NextSteps.tsx")).NextSteps);

export function JobSheet({ job }: { job: SeenJob }): JSX.Element {
  const { isGm } = useTable<View>();
  return (
    <>
      <Docket job={job} />
      <ActionButton action={nextCall} class="primary kb-onward" hideBlocked />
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
  const repairs = repairBill(view, job);
  const call = <Told text={pitch} picture={picture} of={title} />;
  const lastWords = [result?.epilogue, ending?.text].filter(Boolean).join("\n\n");
  const fee = (
    <Edit path={["job", "fee"]} label="the fee" value={job.fee}>
      {dollars(job.fee)}
    </Edit>
  );
  const sums = (
    <Facts
      class="kb-sums"
      of={{ Fee: fee, Repairs: repairs > 0 && dollars(repairs), Paid: result && dollars(result.pay) }}
    />
  );
  const secret = ghost?.status === "hidden" && (
    <p>
      <b>For you alone:</b> it is {ghost.name}, PKE {ghost.pke}. {ghost.motive}
    </p>
  );
  if (isUnderWay(view, job) && !result) {
    return (
      <section class="kb-docket">
        <details>
          <summary>
            <h2 dir="auto">{title}</h2>
          </summary>
          {call}
          {sums}
        </details>
        {secret}
      </section>
    );
  }
  return (
    <section class="kb-docket stack tight">
      <h2 dir="auto">{title}</h2>
      {result && <p class="kb-stamp">{RESULTS[result.ending].label}</p>}
      {lastWords ? <Told text={lastWords} of={title} /> : call}
      {secret}
      {sums}
    </section>
  );
}
