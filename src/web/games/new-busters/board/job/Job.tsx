import type { JSX } from "preact";
import { secureDie } from "../../../../../dice/die.ts";
import { dollars } from "../../../../../engine/words.ts";
import { advance } from "../../../../../games/new-busters/actions/crew/experience.ts";
import { award } from "../../../../../games/new-busters/actions/crew/goals.ts";
import { newJob } from "../../../../../games/new-busters/actions/site/cases.ts";
import { goHome } from "../../../../../games/new-busters/actions/site/job.ts";
import { busterAt } from "../../../../../games/new-busters/state/roster.ts";
import type { Job as OpenJob } from "../../../../../games/new-busters/state/schema.ts";
import { FATES } from "../../../../../games/new-busters/state/site.ts";
import type { View } from "../../../../../games/new-busters/view.ts";
import { Clocks } from "../../../../story/Clocks.tsx";
import { Clues } from "../../../../story/Clues.tsx";
import { Told } from "../../../../story/Told.tsx";
import { useStory } from "../../../../story/use-story.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { Edit } from "../../../../ui/Edit.tsx";
import { lazy } from "../../../../ui/loading.tsx";
import { PartnerOrders } from "../../../../ui/PartnerOrders.tsx";
import { useTable } from "../../../../ui/table.ts";
import { useTask } from "../../../../ui/task.tsx";
import { Team } from "../crew/Vitals.tsx";
import { Ledger, Paper, Stamp } from "../papers.tsx";
import { Dossiers } from "./Dossier.tsx";
import { Legwork } from "./Legwork.tsx";
import { SiteMap } from "./SiteMap.tsx";
import "./job.css";

const Fight = lazy(async () => (await import("./Fight.tsx")).Fight);
const Directing = lazy(async () => (await import("../ghosts/Directing.tsx")).Directing);

export function Job(): JSX.Element {
  const { view, seat, isGm } = useTable<View>();
  const { job } = view;
  if (!job) return <Quiet />;
  if (job.ending !== null) return <Closed job={job} />;
  const buster = busterAt(view, seat);
  return (
    <div class="nb-job">
      <Heading job={job} />
      <div class="nb-column stack">
        {view.fight ? <Fight /> : buster && <Legwork buster={buster} />}
        {isGm ? <Directing /> : <PartnerOrders />}
      </div>
      <div class="nb-column stack">
        <SiteMap />
        {!isGm && <Clocks />}
        <Dossiers />
        <Notes />
        <Team />
      </div>
    </div>
  );
}

function Heading({ job }: { job: OpenJob }): JSX.Element {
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
      {minutes === 0 && (
        <div class="nb-call">
          <Told text={story?.pitch} picture={story?.picture} of={story?.title ?? ""} />
        </div>
      )}
    </div>
  );
}

function Notes(): JSX.Element | null {
  const { story, job } = useTable<View>().view;
  const pitch = job?.minutes ? story?.pitch : undefined;
  if (!pitch && !story?.clues.length) return null;
  return (
    <Paper title="Case notes" class="nb-notes">
      <Clues />
      <Told text={pitch} of="The call" />
    </Paper>
  );
}

function Quiet(): JSX.Element {
  const { view, isGm, readOnly, act, show } = useTable<View>();
  const { actions } = useStory();
  const task = useTask();
  const draw = async (): Promise<void> => {
    const { beginningOf } = await import("../../../../../games/new-busters/story/inspirations.ts");
    await act(actions.begin, beginningOf(secureDie, view));
  };
  return (
    <>
      <Paper title="The phone is quiet" class="nb-quiet">
        <svg viewBox="0 0 120 70" aria-hidden="true">
          <path d="M26 66l10-34h48l10 34zM12 30q2-20 48-20t48 20l-22 2-4-10H38l-4 10z" />
          <circle cx="60" cy="49" r="11" />
        </svg>
        <p>
          {isGm
            ? "Draw a case with its site, ghost and clues ready, run one from your shelf, or make one up as you go."
            : "Until it rings, look over your sheet under Crew, or redraw the Firehouse."}
        </p>
        <div class="row">
          {isGm && !readOnly && (
            <button type="button" class="button primary" onClick={() => task.run(draw)}>
              Draw a case
            </button>
          )}
          {isGm && !readOnly && (
            <button type="button" class="button" onClick={() => show("shelf")}>
              Your shelf
            </button>
          )}
          <ActionButton action={newJob} />
          <ActionButton action={advance} hideBlocked />
        </div>
        {task.problem}
      </Paper>
      <Team />
    </>
  );
}

function Closed({ job }: { job: OpenJob }): JSX.Element {
  const { view, seat } = useTable<View>();
  const { funds } = view.franchise;
  const experience = busterAt(view, seat)?.experience;
  const rows = [
    ...view.sightings.map(({ name, fate }) => [name, fate ? FATES[fate] : "At large"] as const),
    ...job.account.map(({ text, amount }) => [text, dollars(amount)] as const),
    ["The franchise now has", dollars(funds)] as const,
    ...(experience === undefined ? [] : [["Your experience", experience] as const]),
  ];
  return (
    <>
      <Paper title={view.story?.title ?? ""} aside={<Stamp>Closed</Stamp>} class="nb-closed">
        <p class="nb-typed">{[view.story?.ending?.text, job.ending].filter(Boolean).join(" ")}</p>
        <Ledger rows={rows} />
        <div class="row">
          <ActionButton action={award} class="primary" />
          <ActionButton action={advance} class="primary" hideBlocked />
          <ActionButton action={goHome} />
        </div>
      </Paper>
      <Notes />
    </>
  );
}
