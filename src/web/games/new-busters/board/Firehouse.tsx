import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { whyBlocked } from "../../../../engine/action.ts";
import { dollars } from "../../../../engine/words.ts";
import { build } from "../../../../games/new-busters/actions/crew/building.ts";
import { book, invest, monthEnd } from "../../../../games/new-busters/actions/crew/ledger.ts";
import { meditate, night } from "../../../../games/new-busters/actions/crew/recovery.ts";
import { repair } from "../../../../games/new-busters/actions/gear/breakdowns.ts";
import { MOST } from "../../../../games/new-busters/catalogue/limits.ts";
import { FRANCHISE_KIT } from "../../../../games/new-busters/catalogue/rooms.ts";
import { capsOf, sizeOf } from "../../../../games/new-busters/sheets/building.ts";
import type { View } from "../../../../games/new-busters/view/view.ts";
import { SmallActions, Tools } from "../../../ui/ActionLists.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Edit } from "../../../ui/Edit.tsx";
import { SaveSheet } from "../../../ui/SheetFile.tsx";
import { useTable } from "../../../ui/table.ts";
import { FloorPlan } from "../art/FloorPlan.tsx";
import { Likeness } from "../art/Likeness.tsx";
import { PlanEditor } from "../builders/PlanEditor.tsx";
import { Ledger, Paper } from "./papers.tsx";

export function Firehouse(): JSX.Element {
  const { view, seen, readOnly } = useTable<View>();
  const [drawing, setDrawing] = useState(false);
  const { building, funds, ledger, vault } = view.franchise;
  const close = (): void => setDrawing(false);
  const caps = capsOf(building);
  const why = whyBlocked(build, seen);
  const limits = {
    "Research in books": `TN ${caps.books}`,
    "Studying specimens": `TN ${caps.specimens}`,
    "Building and repairs": `TN ${caps.repairs}`,
    "Vehicle repairs": `TN ${caps.vehicles}`,
    "A mystic's powers": caps.mystic ? `level ${caps.mystic}` : "no Library",
    "A psychic's powers": caps.psychic ? `level ${caps.psychic}` : "no Mystic Workshop",
  };
  return (
    <>
      <Paper
        title={building.name}
        aside={<span class="eyebrow">{`${sizeOf(building)} boxes, ${building.location} location`}</span>}
      >
        <div class="row tight">
          {!readOnly && (
            <button
              type="button"
              class="button primary action"
              aria-disabled={why !== undefined}
              onClick={() => setDrawing(!why)}
            >
              <span>Redraw the plan</span> {why && <small class="why">{why}</small>}
            </button>
          )}
          <SaveSheet sheet={{ kind: "building", data: building }} />
          <SmallActions actions={[meditate, repair, night]} hideBlocked />
        </div>
        <div class="nb-floors">
          <FloorPlan building={building} floor={1} />
          <FloorPlan building={building} floor={2} />
        </div>
        <small class="muted">
          {[building.type, building.address, building.owner, ...building.security]
            .filter(Boolean)
            .map((part) => `${part}. `)}
          The franchise came with {FRANCHISE_KIT}.
        </small>
      </Paper>
      <div class="nb-sheets">
        <Paper title="The rooms allow up to">
          <Ledger rows={Object.entries(limits)} />
        </Paper>
        <Paper
          title="Ledger"
          aside={
            <b>
              <Edit path={["franchise", "funds"]} label="the funds" value={funds}>
                {dollars(funds)}
              </Edit>
            </b>
          }
        >
          {ledger.length === 0 && <p class="muted">A clean page. Fees, damage and wages will be entered here.</p>}
          <Ledger rows={ledger.toReversed().map(({ text, amount }) => [text, dollars(amount)])} />
          {ledger.length === MOST.ledger && <small class="muted">Earlier entries are in the log.</small>}
          <Tools actions={[invest, book, monthEnd]} />
        </Paper>
        <Paper title="Containment unit">
          {vault.length === 0 && <p class="muted">It hums, and is empty.</p>}
          <ul class="plain stack tight">
            {vault.map(({ id, name, figure }) => (
              <li key={id} class="row">
                <Likeness figure={figure} /> {name}
              </li>
            ))}
          </ul>
          {vault.length === MOST.vault && <small class="muted">Earlier catches are in the log.</small>}
        </Paper>
      </div>
      {drawing && (
        <Dialog title="Draw the firehouse" wide onClose={close}>
          <PlanEditor onDone={close} />
        </Dialog>
      )}
    </>
  );
}
