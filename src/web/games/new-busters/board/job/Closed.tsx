import type { JSX } from "preact";
import { dollars } from "../../../../../engine/words.ts";
import { advance } from "../../../../../games/new-busters/actions/crew/experience.ts";
import { award } from "../../../../../games/new-busters/actions/crew/goals.ts";
import { goHome } from "../../../../../games/new-busters/actions/site/job.ts";
import { busterAt } from "../../../../../games/new-busters/state/roster.ts";
import type { Job } from "../../../../../games/new-busters/state/schema.ts";
import { FATES } from "../../../../../games/new-busters/state/site.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { Told } from "../../../../story/Told.tsx";
import { ActionButton } from "../../../../ui/Action.tsx";
import { Term } from "../../../../ui/Term.tsx";
import { useTable } from "../../../../ui/table.ts";
import { Ledger, Paper, Stamp } from "../papers.tsx";
import { Apparition } from "./Apparition.tsx";

export function Closed({ job }: { job: Job }): JSX.Element {
  const { view, seat, isGm } = useTable<View>();
  const { story, sightings, franchise } = view;
  const experience = busterAt(view, seat)?.experience;
  const rows = [
    ...sightings.map(({ name, fate }) => [name, fate ? FATES[fate] : "At large"] as const),
    ...job.account.map(({ text, amount }) => [text, dollars(amount)] as const),
    ["The franchise now has", dollars(franchise.funds)] as const,
    ...(experience === undefined ? [] : [[<Term of="experience">Your experience</Term>, experience] as const]),
  ];
  const ending = story?.ending?.text;
  return (
    <Paper title={story?.title ?? ""} aside={<Stamp>Closed</Stamp>} class="nb-closed">
      <div class="nb-scene stack">
        {sightings
          .filter(({ seen, fate }) => seen && fate)
          .map((sighting) => (
            <Apparition key={sighting.id} sighting={sighting} />
          ))}
        <Told text={ending || (job.ending ?? "")} of="The ending" />
      </div>
      {ending && <Told text={job.ending ?? ""} of="The fee" />}
      <Ledger rows={rows} />
      <ActionButton action={advance} hideBlocked />
      <div class="nb-step">
        <ActionButton action={award} class="primary" />
        <ActionButton action={goHome} class={isGm ? "" : "primary"} />
      </div>
    </Paper>
  );
}
