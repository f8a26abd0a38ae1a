import type { ComponentChildren, JSX } from "preact";
import { listed, plural } from "../../../../engine/words.ts";
import { lassoDice } from "../../../../games/kitbash/actions/fight/trap.ts";
import { classification, whyFileFull } from "../../../../games/kitbash/actions/ghosts/file.ts";
import { STATUSES } from "../../../../games/kitbash/catalogue/terms.ts";
import type { Buster } from "../../../../games/kitbash/state/schema.ts";
import { holdersOf } from "../../../../games/kitbash/view/lookups.ts";
import type { SeenGhost, View } from "../../../../games/kitbash/view/view.ts";
import { Edit } from "../../../ui/Edit.tsx";
import { lazy } from "../../../ui/loading.tsx";
import { Term } from "../../../ui/Term.tsx";
import { Track } from "../../../ui/Track.tsx";
import { useTable } from "../../../ui/table.ts";
import { BusterBust } from "../art/BusterBust.tsx";
import "./scope.css";

const Figure = lazy(async () => (await import("../art/Figure.tsx")).Figure, true);

const GRID = "M0 35h240M0 70h240M0 105h240M0 140h240M40 0v175M80 0v175M120 0v175M160 0v175M200 0v175";

/** The ghost, its meter, and the streams that hold it. */
export function Scope({ ghost }: { ghost: SeenGhost }): JSX.Element {
  const { view } = useTable<View>();
  const crew = view.busters.filter(({ seat }) => seat);
  const holders = holdersOf(view, ghost.id);
  const path = ["ghosts", ghost.id];
  return (
    <section class="kb-instrument" aria-label={ghost.name}>
      <header>
        <h2>{ghost.name}</h2>
        <small>{classification(ghost)}</small>
      </header>
      <div class="kb-screen layers" aria-hidden="true">
        <svg class="kb-float" viewBox="-120 -66 240 175" aria-hidden="true" data-held={holders.length > 0}>
          <g style={{ fillOpacity: Math.min(1, ghost.ectoplasm / ghost.maxEctoplasm) }}>
            <Figure look={ghost.look} />
          </g>
        </svg>
        <svg viewBox="0 0 240 175" aria-hidden="true">
          <path class="kb-grid" d={GRID} />
          {crew.map((buster, i) => (
            <Post key={buster.id} buster={buster} x={(240 * (i + 0.5)) / crew.length} coil={holders.indexOf(buster)} />
          ))}
        </svg>
      </div>
      <div class="kb-dials">
        <Meter ghost={ghost} />
        <Track label={<Term of="Ectoplasm" />} value={ghost.ectoplasm} max={ghost.maxEctoplasm} tone="good">
          <Edit path={[...path, "ectoplasm"]} label={`${ghost.name}'s Ectoplasm`} value={ghost.ectoplasm} />
        </Track>
      </div>
      <Readout ghost={ghost} holders={holders} />
    </section>
  );
}

function Readout({ ghost, holders }: { ghost: SeenGhost; holders: Buster[] }): JSX.Element {
  const { view } = useTable<View>();
  const dice = lassoDice(view, ghost.id);
  return (
    <p class="kb-readout" data-held={holders.length > 0}>
      {holders.length === 0 ? (
        ghost.calm === null && (ghost.record.designation ? `${ghost.record.designation}.` : "It is loose.")
      ) : (
        <>
          <b>Lassoed by {listed(holders.map(({ name }) => name))}.</b>{" "}
          {dice > 0 && `That adds ${plural(dice, "die", "dice")} to a trap. `}
        </>
      )}{" "}
      {ghost.calm !== null &&
        `Get through to it ${plural(Math.max(1, view.house.job.winsToTalkDown - ghost.calm), "more time")}, and it rests.`}
    </p>
  );
}

function stream(x: number, y: number, phase: number): string {
  const points = Array.from({ length: 15 }, (_, i) => {
    const along = i / 14;
    const sway = Math.sin(i * 1.4 + phase) * 6 * Math.sin(along * Math.PI);
    const end = 120 + Math.max(-36, Math.min(36, x - 120));
    return `${(x + (end - x) * along + sway).toFixed(1)} ${(140 + (y - 140) * along + sway / 2).toFixed(1)}`;
  });
  return `M${points.join("L")}`;
}

function Post({ buster, x, coil }: { buster: Buster; x: number; coil: number }): JSX.Element {
  const y = 84 - (coil % 4) * 9;
  return (
    <g>
      {coil >= 0 && (
        <g class="kb-stream">
          <path d={stream(x, y + 4, 0)} />
          <path d={`M84 ${y - 4}c-22 16 94 16 72 0`} />
          <path class="kb-spark" d={stream(x, y + 4, 2.5)} />
        </g>
      )}
      <g transform={`translate(${x} 157) rotate(${buster.out ? 80 : 0})`} opacity={buster.out ? 0.45 : 1}>
        <BusterBust />
        {buster.slime > 0 && (
          <path class="kb-slime" d="M-9-8c0-12 18-12 18 0v9q-2 3-4 0v-6H1v10q-2 3-4 0V-4h-2v4q-2 3-4 0Z" />
        )}
      </g>
    </g>
  );
}

function Meter({ ghost: { id, name, pke, maxPke } }: { ghost: SeenGhost }): JSX.Element {
  const top = Math.max(pke, maxPke, 1);
  const angle = (value: number): number => -52 + (104 * value) / top;
  return (
    <div class="kb-meter">
      <svg viewBox="0 0 100 62" aria-hidden="true">
        <path class="kb-red" d="M71 19A46 46 0 0 1 86.200 31.700" />
        {Array.from({ length: top + 1 }, (_, value) => (
          <path key={value} d={`M50 9v${value % 5 === 0 ? 11 : 7}`} transform={`rotate(${angle(value)} 50 60)`} />
        ))}
        <path class="kb-needle" d="M50 60V12" style={{ rotate: `${angle(pke)}deg` }} />
        <circle cx="50" cy="60" r="6" />
      </svg>
      <p>
        <Term of="PKE" />{" "}
        <b>
          <Edit path={["ghosts", id, "pke"]} label={`${name}'s PKE`} value={pke} />
        </b>
        /{maxPke}
      </p>
    </div>
  );
}

export function QuietScope({ children }: { children: ComponentChildren }): JSX.Element {
  const { view } = useTable<View>();
  const full = whyFileFull(view);
  const last = view.ghosts.findLast(({ status }) => status !== "hidden");
  const prompt = children ? "Put a ghost in the room, or start with a whole job." : "The meter is quiet.";
  return (
    <section class="kb-instrument kb-quiet">
      <header>
        <h2>No reading</h2>
        <small>{last ? `${last.name}: ${STATUSES[last.status].toLowerCase()}.` : prompt}</small>
      </header>
      <svg class="kb-screen" viewBox="0 55 240 65" aria-hidden="true">
        <path class="kb-grid" d={GRID} />
        {last?.status === "trapped" ? (
          <>
            <path
              class="kb-trace"
              d="M110 88c-8-10 8-14 0-26m11 26c-8-10 8-16 0-30m11 30c-8-10 8-14 0-24M146 106c30 10 40-14 94-2"
            />
            <path class="kb-trap" d="M94 92h52v20H94ZM102 112v3m36-3v3" />
            <path class="kb-hazard" d="M97 96h46" />
            <circle class="kb-slime" cx="138" cy="106" r="2.500" />
          </>
        ) : (
          <path class="kb-trace" d="M0 88h70l4-3 5 5 4-2h44l5-14 6 24 5-12 4 2h93" />
        )}
      </svg>
      {full && <p class="kb-readout">No new job can start. {full}</p>}
      {children}
    </section>
  );
}
