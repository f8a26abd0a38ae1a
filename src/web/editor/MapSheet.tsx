import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { LIMITS } from "../../adventure/format.ts";
import type { Square } from "../../adventure/layout.ts";
import { findById } from "../../engine/lists.ts";
import { wholeChart } from "../story/map/charts.ts";
import { ARROWS, MapDrawing } from "../story/map/MapDrawing.tsx";
import type { MapRoom } from "../story/map/passages.ts";
import { useEditing } from "./editing.ts";
import { withPlaceOn } from "./edits/doors.ts";

/** A finger moves this far, in pixels, without meaning to. */
const SLACK = 6;
const LEAST = { x: 3, y: 2 };

function squareUnder({ clientX, clientY }: MouseEvent): Square | undefined {
  const found = document.elementsFromPoint(clientX, clientY).find((one) => one.matches("[data-square]"));
  const [x, y] = found?.getAttribute("data-square")?.split(" ").map(Number) ?? [];
  return x === undefined || y === undefined ? undefined : { x, y };
}

/** The whole map, with a free row and column to drag a place to. A tap on a place opens it. */
export function MapSheet({ chosen }: { chosen: string }): JSX.Element {
  const { script, edit, open } = useEditing();
  const [held, setHeld] = useState<{ id: string; over: Square }>();
  const [said, say] = useState("");
  const press = useRef<{ x: number; y: number; dragged: boolean }>();
  const kept = wholeChart(script);
  const { rooms, doors = [] } = held ? wholeChart(withPlaceOn(script, held.id, held.over)) : kept;
  const side = (axis: keyof Square): number =>
    Math.min(LIMITS.map, Math.max(LEAST[axis], ...kept.rooms.map((room) => room[axis] + 2)));
  const put = (id: string, square: Square): void => {
    if (Math.min(square.x, square.y) < 0 || Math.max(square.x, square.y) >= LIMITS.map) return;
    edit((now) => withPlaceOn(now, id, square));
    say(`${findById(rooms, id)?.name} is in column ${square.x + 1}, row ${square.y + 1}.`);
  };
  const button = ({ id, x, y }: MapRoom): JSX.ButtonHTMLAttributes<HTMLButtonElement> => ({
    "aria-pressed": id === chosen,
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { x: event.clientX, y: event.clientY, dragged: false };
    },
    onPointerMove(event) {
      const from = press.current;
      if (!from || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
      from.dragged ||= Math.hypot(event.clientX - from.x, event.clientY - from.y) > SLACK;
      const over = from.dragged && squareUnder(event);
      if (over && (over.x !== x || over.y !== y)) setHeld({ id, over });
    },
    onPointerUp: () => held && put(id, held.over),
    onLostPointerCapture: () => setHeld(undefined),
    onClick: ({ detail }) => (detail > 0 && press.current?.dragged) || open(id),
    onKeyDown(event) {
      const [across, down] = (event.shiftKey && ARROWS[event.key]) || [];
      if (across === undefined || down === undefined) return;
      event.preventDefault();
      put(id, { x: x + across, y: y + down });
    },
  });
  const tapped = (event: MouseEvent): void => {
    const square = (event.target as Element).matches("[data-square]") && squareUnder(event);
    if (square) put(chosen, square);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Shift and the arrow keys do the same.
    <section class="card stack tight editor-map" aria-label="The map" data-dragging={!!held} onClick={tapped}>
      <MapDrawing rooms={rooms} doors={doors} centre={chosen} sheet={{ x: side("x"), y: side("y") }} button={button} />
      <small class="muted">
        Drag a place, or tap a free square for the open one. Shift and an arrow key move it too.
      </small>
      <span class="sr-only" role="status">
        {said}
      </span>
    </section>
  );
}
