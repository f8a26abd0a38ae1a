import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { clamp } from "../../../../engine/lists.ts";
import { COLUMNS, ROWS } from "../../../../games/new-busters/catalogue/rooms.ts";
import { boxName } from "../../../../games/new-busters/sheets/building.ts";
import type { Building, PlannedRoom } from "../../../../games/new-busters/sheets/building-file.ts";
import "./firehouse.css";

interface Props {
  building: Building;
  floor: number;
  /** With these, it can be drawn on. */
  chosen?: PlannedRoom;
  /** The rooms that break a rule. */
  faults?: readonly PlannedRoom[];
  onPaint?(box: string, erase: boolean): void;
}

const SHORT: Readonly<Record<string, string>> = {
  "Mystic Workshop": "Mystic",
  Laboratory: "Lab",
  "Sleeping Quarters": "Beds",
  Storage: "Store",
  Library: "Books",
  "Rec Room": "Rec",
  Kitchen: "Cook",
  Workshop: "Shop",
  "Meeting Room": "Meet",
  "Containment Unit": "Vault",
};
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SQUARES = Array.from(
  { length: COLUMNS.length * ROWS },
  (_, at) => [at % COLUMNS.length, Math.floor(at / COLUMNS.length)] as const,
);

export function FloorPlan({ building, floor, chosen, faults, onPaint }: Props): JSX.Element {
  const [focused, setFocused] = useState("A1");
  const stroke = useRef<{ erase: boolean; last?: string }>();
  const title = floor === 1 ? "Ground floor" : "Upper floor";
  const roomAt = (column: number, row: number): PlannedRoom | undefined =>
    building.rooms.find((room) => room.floor === floor && room.boxes.includes(boxName(column, row)));
  const isChosen = (box: string): boolean => chosen?.floor === floor && chosen.boxes.includes(box);
  // A touch stays with the element where it began, so the box under it is looked up.
  const paint = ({ clientX, clientY, currentTarget }: PointerEvent): void => {
    const under = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-box]");
    const box = under?.parentElement === currentTarget ? under?.dataset.box : undefined;
    if (!box || box === stroke.current?.last) return;
    stroke.current = { erase: stroke.current?.erase ?? isChosen(box), last: box };
    onPaint?.(box, stroke.current.erase);
  };
  const begin = (event: PointerEvent): void => {
    stroke.current = undefined;
    paint(event);
  };
  const walk = (event: KeyboardEvent, column: number, row: number): void => {
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined || down === undefined) return;
    event.preventDefault();
    const box = boxName(clamp(column + across, 0, COLUMNS.length - 1), clamp(row + down, 0, ROWS - 1));
    (event.currentTarget as HTMLElement).parentElement?.querySelector<HTMLElement>(`[data-box="${box}"]`)?.focus();
  };
  const boxes = SQUARES.map(([column, row]) => {
    const box = boxName(column, row);
    const room = roomAt(column, row);
    const walls = Object.entries(ARROWS).filter(([, [x, y]]) => room && roomAt(column + x, row + y) !== room);
    const name = room && `${room.room}${room.rating ? ` ${room.rating}` : ""}`;
    const fault = room && faults?.includes(room);
    const shared = {
      "data-box": box,
      "data-room": room?.room,
      "data-walls": walls.map(([key]) => key).join(" "),
      "data-fault": fault,
      title: name,
    };
    const label = room && (
      <>
        {SHORT[room.room] ?? room.room.slice(0, 6)} {room.rating > 0 && <b>{room.rating}</b>}
      </>
    );
    if (!onPaint)
      return (
        <span key={box} {...shared}>
          {label}
        </span>
      );
    return (
      <button
        key={box}
        type="button"
        {...shared}
        aria-label={`${box}: ${name ?? "open ground"}${fault ? ", not legal" : ""}`}
        aria-pressed={isChosen(box)}
        tabIndex={box === focused ? 0 : -1}
        onFocus={() => setFocused(box)}
        onKeyDown={(event) => walk(event, column, row)}
        onClick={(event) => event.detail === 0 && onPaint(box, isChosen(box))}
      >
        {label}
      </button>
    );
  });
  const listed = building.rooms.filter((room) => room.floor === floor).map(({ room }) => room);
  return (
    <figure class="nb-blueprint nb-floor-plan">
      <figcaption>{title}</figcaption>
      {onPaint ? (
        <fieldset
          class="nb-plan"
          aria-label={title}
          onPointerDown={begin}
          onPointerMove={(event) => event.buttons === 1 && paint(event)}
        >
          {boxes}
        </fieldset>
      ) : (
        <div class="nb-plan" role="img" aria-label={listed.join(", ") || "Nothing is built"}>
          {boxes}
        </div>
      )}
    </figure>
  );
}
