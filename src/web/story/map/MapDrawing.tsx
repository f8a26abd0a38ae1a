import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Square } from "../../../adventure/layout.ts";
import { findById } from "../../../engine/lists.ts";
import { listed } from "../../../engine/words.ts";
import { useFrameEffect } from "../../ui/frame.ts";
import { Icon } from "../../ui/Icon.tsx";
import { type MapDoor, type MapRoom, type Passage, passagesOf, roomTowards } from "./passages.ts";
import "./map.css";

interface Props {
  rooms: readonly MapRoom[];
  /** Without these, the rooms are a plain list. */
  doors?: readonly MapDoor[];
  /** The room to keep in view. */
  centre?: string;
  /** Draws this many squares across and down, all of one size and each with `data-square="X Y"`, to drag rooms about on. */
  sheet?: Square;
  contents?(room: MapRoom): ComponentChildren;
  /** For a room's button: its tap, its dragging, its state. An `onKeyDown` that prevents the default keeps the arrows. */
  button?(room: MapRoom): JSX.ButtonHTMLAttributes<HTMLButtonElement>;
}

export const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const FEW_ROOMS = 15;
const LOOKS = { here: "Somebody is here.", unvisited: "Not yet visited.", unseen: "" };

/**
 * One direction of the grid. A square is two tracks and then a gap, so that its middle is a grid line, and a door can be
 * drawn from middle to middle whatever the rooms' contents make of their size.
 */
class Axis {
  private readonly first: number;
  readonly squares: number[];

  constructor(
    private readonly used: readonly number[],
    private readonly sheet?: number,
  ) {
    this.first = sheet ? 0 : Math.min(...used);
    const last = Math.max((sheet ?? 0) - 1, ...used);
    this.squares = Array.from({ length: last - this.first + 1 }, (_, at) => this.first + at);
  }

  tracks(half: string): string {
    const sizeOf = (square: number): string => (this.sheet || this.used.includes(square) ? half : "4px");
    return this.squares.map((square) => `${sizeOf(square)} ${sizeOf(square)}`).join(" var(--gap) ");
  }

  square(at: number): string {
    return `${this.line(at)} / span 2`;
  }

  /** The gap between two squares that touch, or the square itself if they are one. */
  between(a: number, b: number): string {
    return a === b ? this.square(a) : `${this.line(Math.min(a, b)) + 2}`;
  }

  middles(a: number, b: number): string {
    return a === b ? this.square(a) : `${this.line(Math.min(a, b)) + 1} / ${this.line(Math.max(a, b)) + 1}`;
  }

  private line(at: number): number {
    return 3 * (at - this.first) + 1;
  }
}

function Line({ passage, across, down }: { passage: Passage; across: Axis; down: Axis }): JSX.Element | null {
  const { squares = [], secret, locked } = passage;
  const [start, second] = squares;
  if (!start || !second) return null;
  const gap = { gridColumn: across.between(start.x, second.x), gridRow: down.between(start.y, second.y) };
  const slope = (second.x - start.x) * (second.y - start.y);
  return (
    <>
      {squares.slice(1).map((to, at) => {
        const from = squares[at] ?? to;
        const way = slope > 0 ? "falling" : slope < 0 ? "rising" : from.x === to.x ? "down" : "across";
        const style = slope ? gap : { gridColumn: across.middles(from.x, to.x), gridRow: down.middles(from.y, to.y) };
        return <span class="map-door" data-way={way} data-secret={secret} style={style} />;
      })}
      {locked && (
        <span class="map-lock" style={gap}>
          <Icon name="lock" />
        </span>
      )}
    </>
  );
}

/** A room's doors in words: all of them for a screen reader, and for the eye those that have no line. */
function Exits({ room, rooms, passages }: Pick<Props, "rooms"> & { room: MapRoom; passages: Passage[] }): JSX.Element {
  const exits = passages
    .filter(({ from, to }) => from === room.id || to === room.id)
    .map((door) => ({ ...door, name: findById(rooms, door.from === room.id ? door.to : door.from)?.name }));
  const words = exits.map(
    ({ name, locked, secret }) => `${name}${locked ? " (locked)" : ""}${secret ? " (secret)" : ""}`,
  );
  return (
    <>
      {exits.length > 0 && <span class="sr-only">Doors to {listed(words)}.</span>}
      {exits
        .filter(({ squares }) => !squares)
        .map(({ name, locked, secret }) => (
          <small key={name} class="map-exit" data-secret={secret} aria-hidden="true">
            {locked ? <Icon name="lock" /> : "↪"} <bdi>{name}</bdi>
          </small>
        ))}
    </>
  );
}

function keepInView(frame: HTMLElement | null, id: string | undefined): void {
  const room = [...(frame?.querySelectorAll<HTMLElement>("[data-room]") ?? [])].find((one) => one.dataset.room === id);
  if (!frame || !room) return;
  // Not `scrollIntoView`, which would move the page under somebody who is reading it.
  frame.scrollLeft = room.offsetLeft - (frame.clientWidth - room.offsetWidth) / 2;
  frame.scrollTop = room.offsetTop - (frame.clientHeight - room.offsetHeight) / 2;
}

/** Rooms on a grid and the doors between them. It needs no table. It is one Tab stop, and the arrow keys go about it. */
export function MapDrawing({ rooms, doors, centre, sheet, contents, button }: Props): JSX.Element | null {
  const frame = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<string>();
  useFrameEffect(() => keepInView(frame.current, centre), [centre]);
  if (rooms.length === 0) return null;
  const across = new Axis(
    rooms.map(({ x }) => x),
    sheet?.x,
  );
  const down = new Axis(
    rooms.map(({ y }) => y),
    sheet?.y,
  );
  const passages = passagesOf(rooms, doors ?? []);
  const stop = findById(rooms, focused) ?? findById(rooms, centre) ?? rooms[0];
  const placed = ({ x, y }: Square): JSX.CSSProperties => ({ gridColumn: across.square(x), gridRow: down.square(y) });
  const tracks = {
    gridTemplateColumns: across.tracks("minmax(var(--narrowest), var(--widest))"),
    gridTemplateRows: down.tracks("minmax(var(--lowest), auto)"),
  };
  const walk = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (!step || !stop || event.defaultPrevented || !(event.target as Element).matches(".map-name")) return;
    event.preventDefault();
    const next = doors ? roomTowards(rooms, stop, ...step) : rooms[rooms.indexOf(stop) + step[0] + step[1]];
    if (next) frame.current?.querySelectorAll<HTMLElement>(".map-name")[rooms.indexOf(next)]?.focus();
  };
  return (
    <div class="map" ref={frame} data-large={!!doors && rooms.length > FEW_ROOMS}>
      <ul
        class={doors ? "plain map-grid" : "plain map-list"}
        style={doors && tracks}
        aria-label={doors ? "Map" : "Places"}
        onKeyDown={walk}
      >
        <li class="map-lines" aria-hidden="true">
          {sheet &&
            down.squares.flatMap((y) =>
              across.squares.map((x) => <span class="map-square" data-square={`${x} ${y}`} style={placed({ x, y })} />),
            )}
          {passages.map((passage) => (
            <Line passage={passage} across={across} down={down} />
          ))}
        </li>
        {rooms.map((room) => (
          <li
            key={room.id}
            class="map-room"
            data-room={room.id}
            data-look={room.look}
            data-pointed={room.pointed}
            style={doors && placed(room)}
          >
            <button
              type="button"
              class="map-name"
              tabIndex={room === stop ? 0 : -1}
              onFocus={() => setFocused(room.id)}
              {...button?.(room)}
            >
              {room.locked && <Icon name="lock" />}
              <bdi>{room.name}</bdi>
            </button>
            <span class="sr-only">
              {room.look && LOOKS[room.look]} {room.locked && "Locked."}
            </span>
            {!!room.marks?.length && <small class="map-marks">{room.marks.join(" · ")}</small>}
            {contents?.(room)}
            <Exits room={room} rooms={rooms} passages={passages} />
          </li>
        ))}
      </ul>
    </div>
  );
}
