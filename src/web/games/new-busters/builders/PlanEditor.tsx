import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { equal } from "../../../../engine/json.ts";
import { matchName } from "../../../../engine/names.ts";
import { entryOf, keysOf } from "../../../../engine/records.ts";
import { errorsIn } from "../../../../engine/sheets.ts";
import { capitalised, dollars } from "../../../../engine/words.ts";
import { build, quoteFor } from "../../../../games/new-busters/actions/crew/franchise.ts";
import { LOCATIONS, ROOMS } from "../../../../games/new-busters/catalogue/rooms.ts";
import {
  type Building,
  boxesNeeded,
  buildingCost,
  type PlannedRoom,
  reviewBuilding,
  roomNames,
  STANDARD_BUILDING,
  sizeOf,
} from "../../../../games/new-busters/sheets/building.ts";
import { sheetKinds } from "../../../../games/new-busters/sheets/kinds.ts";
import { busterAt } from "../../../../games/new-busters/state/lookup.ts";
import type { View } from "../../../../games/new-busters/state/schema.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { LoadSheet } from "../../../ui/SheetFile.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { useTable } from "../../../ui/table.ts";
import { FloorPlan } from "../art/FloorPlan.tsx";
import { Builder } from "./Builder.tsx";
import { Pick, Rating, Switch, Words } from "./controls.tsx";

const PARTICULARS = { owner: "Owner", type: "Kind of building", address: "Address" };

/** Rooms have no ids, and somebody else's may come in above this one while it is being drawn. */
function placeOf(rooms: readonly PlannedRoom[], wanted: PlannedRoom | undefined): number {
  if (!wanted) return -1;
  const overlaps = ({ floor, boxes }: PlannedRoom): boolean =>
    floor === wanted.floor && boxes.some((box) => wanted.boxes.includes(box));
  const exact = rooms.findIndex((room) => equal(room, wanted));
  return exact >= 0 ? exact : rooms.findIndex(overlaps);
}

export function PlanEditor({ onClose }: { onClose(): void }): JSX.Element {
  const { view, seat, isGm } = useTable<View>();
  const draft = useDraft("building", view.franchise.building);
  const [wanted, choose] = useState<PlannedRoom>();
  const [floor, setFloor] = useState<"1" | "2">("1");
  const plan = draft.value;
  const set = (changes: Partial<Building>): void => draft.set({ ...plan, ...changes });
  const at = placeOf(plan.rooms, wanted);
  const chosen = plan.rooms[at];
  const redraw = (rooms: PlannedRoom[], index = at): void => {
    set({ rooms });
    choose(rooms[index]);
  };
  const change = (changes: Partial<PlannedRoom>): void =>
    chosen && redraw(plan.rooms.with(at, { ...chosen, ...changes }));
  // A room with no boxes is one that has been painted over, or not yet drawn.
  const building = {
    ...plan,
    rooms: plan.rooms.filter(({ boxes }) => boxes.length > 0),
    name: plan.name.trim() || STANDARD_BUILDING.name,
    security: plan.security.filter(Boolean),
    leave: isGm && plan.leave,
  };
  const { problems } = reviewBuilding(building, view);
  const faults = building.rooms.filter((_, index) =>
    errorsIn(problems).some(({ path }) => path.startsWith(`rooms.${index}.`)),
  );
  const sheet = useRef<HTMLDivElement>(null);
  // The button that was pressed goes away, so the focus is handed to the plan.
  const toPlan = (): void => sheet.current?.querySelector<HTMLElement>('[data-box][tabindex="0"]')?.focus();
  const paint = (box: string, erase: boolean): void => {
    const level = Number(floor);
    const owner = plan.rooms.findIndex((room) => room.floor === level && room.boxes.includes(box));
    if (!chosen || (chosen.floor !== level && chosen.boxes.length > 0)) {
      choose(plan.rooms[owner]);
      return;
    }
    const rooms = plan.rooms.map((room, index) => {
      const boxes = room.boxes.filter((one) => room.floor !== level || one !== box);
      if (index === at) return { ...room, floor: level, boxes: erase ? boxes : [...boxes, box] };
      return erase ? room : { ...room, boxes };
    });
    redraw(rooms);
  };
  const add = (room: string): void => {
    const rating = entryOf(ROOMS, room)?.boxesFor ? 1 : 0;
    redraw([...building.rooms, { room, rating, floor: Number(floor), boxes: [] }], building.rooms.length);
    toPlan();
  };
  const replace = (next: Building | undefined): void => {
    draft.replace(
      next && {
        ...next,
        rooms: next.rooms.map((one) => ({ ...one, room: matchName(one.room, roomNames(view)) ?? one.room })),
      },
    );
    choose(undefined);
  };
  const quote = quoteFor(view, building);
  const tally = (
    <>
      <span class="chip">{`${sizeOf(building)} boxes: ${dollars(buildingCost(building))}`}</span>
      <span class="chip">{`To pay: ${dollars(quote.price)}`}</span>
      {quote.short > 0 && (
        <span class="chip" data-tone="poor">
          {`${busterAt(view, seat) ? "From your own cash" : "The franchise lacks"}: ${dollars(quote.short)}`}
        </span>
      )}
    </>
  );
  return (
    <Dialog title="Draw the firehouse" wide onClose={onClose}>
      <Builder
        draft={draft}
        action={build}
        input={{ building, ...quote }}
        label="Build it"
        problems={problems}
        tally={tally}
        onSaved={onClose}
      >
        <div class="nb-drawing" ref={sheet}>
          <div class="stack tight">
            <Tabs
              label="Floors"
              tabs={{ 1: "Ground floor", 2: "Upper floor" }}
              value={floor}
              onChange={(next) => {
                setFloor(next);
                if (chosen?.boxes.length) choose(undefined);
              }}
            />
            <FloorPlan building={plan} floor={Number(floor)} chosen={chosen} faults={faults} onPaint={paint} />
          </div>
          {chosen ? (
            <div class="card stack tight">
              <div class="row between tight">
                <h3>{chosen.room}</h3>
                <span
                  class="chip"
                  role="status"
                  data-tone={chosen.boxes.length < boxesNeeded(chosen) ? "bad" : "good"}
                >{`${chosen.boxes.length} drawn, ${boxesNeeded(chosen)} needed`}</span>
              </div>
              <div class="row tight">
                <button
                  type="button"
                  class="button small primary"
                  onClick={() => {
                    choose(undefined);
                    toPlan();
                  }}
                >
                  Done with this room
                </button>
                <button
                  type="button"
                  class="button small danger"
                  onClick={() => replace({ ...plan, rooms: plan.rooms.toSpliced(at, 1) })}
                >
                  Knock it down
                </button>
              </div>

              {(entryOf(ROOMS, chosen.room)?.boxesFor || !entryOf(ROOMS, chosen.room)) && (
                <Rating
                  label="Rating"
                  value={chosen.rating}
                  min={entryOf(ROOMS, chosen.room) ? 1 : 0}
                  max={30}
                  onChange={(rating) => change({ rating })}
                />
              )}
              <small class="muted">
                {entryOf(ROOMS, chosen.room)?.text ?? view.customs.find(({ name }) => name === chosen.room)?.text}
              </small>
              <small>Tap or drag over boxes to add or clear them. By keyboard: arrows and Space.</small>
            </div>
          ) : (
            <fieldset class="stack tight">
              <legend class="caption">Tap a room on the plan to change it, or add one</legend>
              <div class="row tight">
                {roomNames(view).map((room) => (
                  <button
                    key={room}
                    type="button"
                    class="button small"
                    title={entryOf(ROOMS, room)?.text}
                    onClick={() => add(room)}
                  >
                    {room}
                  </button>
                ))}
              </div>
            </fieldset>
          )}
        </div>
        <Pick
          label="Location"
          choices={keysOf(LOCATIONS).map((value) => ({
            value,
            label: capitalised(value),
            hint: `${dollars(LOCATIONS[value])} a box`,
          }))}
          value={plan.location}
          onChange={(location) => set({ location })}
        />
        <div class="nb-list">
          <Rating label="Residents" value={plan.residents} max={40} onChange={(residents) => set({ residents })} />
          <Rating label="Vehicles" value={plan.vehicles} max={10} onChange={(vehicles) => set({ vehicles })} />
        </div>
        <div class="grid">
          <Words label="Name" value={plan.name} max={80} onChange={(name) => set({ name })} />
          {keysOf(PARTICULARS).map((key) => (
            <Words key={key} label={PARTICULARS[key]} value={plan[key]} onChange={(text) => set({ [key]: text })} />
          ))}
          <Words
            label="Security, one to a line"
            value={plan.security.join("\n")}
            max={2000}
            onChange={(text) => set({ security: text.split("\n") })}
          />
        </div>
        {isGm && <Switch label="Bend the rules" value={plan.leave} onChange={(leave) => set({ leave })} />}
        <div class="row tight">
          <button type="button" class="button small" onClick={() => replace(undefined)}>
            Back to what is built
          </button>
          <button type="button" class="button small" onClick={() => replace(STANDARD_BUILDING)}>
            The standard building
          </button>
          <button type="button" class="button small" onClick={() => replace({ ...plan, rooms: [] })}>
            An empty plot
          </button>
          <LoadSheet kind={sheetKinds(view)[2]} mendable onLoad={replace} />
        </div>
      </Builder>
    </Dialog>
  );
}
