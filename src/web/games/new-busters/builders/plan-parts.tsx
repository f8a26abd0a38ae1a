import type { JSX } from "preact";
import { pickField, toggleField } from "../../../../engine/kit/fields.ts";
import { entryOf, keysOf } from "../../../../engine/records.ts";
import { capitalised, dollars } from "../../../../engine/words.ts";
import { LOCATIONS, ROOMS } from "../../../../games/new-busters/catalogue/rooms.ts";
import { boxesNeeded } from "../../../../games/new-busters/sheets/building.ts";
import type { Building, PlannedRoom } from "../../../../games/new-busters/sheets/building-file.ts";
import { roomNames } from "../../../../games/new-busters/sheets/catalogues.ts";
import type { View } from "../../../../games/new-busters/view/view.ts";
import { SheetFields } from "../../../ui/builder/SheetFields.tsx";
import { Control } from "../../../ui/Fields.tsx";
import { SmallButton } from "../../../ui/SmallButton.tsx";
import { useTable } from "../../../ui/table.ts";
import { type Drafting, Rating, textOf } from "./controls.tsx";

const PARTICULARS = {
  name: textOf("Name", 80),
  owner: textOf("Owner"),
  type: textOf("Kind of building"),
  address: textOf("Address"),
};
const LOCATION = pickField(
  "Location",
  keysOf(LOCATIONS).map((value) => ({
    value,
    label: capitalised(value),
    hint: `${dollars(LOCATIONS[value])} a box`,
  })),
);

interface RoomProps {
  room: PlannedRoom;
  onRate(rating: number): void;
  onDone(): void;
  onRemove(): void;
}

/** The room that is being drawn. */
export function RoomCard({ room, onRate, onDone, onRemove }: RoomProps): JSX.Element {
  const { customs } = useTable<View>().view;
  const listed = entryOf(ROOMS, room.room);
  const [drawn, needed] = [room.boxes.length, boxesNeeded(room)];
  return (
    <div class="card stack tight">
      <div class="row between tight">
        <h3>{room.room}</h3>
        <span class="chip" role="status" data-tone={drawn < needed ? "bad" : "good"}>
          {`${drawn} drawn, ${needed} needed`}
        </span>
      </div>
      <div class="row tight">
        <SmallButton primary onClick={onDone}>
          Done with this room
        </SmallButton>
        <button type="button" class="button small danger" onClick={onRemove}>
          Knock it down
        </button>
      </div>
      {(!listed || listed.boxesFor) && (
        <Rating label="Rating" value={room.rating} min={listed ? 1 : 0} max={30} onChange={onRate} />
      )}
      <small class="muted">{listed?.text ?? customs.find(({ name }) => name === room.room)?.text}</small>
      <small>Tap or drag over boxes to add or clear them. By keyboard: arrows and Space.</small>
    </div>
  );
}

export function RoomMenu({ onAdd }: { onAdd(room: string): void }): JSX.Element {
  const { view } = useTable<View>();
  return (
    <fieldset class="stack tight">
      <legend class="caption">Tap a room on the plan to change it, or add one</legend>
      <div class="row tight">
        {roomNames(view).map((room) => (
          <button
            key={room}
            type="button"
            class="button small"
            title={entryOf(ROOMS, room)?.text}
            onClick={() => onAdd(room)}
          >
            {room}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** All of a building but its rooms. */
export function Particulars({ file, set }: Drafting<Building>): JSX.Element {
  const { isGm } = useTable();
  return (
    <>
      <SheetFields fields={{ location: LOCATION }} value={file} onChange={set} />
      <div class="nb-list">
        <Rating label="Residents" value={file.residents} max={40} onChange={(residents) => set({ residents })} />
        <Rating label="Vehicles" value={file.vehicles} max={10} onChange={(vehicles) => set({ vehicles })} />
      </div>
      <div class="grid">
        <SheetFields fields={PARTICULARS} value={file} onChange={set} />
        <Control
          field={textOf("Security, one to a line", 2000)}
          value={file.security.join("\n")}
          onChange={(text) => set({ security: text.split("\n") })}
        />
      </div>
      {isGm && <SheetFields fields={{ leave: toggleField("Bend the rules") }} value={file} onChange={set} />}
    </>
  );
}
