import type { JSX } from "preact";
import type { Named } from "../../../../../engine/names.ts";
import { haunt } from "../../../../../games/new-busters/actions/ghosts/haunt.ts";
import { putInRoom } from "../../../../../games/new-busters/actions/site/directing.ts";
import { addThing, chargeRoom, dressRoom, setDoors } from "../../../../../games/new-busters/actions/site/staging.ts";
import { spotAt } from "../../../../../games/new-busters/state/ghosts.ts";
import { bookAt, isKnownRoom, mindOf } from "../../../../../games/new-busters/state/script.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { AddPart } from "../../../../story/gm/AddPart.tsx";
import { useStory } from "../../../../story/use-story.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { SmallActions } from "../../../../ui/ActionLists.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { EditWhole } from "../../../../ui/Edit.tsx";
import { Opener } from "../../../../ui/Opener.tsx";
import { useTable } from "../../../../ui/table.ts";
import { Vitals } from "../crew/Vitals.tsx";

/** One room, as the GM stocks it. */
export function RoomFile({ room, onClose }: { room: Named; onClose(): void }): JSX.Element {
  const { actions } = useStory();
  const { view, readOnly } = useTable<View>();
  const { id, name } = room;
  const { power = 0, residue = 0 } = spotAt(view, id) ?? {};
  const given = { room: id };
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        {power + residue > 0 && (
          <p class="nb-secret">{`A place of power ${power}, with residue of Power ${residue}.`}</p>
        )}
        <div class="row tight">
          <ActionButton
            action={actions.leadParty}
            given={{ place: id }}
            class="small primary"
            label="Take the team here"
          />
          {!readOnly && (
            <Opener label="Add a person, a clue or a room next door" title="Add to the story">
              {(close) => <AddPart place={bookAt(view)?.get("places", id)} onDone={close} />}
            </Opener>
          )}
          <ActionButton action={setDoors} given={given} class="small" label="Change its doors" />
          <SmallActions actions={[addThing, dressRoom]} given={given} />
          <ActionButton action={putInRoom} given={given} class="small" label="Put somebody here" />
          <ActionButton
            action={chargeRoom}
            given={given}
            initial={power + residue > 0 ? { power, residue } : undefined}
            class="small"
          />
          {power > 0 && isKnownRoom(view, id) && (
            <ActionButton action={haunt} given={{ by: id }} class="small nb-power" label="The place uses a power" />
          )}
        </div>
        {view.people
          .filter((person) => person.room === id)
          .map((person) => {
            const mind = mindOf(view, person.id);
            return (
              <div key={person.id} class="card stack tight">
                <Vitals one={person} />
                <small>
                  {[mind?.about, `their story is ${mind?.story ?? "true"}`, mind?.thoughts].filter(Boolean).join("; ")}
                </small>
                <EditWhole path={["people", person.id]} label={person.name} value={person} />
              </div>
            );
          })}
      </div>
    </Dialog>
  );
}
