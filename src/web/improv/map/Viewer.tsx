import { select } from "d3-selection";
import { type D3ZoomEvent, zoom } from "d3-zoom";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { clamp } from "../../../engine/lists.ts";
import type { PictureMap, Scene } from "../../../table/improv/prop.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { Pictured } from "./Pictured.tsx";

export interface Spot {
  x: number;
  y: number;
}

interface Props {
  of: Scene | PictureMap;
  /** While a pin is being placed: where it is. A tap or an arrow key then moves it. */
  placing?: { spot: Spot; onMove(spot: Spot): void };
  children?: ComponentChildren;
}

const MOST_ZOOM = 8;
const ZOOM_STEP = 1.5;
/** In pixels of the screen, for one press of an arrow key. */
const PAN_STEP = 60;
const PIN_STEP = 10;
/** A pin at the picture's edge has its name beyond it. */
const MARGIN = 0.04;

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOMS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, "0": 1 / MOST_ZOOM };

/** A picture to drag, pinch and wheel about, with buttons and keys that do the same. */
export function Viewer({ of, placing, children }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const behaviour = useMemo(() => zoom<HTMLDivElement, unknown>().scaleExtent([1, MOST_ZOOM]).clickDistance(5), []);
  const framed = () => select(frame.current as HTMLDivElement);
  const picture = (): HTMLElement => frame.current?.querySelector(".pictured") as HTMLElement;
  const scale = useRef(1);

  useLayoutEffect(() => {
    const box = frame.current as HTMLDivElement;
    // Set on the element, so that a drag draws no component again.
    behaviour.on("zoom", ({ transform: { x, y, k } }: D3ZoomEvent<HTMLDivElement, unknown>) => {
      scale.current = k;
      for (const [name, value] of Object.entries({ "--pan-x": `${x}px`, "--pan-y": `${y}px`, "--zoom": `${k}` }))
        box.style.setProperty(name, value);
    });
    framed().call(behaviour);
    const sizes = new ResizeObserver(() => {
      const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = picture();
      behaviour.translateExtent([
        [left - MARGIN * width, top - MARGIN * height],
        [left + (1 + MARGIN) * width, top + (1 + MARGIN) * height],
      ]);
      behaviour.translateBy(framed(), 0, 0);
    });
    sizes.observe(box);
    sizes.observe(picture());
    return () => sizes.disconnect();
  }, []);

  const pan = (x: number, y: number): void => behaviour.translateBy(framed(), x / scale.current, y / scale.current);
  const place = (x: number, y: number): void =>
    placing?.onMove({ x: Number(clamp(x, 0, 1).toFixed(4)), y: Number(clamp(y, 0, 1).toFixed(4)) });
  const tap = ({ clientX, clientY }: MouseEvent): void => {
    const { left, top, width, height } = picture().getBoundingClientRect();
    place((clientX - left) / width, (clientY - top) / height);
  };
  const press = (event: KeyboardEvent): void => {
    const [arrow, factor] = [ARROWS[event.key], ZOOMS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow ?? factor)) return;
    event.preventDefault();
    const { width, height } = picture().getBoundingClientRect();
    if (factor) behaviour.scaleBy(framed(), factor);
    else if (arrow && placing)
      place(placing.spot.x + (arrow[0] * PIN_STEP) / width, placing.spot.y + (arrow[1] * PIN_STEP) / height);
    else if (arrow) pan(-arrow[0] * PAN_STEP, -arrow[1] * PAN_STEP);
  };
  const bringIntoView = ({ target }: FocusEvent): void => {
    if (!(target instanceof Element) || !target.matches(".pin:focus-visible") || !frame.current) return;
    const [pin, box] = [target.getBoundingClientRect(), frame.current.getBoundingClientRect()];
    pan(box.left + box.width / 2 - pin.left, box.top + box.height / 2 - pin.top);
  };
  return (
    <div class="viewer">
      <div
        ref={frame}
        class="viewer-frame"
        role="application"
        aria-label={`${of.name}. Arrow keys move ${placing ? "the pin" : "about"}; plus and minus zoom.`}
        tabIndex={0}
        data-placing={!!placing}
        onClick={tap}
        onKeyDown={press}
        onFocusIn={bringIntoView}
      >
        <div class="viewer-sheet">
          <Pictured of={of}>{children}</Pictured>
        </div>
      </div>
      <div class="viewer-tools">
        <IconButton icon="minus" label="Zoom out" onClick={() => behaviour.scaleBy(framed(), 1 / ZOOM_STEP)} />
        <IconButton icon="plus" label="Zoom in" onClick={() => behaviour.scaleBy(framed(), ZOOM_STEP)} />
      </div>
    </div>
  );
}
