import type { JSX } from "preact";
import { findById } from "../../../../../engine/lists.ts";
import { haunt } from "../../../../../games/new-busters/actions/ghosts/haunt.ts";
import { putInRoom } from "../../../../../games/new-busters/actions/site/directing.ts";
import {
  addClue,
  addPerson,
  addRoom,
  addThing,
  chargeRoom,
  setDoors,
} from "../../../../../games/new-busters/actions/site/staging.ts";
import type { SiteRoom } from "../../../../../games/new-busters/state/site.ts";
import type { View } from "../../../../../games/new-busters/view.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { SmallActions } from "../../../../ui/ActionLists.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { EditValues, EditWhole } from "../../../../ui/Edit.tsx";
import { useTable } from "../../../../ui/table.ts";
import { Vitals } from "../crew/Vitals.tsx";

/** One room, as the GM stocks it. */
export function RoomFile({ room, onClose }: { room: SiteRoom; onClose(): void }): JSX.Element {
  const { view, readOnly } = useTable<View>();
  const { id, name, x, y, away, dark } = room;
  const spot = findById(view.hidden?.spots ?? [], id);
  const given = { room: id };
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        {spot && <p class="nb-secret">{`A place of power ${spot.power}, with residue of Power ${spot.residue}.`}</p>}
        <div class="row tight">
          <ActionButton action={addRoom} initial={{ doors: [id] }} class="small" label="Add a room next door" />
          <ActionButton action={setDoors} given={given} class="small" label="Change its doors" />
          <SmallActions actions={[addPerson, addThing]} given={given} />
          <ActionButton action={addClue} initial={{ at: id }} class="small" />
          <ActionButton action={putInRoom} given={given} class="small" label="Put somebody here" />
          <ActionButton
            action={chargeRoom}
            given={given}
            initial={spot && { power: spot.power, residue: spot.residue }}
            class="small"
          />
          {spot && spot.power > 0 && (
            <ActionButton action={haunt} given={{ by: id }} class="small nb-power" label="The place uses a power" />
          )}
        </div>
        {view.people
          .filter((person) => person.room === id)
          .map((person) => {
            const mind = findById(view.hidden?.minds ?? [], person.id);
            return (
              <div key={person.id} class="card stack tight">
                <Vitals one={person} />
                <small>
                  {[person.role, mind && `their story is ${mind.story}`, mind?.thoughts].filter(Boolean).join("; ")}
                </small>
                <EditWhole path={["people", person.id]} label={person.name} value={person} />
              </div>
            );
          })}
        {!readOnly && (
          <details class="more">
            <summary>Rename it, or move it on the map</summary>
            <EditValues path={["rooms", id]} label={name} value={{ name, x, y, away, dark }} />
          </details>
        )}
      </div>
    </Dialog>
  );
}
