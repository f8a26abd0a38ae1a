import type { JSX } from "preact";
import { readyMade, rollPower, takeOver } from "../../../../../games/new-busters/actions/crew/enlist.ts";
import { indulge } from "../../../../../games/new-busters/actions/crew/recovery.ts";
import { askingLeave, giveLeave, revise, sendBack } from "../../../../../games/new-busters/actions/crew/revising.ts";
import { readyBusters } from "../../../../../games/new-busters/catalogue/ready-busters.ts";
import { busterFileOf } from "../../../../../games/new-busters/sheets/convert.ts";
import { asksOf } from "../../../../../games/new-busters/sheets/revision.ts";
import type { Buster } from "../../../../../games/new-busters/state/characters.ts";
import { conditionOf, isDeprived } from "../../../../../games/new-busters/state/condition.ts";
import { busterAt } from "../../../../../games/new-busters/state/roster.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { lazy } from "../../../../ui/loading.tsx";
import { Opener } from "../../../../ui/Opener.tsx";
import { Problems } from "../../../../ui/Problems.tsx";
import { ReadyMade } from "../../../../ui/ReadyMade.tsx";
import { Term } from "../../../../ui/Term.tsx";
import { useTable } from "../../../../ui/table.ts";
import { initials } from "../../art/marks.tsx";
import { Paper } from "../papers.tsx";
import { Transfer } from "./Transfer.tsx";

const BusterBuilder = lazy(async () => (await import("../../builders/BusterBuilder.tsx")).BusterBuilder);

export function Recruit(): JSX.Element {
  const { readOnly } = useTable<View>();
  return (
    <Paper title="Now hiring">
      <p>
        Tap a <Term of="buster" /> to play them and start at once, or build your own below.
      </p>
      <div class="grid">
        {readyBusters().map(({ name, role }) => (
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
        {!readOnly && <Transfer />}
        <ActionButton action={takeOver} hideBlocked />
      </div>
    </Paper>
  );
}

export function Revise({ buster }: { buster: Buster }): JSX.Element {
  return (
    <Opener label="Revise the sheet" title={`Revise ${buster.name}`} action={revise} wide>
      {(close) => <BusterBuilder buster={buster} onDone={close} />}
    </Opener>
  );
}

/** Whatever stands between a sheet and play. */
export function Admission(): JSX.Element {
  const { view, seat, isGm } = useTable<View>();
  const own = busterAt(view, seat);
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
      {askingLeave(view)
        .filter((buster) => isGm || buster === own)
        .map((buster) => (
          <Paper key={buster.id} title={`${buster.name} needs the GM's leave`} class="nb-now">
            <Problems problems={asksOf(view, buster)} />
            {buster.revision && <p class="muted">The old sheet stands until leave is given.</p>}
            {buster.sentBack !== null && (
              <p>
                <b>Sent back.</b> {buster.sentBack}
              </p>
            )}
            <div class="row tight">
              <ActionButton action={giveLeave} given={{ buster: buster.id }} class="primary" />
              <ActionButton action={sendBack} given={{ buster: buster.id }} />
              {buster === own && <Revise buster={own} />}
              {buster === own && own.revision && (
                <ActionButton action={revise} given={{ sheet: busterFileOf(own, view) }} label="Keep the old sheet" />
              )}
            </div>
          </Paper>
        ))}
    </>
  );
}
