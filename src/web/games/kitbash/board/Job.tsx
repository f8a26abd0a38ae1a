import type { JSX } from "preact";
import { capitalised, dollars, plural } from "../../../../engine/words.ts";
import {
  followLead,
  goIn,
  onTheCase,
  openLeads,
  showdown,
  swapGhost,
} from "../../../../games/kitbash/actions/job/job.ts";
import { finishJob, nextCall, repairBill } from "../../../../games/kitbash/actions/job/wrap-up.ts";
import { ENDINGS, GAINS } from "../../../../games/kitbash/catalogue/terms.ts";
import { busterAt, openJob, quarryOf } from "../../../../games/kitbash/view/lookups.ts";
import type { SeenJob, SeenLead, View } from "../../../../games/kitbash/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { Facts } from "../../../ui/Card.tsx";
import { Edit } from "../../../ui/Edit.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { useTable } from "../../../ui/table.ts";
import { useStrayFocus } from "./focus.ts";
import { Key } from "./Key.tsx";

export function JobSheet({ job }: { job: SeenJob }): JSX.Element {
  const { view } = useTable<View>();
  const { result } = job;
  const ghost = quarryOf(view);
  const underWay = !result && job.leads.some(({ status }) => status !== "open");
  const repairs = repairBill(view, job);
  const fee = (
    <Edit path={["job", "fee"]} label="the fee" value={job.fee}>
      {dollars(job.fee)}
    </Edit>
  );
  return (
    <>
      <section class="kb-docket stack tight">
        <h2>{job.title}</h2>
        {result && <p class="kb-stamp">{ENDINGS[result.ending].label}</p>}
        {underWay ? (
          <details>
            <summary>The call</summary>
            {job.brief}
          </details>
        ) : (
          <p>{result?.epilogue || job.brief}</p>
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
      <ActionButton action={nextCall} class="primary" hideBlocked />
      {!result && job.stage === "legwork" && (
        <ActionButton action={showdown} class={openLeads(view).length === 0 ? "primary" : undefined} />
      )}
      {!result && job.stage === "showdown" && (
        <ActionButton action={finishJob} label="Collect the pay" class="primary" />
      )}
      <ActionButton action={swapGhost} class="small quiet" hideBlocked />
      <Legwork job={job} />
      <Clues />
    </>
  );
}

function Legwork({ job }: { job: SeenJob }): JSX.Element | null {
  const { view, seat, readOnly } = useTable<View>();
  const leads = openLeads(view);
  const ref = useStrayFocus(job.time);
  if (leads.length === 0) return null;
  const me = busterAt(view, seat);
  const turn = onTheCase(view);
  return (
    <section class="stack tight" ref={ref} tabIndex={-1} aria-label="Leads">
      <div class="row between">
        <h2 class="eyebrow">
          {turn && (turn === me ? "Your go. " : `${turn.name}'s go. `)}Time for {plural(job.time, "more lead")}
        </h2>
        <RuleTag rule="job" />
      </div>
      <div class="kb-leads">
        {leads.map((lead) =>
          me && !readOnly ? (
            <Key
              key={lead.id}
              action={followLead}
              given={{ lead: lead.id }}
              label={lead.title}
              class={turn === me ? "kb-lead kb-lit" : "kb-lead"}
            >
              <LeadWords lead={lead} />
            </Key>
          ) : (
            <div key={lead.id} class="kb-lead card">
              <LeadWords lead={lead} />
            </div>
          ),
        )}
      </div>
      <ActionButton action={goIn} class="small quiet" hideBlocked />
    </section>
  );
}

function LeadWords({ lead: { title, attribute, gain, clue } }: { lead: SeenLead }): JSX.Element {
  return (
    <span>
      {title}{" "}
      <small>
        {capitalised(attribute)} · {GAINS[gain]}
      </small>
      {clue && <small>{clue}</small>}
    </span>
  );
}

export function Clues(): JSX.Element | null {
  const clues = openJob(useTable<View>().view)?.leads.filter(({ status }) => status === "cracked") ?? [];
  if (clues.length === 0) return null;
  return (
    <section class="card stack tight">
      <h2 class="eyebrow">Clues</h2>
      <ul class="plain stack tight kb-clues">
        {clues.map(({ id, gain, clue }) => (
          <li key={id}>
            <b>{GAINS[gain]}.</b> {clue}
          </li>
        ))}
      </ul>
    </section>
  );
}
