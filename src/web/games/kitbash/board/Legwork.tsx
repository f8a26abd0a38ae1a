import type { JSX } from "preact";
import { thePlace } from "../../../../adventure/running/text.ts";
import { whyBlocked } from "../../../../engine/action.ts";
import { findById } from "../../../../engine/lists.ts";
import { capitalised, listed, plural } from "../../../../engine/words.ts";
import { followLead, goIn, leadsHere, onTheCase } from "../../../../games/kitbash/actions/job/legwork.ts";
import { GAINS } from "../../../../games/kitbash/catalogue/terms.ts";
import { jobBook } from "../../../../games/kitbash/story/fields.ts";
import { advisedLead, advisedPlace } from "../../../../games/kitbash/view/advice.ts";
import { busterAt, isFirstJob, openJob } from "../../../../games/kitbash/view/lookups.ts";
import type { Lead, SeenJob, View } from "../../../../games/kitbash/view/view.ts";
import { Clocks } from "../../../story/Clocks.tsx";
import { Clues } from "../../../story/Clues.tsx";
import { Here } from "../../../story/Here.tsx";
import { StoryMap } from "../../../story/StoryMap.tsx";
import { useStory } from "../../../story/use-story.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { Chip } from "../../../ui/Card.tsx";
import { Term } from "../../../ui/Term.tsx";
import { useTable } from "../../../ui/table.ts";
import { useStrayFocus } from "../../../ui/use-stray-focus.ts";
import { Key } from "./Key.tsx";

/** Once it is, the call is folded away. */
export function isUnderWay({ story }: View, job: SeenJob): boolean {
  return job.last !== "" || (story?.places.filter(({ visited }) => visited).length ?? 0) > 1;
}

/** Where the crew is, what it can follow up there, and where else it can go. */
export function Legwork({ job }: { job: SeenJob }): JSX.Element {
  const { view } = useTable<View>();
  const { story, backstage } = view;
  const isRoomy = ((backstage?.script ?? story)?.places.length ?? 0) > 1;
  const hasSights = !!story?.people.length || story?.places.some(({ text, picture }) => text || picture);
  // Under both the call and the place, the leads would be off a phone's screen.
  const isPlaceFirst = isRoomy && isUnderWay(view, job);
  return (
    <>
      {isPlaceFirst && <Here />}
      <Leads job={job} />
      <Onward />
      {isRoomy && !isPlaceFirst && <Here />}
      {isRoomy && <StoryMap />}
      <ActionButton action={goIn} class="small quiet" hideBlocked />
      {!isRoomy && hasSights && <Here />}
    </>
  );
}

/** With no lead left here, the way on. */
function Onward(): JSX.Element | null {
  const { view, isGm } = useTable<View>();
  const { travel } = useStory().actions;
  const place = findById(view.story?.places ?? [], advisedPlace(view));
  if (!place || isGm) return null;
  const label = `Go to ${thePlace(place.name)}`;
  return (
    <ActionButton action={travel} given={{ place: place.id }} label={label} class="primary kb-onward" hideBlocked />
  );
}

function Leads({ job }: { job: SeenJob }): JSX.Element | null {
  const { view, seat, seen, sight, isGm, readOnly } = useTable<View>();
  const { takeStock } = useStory().actions;
  const ref = useStrayFocus(job.time);
  if (job.stalled) {
    return (
      <div class="stack tight">
        <p class="kb-status">The trail is cold, and no ghost has shown itself.</p>
        <ActionButton action={takeStock} class="primary" quick hideBlocked />
      </div>
    );
  }
  if (job.stage !== "legwork" || job.time === 0 || (view.story?.scene && !isGm)) return null;
  const leads = leadsHere(view);
  const me = busterAt(view, seat);
  const next = leads.length > 0 ? onTheCase(view) : undefined;
  // A partner leaves the discoveries to a person, so nobody need wait for one.
  const turn = me && !me.out && sight.room.seats.some(({ id, bot }) => bot && id === next?.seat) ? me : next;
  const advised = me && advisedLead(view, me);
  const advisedFirst = advised ? [advised, ...leads.filter((lead) => lead !== advised)] : leads;
  const elsewhere = view.story?.places.filter(
    ({ id }) => id !== view.story?.here && job.leads?.some(({ place }) => place === id),
  );
  return (
    <section
      class={leads.length > 0 && leads.length < 3 ? "stack tight kb-onward" : "stack tight"}
      ref={ref}
      tabIndex={-1}
      aria-label="Leads"
    >
      <h2 class="eyebrow">
        {turn && (turn === me ? "Your go. " : `${turn.name}'s go. `)}Time for{" "}
        <Term of="lead">{plural(job.time, "more lead")}</Term>
      </h2>
      <div class="kb-leads">
        {advisedFirst.map((lead) =>
          !readOnly && !whyBlocked(followLead, seen) ? (
            <Key
              key={lead.id}
              action={followLead}
              given={{ lead: lead.id }}
              label={lead.title}
              class={lead === advised && turn === me ? "kb-lead primary" : "kb-lead"}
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
      {leads.length === 0 && <p class="muted kb-note">There is none to follow here.</p>}
      {elsewhere && elsewhere.length > 0 && (
        <p class="muted kb-note">Leads are waiting in {listed(elsewhere.map(({ name }) => thePlace(name)))}.</p>
      )}
    </section>
  );
}

function LeadWords({ lead: { id, title, attribute, gain } }: { lead: Lead }): JSX.Element {
  const { view } = useTable<View>();
  const script = view.backstage?.script;
  return (
    <span>
      <bdi>{title}</bdi>{" "}
      <small>
        {GAINS[gain]}
        {!isFirstJob(view) && ` · ${capitalised(attribute)}`}
      </small>
      {script && <small>Finds: {jobBook(script).get("clues", id)?.name}</small>}
    </span>
  );
}

/** The clocks, the clues, and what they have won. */
export function Findings(): JSX.Element | null {
  const { view } = useTable<View>();
  const job = openJob(view);
  if (!job) return null;
  const dice = job.edge * view.house.job.dicePerClue;
  const won = [
    dice > 0 && `+${plural(dice, "die", "dice")} to trap or talk`,
    job.drained > 0 && `${job.drained} PKE drained`,
    job.insights.includes("drop") && GAINS.drop,
  ].filter((words) => words !== false);
  return (
    <>
      <Clocks />
      {(won.length > 0 || !!view.story?.clues.length) && (
        <section class="card stack tight kb-clues">
          <h2 class="eyebrow">Clues</h2>
          {won.length > 0 && (
            <p class="row tight">
              {won.map((words) => (
                <Chip key={words} tone="good">
                  {words}
                </Chip>
              ))}
            </p>
          )}
          <Clues />
        </section>
      )}
    </>
  );
}
