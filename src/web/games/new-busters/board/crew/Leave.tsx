import type { JSX } from "preact";
import { giveLeave, revise, sendBack } from "../../../../../games/new-busters/actions/crew/revising.ts";
import { busterFileOf } from "../../../../../games/new-busters/sheets/convert.ts";
import { asksOf } from "../../../../../games/new-busters/sheets/revision.ts";
import type { Buster } from "../../../../../games/new-busters/state/characters.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { lazy } from "../../../../ui/loading.tsx";
import { Opener } from "../../../../ui/Opener.tsx";
import { Problems } from "../../../../ui/Problems.tsx";
import { useTable } from "../../../../ui/table.ts";
import { Paper } from "../papers.tsx";

const BusterBuilder = lazy(async () => (await import("../../builders/BusterBuilder.tsx")).BusterBuilder);

export function Revise({ buster }: { buster: Buster }): JSX.Element {
  return (
    <Opener label="Revise the sheet" title={`Revise ${buster.name}`} action={revise} wide>
      {(close) => <BusterBuilder buster={buster} onDone={close} />}
    </Opener>
  );
}

/** The sheets that wait for the GM's leave. */
export function Leave({ asking, own }: { asking: Buster[]; own?: Buster }): JSX.Element {
  const { view } = useTable<View>();
  return (
    <>
      {asking.map((buster) => (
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
