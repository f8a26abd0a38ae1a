import type { JSX } from "preact";
import { dollars } from "../../../../../engine/words.ts";
import { busterAt } from "../../../../../games/new-busters/state/roster.ts";
import type { Job as OpenJob } from "../../../../../games/new-busters/state/schema.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { Told } from "../../../../story/Told.tsx";
import { Edit } from "../../../../ui/Edit.tsx";
import { lazy } from "../../../../ui/loading.tsx";
import { useTable } from "../../../../ui/table.ts";
import { Legwork } from "./Legwork.tsx";
import "./job.css";

const Quiet = lazy(async () => (await import("./Quiet.tsx")).Quiet);
const Closed = lazy(async () => (await import("./Closed.tsx")).Closed);
const Fight = lazy(async () => (await import("./Fight.tsx")).Fight);
const Directing = lazy(async () => (await import("../ghosts/Directing.tsx")).Directing);
const CaseFile = lazy(async () => (await import("./CaseFile.tsx")).CaseFile, true);

export function Job(): JSX.Element {
  const { view, seat, isGm } = useTable<View>();
  const { job, story } = view;
  if (!job) return <Quiet />;
  const buster = busterAt(view, seat);
  const isCalling = job.minutes === 0 && job.ending === null && !view.fight;
  return (
    <div class="nb-job" data-leads={isCalling && (!buster || !!story?.scene) ? "call" : "now"}>
      {job.ending === null && <Heading job={job} pitch={isCalling ? story?.pitch : undefined} />}
      <div class="nb-column stack">
        {job.ending !== null ? <Closed job={job} /> : view.fight ? <Fight /> : buster && <Legwork buster={buster} />}
        {isGm && job.ending === null && <Directing />}
      </div>
      <div class="nb-column stack">
        <CaseFile pitch={isCalling ? undefined : story?.pitch} />
      </div>
    </div>
  );
}

function Heading({ job, pitch }: { job: OpenJob; pitch?: string }): JSX.Element {
  const { story } = useTable<View>().view;
  const { fee, bill, minutes, storm } = job;
  return (
    <div class="nb-heading">
      <h2>
        <Edit path={["story", "title"]} label="the title" value={story?.title ?? ""} />
      </h2>
      <p>
        Fee{" "}
        <Edit path={["job", "fee"]} label="the fee" value={fee}>
          <b>{dollars(fee)}</b>
        </Edit>{" "}
        · Damage{" "}
        <Edit path={["job", "bill"]} label="the collateral bill" value={bill}>
          <b>{dollars(bill)}</b>
        </Edit>{" "}
        · On site{" "}
        <b>
          {Math.floor(minutes / 60)}:{String(minutes % 60).padStart(2, "0")}
        </b>
        {storm && " · Storm"}
      </p>
      {pitch !== undefined && (
        <div class="nb-call">
          <Told text={pitch} picture={story?.picture} of={story?.title ?? ""} />
        </div>
      )}
    </div>
  );
}
