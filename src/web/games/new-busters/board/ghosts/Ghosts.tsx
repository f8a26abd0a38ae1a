import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { invent } from "../../../../../games/new-busters/actions/additions.ts";
import { addGhost } from "../../../../../games/new-busters/actions/ghosts/making.ts";
import { readyGhosts } from "../../../../../games/new-busters/catalogue/ready-ghosts.ts";
import type { View } from "../../../../../games/new-busters/state/schema.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { useTable } from "../../../../ui/table.ts";
import { GhostBuilder } from "../../builders/GhostBuilder.tsx";
import { GhostMark, Paper } from "../parts.tsx";
import { GhostSheet } from "./GhostSheet.tsx";

export function Ghosts(): JSX.Element {
  const { view, readOnly } = useTable<View>();
  const [building, setBuilding] = useState(false);
  return (
    <>
      <div class="nb-sheets">
        {view.hidden?.ghosts.map((ghost) => (
          <GhostSheet key={ghost.id} ghost={ghost} />
        ))}
      </div>
      <Paper title="Add a ghost">
        <div class="row">
          {!readOnly && (
            <button type="button" class="button primary" onClick={() => setBuilding(true)}>
              Make a ghost
            </button>
          )}
          <ActionButton action={invent} />
        </div>
        <div class="grid">
          {readyGhosts().map((sheet) => (
            <ActionButton key={sheet.name} action={addGhost} given={{ sheet }} class="nb-badge">
              <GhostMark />
              <span>
                {sheet.name} <small>{`Class ${sheet.class}, Power ${sheet.power}. ${sheet.looks}`}</small>
              </span>
            </ActionButton>
          ))}
        </div>
      </Paper>
      {building && <GhostBuilder onClose={() => setBuilding(false)} />}
    </>
  );
}
