import type { JSX } from "preact";
import { readyMade, rollPower, takeOver } from "../../../../../games/new-busters/actions/crew/enlist.ts";
import { indulge } from "../../../../../games/new-busters/actions/crew/recovery.ts";
import { askingLeave } from "../../../../../games/new-busters/actions/crew/revising.ts";
import { APPLICANTS } from "../../../../../games/new-busters/catalogue/ready-busters.ts";
import { conditionOf, isDeprived } from "../../../../../games/new-busters/state/condition.ts";
import { busterAt } from "../../../../../games/new-busters/state/roster.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { lazy, useSettled } from "../../../../ui/loading.tsx";
import { Opener } from "../../../../ui/Opener.tsx";
import { ReadyMade } from "../../../../ui/ReadyMade.tsx";
import { Term } from "../../../../ui/Term.tsx";
import { useTable } from "../../../../ui/table.ts";
import { initials } from "../../art/marks.tsx";
import { Paper } from "../papers.tsx";

const BusterBuilder = lazy(async () => (await import("../../builders/BusterBuilder.tsx")).BusterBuilder);
const Leave = lazy(async () => (await import("./Leave.tsx")).Leave);
const Transfer = lazy(async () => (await import("./Transfer.tsx")).Transfer, true);

export function Recruit(): JSX.Element {
  const { readOnly } = useTable<View>();
  const settled = useSettled();
  return (
    <Paper title="Now hiring">
      <p>
        Tap a <Term of="buster" /> to play them and start at once, or build your own below.
      </p>
      <div class="grid">
        {APPLICANTS.map(({ name, role }) => (
          <ReadyMade
            key={name}
            action={readyMade}
            given={{ name }}
            name={name}
            picture={
              <span class="nb-token" aria-hidden="true">
                {initials(name)}
              </span>
            }
          >
            <small class="muted">{role}</small>
          </ReadyMade>
        ))}
      </div>
      <div class="row">
        <Opener label="Build a buster" class="" wide>
          {(close) => <BusterBuilder onDone={close} />}
        </Opener>
        {!readOnly && settled && <Transfer />}
        <ActionButton action={takeOver} hideBlocked />
      </div>
    </Paper>
  );
}

/** Whatever stands between a sheet and play. */
export function Admission(): JSX.Element {
  const { view, seat, isGm } = useTable<View>();
  const own = busterAt(view, seat);
  const asking = askingLeave(view).filter((buster) => isGm || buster === own);
  return (
    <>
      {own?.power === 0 && <ActionButton action={rollPower} class="primary" />}
      {own && conditionOf(view, own) === "dead" && <Recruit />}
      {own && isDeprived(view, own) && !view.fight && (
        <div class="card row between">
          <span>Your Addiction is costing you dice.</span>
          <ActionButton action={indulge} class="small" />
        </div>
      )}
      {asking.length > 0 && <Leave asking={asking} own={own} />}
    </>
  );
}
