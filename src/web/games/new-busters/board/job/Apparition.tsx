import type { JSX } from "preact";
import type { Sighting } from "../../../../../games/new-busters/state/site.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { useTable } from "../../../../ui/table.ts";
import { Likeness } from "../../art/Likeness.tsx";
import { GHOST_SHAPE } from "../../art/marks.tsx";
import "./apparition.css";

const ENDS = {
  trapped: "The trap has snapped shut. It smokes a little, and rattles.",
  rested: "At rest, at last.",
  disrupted: "Nothing is left of it.",
  fled: "It got away.",
};

export function Spook({ sighting }: { sighting: Sighting }): JSX.Element {
  const { sightings } = useTable<View>().view;
  const { figure } = sighting;
  return <Likeness figure={figure} twin={sightings.filter((one) => one.figure === figure).indexOf(sighting)} />;
}

/** A ghost as the team sees it, or what has become of it. */
export function Apparition({ sighting }: { sighting: Sighting }): JSX.Element {
  const { name, looks, fate, manifest } = sighting;
  const isHiding = !manifest && !fate;
  return (
    <div class="nb-apparition" data-fate={fate} data-hiding={isHiding}>
      <svg viewBox="0 0 80 80" aria-hidden="true">
        {fate === "trapped" && <path class="nb-beam" d="M18 40L2 0h76L62 40z" />}
        {fate === "trapped" && <path class="nb-box" d="M12 38h56v36H12zM20 74v4h8v-4M52 74v4h8v-4" />}
        <g class="nb-body">
          <g transform="translate(8 0)">
            {sighting.seen ? (
              <Spook sighting={sighting} />
            ) : (
              <path class="nb-unseen" transform="translate(32 42)" d={GHOST_SHAPE} />
            )}
          </g>
        </g>
        {fate === "trapped" && (
          <>
            <path class="nb-bars" d="M23 38v36M34 38v36M46 38v36M57 38v36" />
            <path class="nb-lid" d="M10 32h30v7H10zM20 32l-4 7m15-7l-4 7" />
            <path class="nb-lid" d="M40 32h30v7H40zM53 32l-4 7m15-7l-4 7" />
          </>
        )}
      </svg>
      <p dir="auto">
        <b>{name}</b>{" "}
        {fate ? ENDS[fate] : isHiding ? "You have traced it to this room, but it is keeping out of sight." : looks}
      </p>
    </div>
  );
}
