import type { JSX } from "preact";
import { onSite } from "../../../../../games/new-busters/state/job.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { Clocks } from "../../../../story/Clocks.tsx";
import { Clues } from "../../../../story/Clues.tsx";
import { Told } from "../../../../story/Told.tsx";
import { Later } from "../../../../ui/Later.tsx";
import { PartnerOrders } from "../../../../ui/PartnerOrders.tsx";
import { useTable } from "../../../../ui/table.ts";
import { Team } from "../crew/Vitals.tsx";
import { Paper } from "../papers.tsx";
import { Dossiers } from "./Dossier.tsx";
import { SiteMap } from "./SiteMap.tsx";

/** What is there to be looked up: under the action on a phone, and beside it on a laptop. */
export function CaseFile({ pitch }: { pitch?: string }): JSX.Element {
  const { view, isGm } = useTable<View>();
  const notes = (pitch || !!view.story?.clues.length) && (
    <Paper title="Case notes" class="nb-notes">
      <Clues />
      <Told text={pitch} of="The call" />
    </Paper>
  );
  if (!onSite(view)) return <>{notes}</>;
  return (
    <>
      <SiteMap />
      {!isGm && <Clocks />}
      {!isGm && <PartnerOrders />}
      <Later class="nb-column stack">
        <Dossiers />
        {notes}
        <Team />
      </Later>
    </>
  );
}
