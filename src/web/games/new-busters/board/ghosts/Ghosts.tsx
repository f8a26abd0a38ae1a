import type { JSX } from "preact";
import { invent } from "../../../../../games/new-busters/actions/additions.ts";
import { addGhost } from "../../../../../games/new-busters/actions/ghosts/making.ts";
import { readyGhosts } from "../../../../../games/new-busters/catalogue/ready-ghosts.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { Opener } from "../../../../ui/Opener.tsx";
import { ReadyMade } from "../../../../ui/ReadyMade.tsx";
import { useTable } from "../../../../ui/table.ts";
import { Likeness } from "../../art/Likeness.tsx";
import { GhostBuilder } from "../../builders/GhostBuilder.tsx";
import { Paper } from "../papers.tsx";
import { GhostSheet } from "./GhostSheet.tsx";

export function Ghosts(): JSX.Element {
  const { view } = useTable<View>();
  return (
    <>
      <div class="nb-sheets">
        {view.hidden?.ghosts.map((ghost) => (
          <GhostSheet key={ghost.id} ghost={ghost} />
        ))}
      </div>
      <Paper title="Add a ghost">
        <div class="row">
          <Opener label="Make a ghost" class="primary" wide>
            {(close) => <GhostBuilder onDone={close} />}
          </Opener>
          <ActionButton action={invent} />
        </div>
        <div class="grid">
          {readyGhosts().map((sheet) => (
            <ReadyMade
              key={sheet.name}
              action={addGhost}
              given={{ sheet }}
              name={sheet.name}
              picture={
                <div class="nb-photo">
                  <Likeness figure={sheet.figure} />
                </div>
              }
            >
              <small class="muted">{`Class ${sheet.class}, Power ${sheet.power}. ${sheet.looks}`}</small>
            </ReadyMade>
          ))}
        </div>
      </Paper>
    </>
  );
}
