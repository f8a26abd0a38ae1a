import type { JSX } from "preact";
import { listed } from "../../../../../engine/words.ts";
import { TO_CLOSE } from "../../../../../games/new-busters/checks/capture.ts";
import { nameOf } from "../../../../../games/new-busters/state/names.ts";
import type { Sighting } from "../../../../../games/new-busters/state/site.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { Edit } from "../../../../ui/Edit.tsx";
import { Term } from "../../../../ui/Term.tsx";
import { useTable } from "../../../../ui/table.ts";
import { GHOST_SHAPE, initials } from "../../art/marks.tsx";
import { Spook } from "./Apparition.tsx";
import "./capture-strip.css";

const STRIP = "0 0 320 104";

/** Where each buster stands, to either side of the ghost. */
const STANDS = [34, 286, 78, 242, 112, 208];

export function CaptureStrip({ sighting }: { sighting: Sighting }): JSX.Element {
  const { view } = useTable<View>();
  const { id, name, leads, holders, trap, closing, manifest, room } = sighting;
  const names = (ids: string[]): string => listed(ids.map((one) => nameOf(view, one).split(" ")[0] ?? ""));
  const held = holders.length > 0;
  const team = view.busters.filter((one) => one.room === room).slice(0, STANDS.length);
  const steps = [
    ["Grazed", "graze", leads.length > 0 || held, names(leads) || (held ? "yes" : "no")],
    ["Held", "holding a ghost", held, names(holders) || "no"],
    ["Trap", "trap", trap !== null, trap ? "placed" : "not yet"],
  ] as const;
  return (
    <section class="nb-strip" aria-label={`The capture of ${name}`}>
      <h2>{name}</h2>
      <div class="layers" data-held={held}>
        <svg viewBox={STRIP} aria-hidden="true">
          <path class="nb-floor" d="M0 98h320" />
          {trap && <path class="nb-cone" d="M148 90l-26-90h76l-26 90z" opacity={0.12 + 0.14 * closing} />}
          {team.map((buster, at) => {
            const x = STANDS[at] ?? 0;
            const side = x < 160 ? 1 : -1;
            const reach = (160 - x - 18 * side) / 4;
            const grip = holders.includes(buster.id) ? "hold" : leads.includes(buster.id) ? "lead" : undefined;
            return (
              <g key={buster.id} transform={`translate(${x} 0)`}>
                {grip && (
                  <path
                    class="nb-stream"
                    data-grip={grip}
                    d={`M${18 * side} 72q${reach / 2}-18 ${reach}-7t${reach}-7t${reach}-7t${reach}-7`}
                  />
                )}
                <rect
                  class="nb-pack"
                  data-on={buster.packOn}
                  x={side > 0 ? -17 : 8}
                  y="64"
                  width="9"
                  height="20"
                  rx="2"
                />
                <path class="nb-figure" d={`M-9 98V68q0-6 9-6t9 6v30zM0 76L${18 * side} 72`} />
                <circle class="nb-figure" cy="53" r="7" />
                <text y="41">{initials(buster.name)}</text>
              </g>
            );
          })}
          {trap && <path class="nb-trap" d="M144 88h32v10h-32zM152 88l-5 10m15-10l-5 10m15-10l-5 10" />}
        </svg>
        <svg class="nb-spook" viewBox={STRIP} aria-hidden="true">
          <g transform={`translate(160 ${46 + 7 * closing}) scale(${1 - closing / 8})`}>
            <g data-hiding={!manifest}>
              {sighting.seen ? (
                <g transform="translate(-32 -42)">
                  <Spook sighting={sighting} />
                </g>
              ) : (
                <path class="nb-unseen" d={GHOST_SHAPE} />
              )}
            </g>
            {held && <ellipse class="nb-stream" data-grip="hold" cy="8" rx="27" ry="7" />}
          </g>
        </svg>
      </div>
      <ol class="plain">
        {steps.map(([label, term, reached, text]) => (
          <li key={label} data-reached={reached}>
            <b>
              <Term of={term}>{label}</Term>
            </b>{" "}
            {text}
          </li>
        ))}
        <li data-reached={closing > 0}>
          <b>
            <Term of="closing a trap">Closing</Term>
          </b>{" "}
          <Edit path={["sightings", id, "closing"]} label="the closing successes" value={closing} /> of {TO_CLOSE}
        </li>
      </ol>
    </section>
  );
}
