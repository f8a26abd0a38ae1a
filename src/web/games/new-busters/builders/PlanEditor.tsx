import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { equal } from "../../../../engine/json.ts";
import { matchName } from "../../../../engine/names.ts";
import { entryOf } from "../../../../engine/records.ts";
import { errorsIn } from "../../../../engine/sheets.ts";
import { dollars } from "../../../../engine/words.ts";
import { build, quoteFor } from "../../../../games/new-busters/actions/crew/building.ts";
import { ROOMS } from "../../../../games/new-busters/catalogue/rooms.ts";
import { buildingCost, sizeOf } from "../../../../games/new-busters/sheets/building.ts";
import {
  type Building,
  type PlannedRoom,
  STANDARD_BUILDING,
} from "../../../../games/new-busters/sheets/building-file.ts";
import { reviewBuilding } from "../../../../games/new-busters/sheets/building-review.ts";
import { roomNames } from "../../../../games/new-busters/sheets/catalogues.ts";
import { sheetKinds } from "../../../../games/new-busters/sheets/kinds.ts";
import { busterAt } from "../../../../games/new-busters/state/roster.ts";
import type { View } from "../../../../games/new-busters/view/view.ts";
import { Chip } from "../../../ui/Card.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { LoadSheet } from "../../../ui/SheetFile.tsx";
import { SmallButton } from "../../../ui/SmallButton.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { useTable } from "../../../ui/table.ts";
import { FloorPlan } from "../art/FloorPlan.tsx";
import { JudgedBuilder } from "./JudgedBuilder.tsx";
import { Particulars, RoomCard, RoomMenu } from "./plan-parts.tsx";

/** Rooms have no ids, and somebody else's may come in above this one while it is being drawn. */
function placeOf(rooms: readonly PlannedRoom[], wanted: PlannedRoom | undefined): number {
  if (!wanted) return -1;
  const overlaps = ({ floor, boxes }: PlannedRoom): boolean =>
    floor === wanted.floor && boxes.some((box) => wanted.boxes.includes(box));
  const exact = rooms.findIndex((room) => equal(room, wanted));
  return exact >= 0 ? exact : rooms.findIndex(overlaps);
}

export function PlanEditor({ onDone }: { onDone(): void }): JSX.Element {
  const { view, seat, isGm } = useTable<View>();
  const draft = useDraft("building", view.franchise.building);
  const [wanted, choose] = useState<PlannedRoom>();
  const [floor, setFloor] = useState<"1" | "2">("1");
  const plan = draft.value;
  const at = placeOf(plan.rooms, wanted);
  const chosen = plan.rooms[at];
  const redraw = (rooms: PlannedRoom[], index = at): void => {
    draft.change({ rooms });
    choose(rooms[index]);
  };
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
  const finish = (): void => {
    choose(undefined);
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
      <Chip>{`${sizeOf(building)} boxes: ${dollars(buildingCost(building))}`}</Chip>
      <Chip>{`To pay: ${dollars(quote.price)}`}</Chip>
      {quote.short > 0 && (
        <Chip tone="poor">
          {`${busterAt(view, seat) ? "From your own cash" : "The franchise lacks"}: ${dollars(quote.short)}`}
        </Chip>
      )}
    </>
  );
  return (
    <JudgedBuilder
      draft={draft}
      action={build}
      input={{ building, ...quote }}
      label="Build it"
      problems={problems}
      tally={tally}
      onDone={onDone}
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
          <RoomCard
            room={chosen}
            onRate={(rating) => redraw(plan.rooms.with(at, { ...chosen, rating }))}
            onDone={finish}
            onRemove={() => replace({ ...plan, rooms: plan.rooms.toSpliced(at, 1) })}
          />
        ) : (
          <RoomMenu onAdd={add} />
        )}
      </div>
      <Particulars file={plan} set={draft.change} />
      <div class="row tight">
        <SmallButton onClick={() => replace(undefined)}>Back to what is built</SmallButton>
        <SmallButton onClick={() => replace(STANDARD_BUILDING)}>The standard building</SmallButton>
        <SmallButton onClick={() => replace({ ...plan, rooms: [] })}>An empty plot</SmallButton>
        <LoadSheet kind={sheetKinds(view)[2]} mendable onLoad={replace} />
      </div>
    </JudgedBuilder>
  );
}
