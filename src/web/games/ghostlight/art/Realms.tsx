import type { JSX } from "preact";
import { findById } from "../../../../engine/lists.ts";
import { NOBODY } from "../../../../engine/seat.ts";
import { isNight, timeOf } from "../../../../games/ghostlight/state/clock.ts";
import { unspent } from "../../../../games/ghostlight/state/stats.ts";
import { ghostOrBeing, placeFor } from "../../../../games/ghostlight/state/whereabouts.ts";
import { mattersNow } from "../../../../games/ghostlight/view/lessons.ts";
import { type Figure, foeOf, isStanding, type View } from "../../../../games/ghostlight/view/view.ts";
import { Term } from "../../../ui/Term.tsx";
import { useTable } from "../../../ui/table.ts";
import { colourOf } from "./colours.ts";
import { Shape, type Tint } from "./Shape.tsx";

const SKYLINE =
  "M0 60V38l14-11 14 11v8h10V22h5v-8h6v8h14v22h12l12-14 12 14h14V32h26v14h8V26l7-24 7 24v12h22l8 8h14V30l16-11 16 11v14h12V24h5v-7h6v7h16v18h14l13-12 13 12v4h12V28h28v12h10l12-10 12 10h10v20Z";
const WINDOWS = "M11 42h5v6h-5zM48 30h5v6h-5zM122 38h5v6h-5zM212 33h5v6h-5zM255 31h5v6h-5zM336 34h5v6h-5z";
const WASHES = ["22% 70%", "80% 45%", "50% 100%"];

/** Secret ranks are drawn as equal shares. */
export function tintsOf(view: View, figure: Figure): Tint[] {
  const known = ghostOrBeing(view, figure.id)?.emotions;
  return (
    known?.map((one) => ({ name: one.name, rank: unspent(one) })) ?? figure.hues.map((name) => ({ name, rank: 1 }))
  );
}

function stateOf({ ghost, fled, bond, follows }: Figure): string | undefined {
  if (ghost?.fate === "last-minutes") return "last minutes";
  if (ghost?.trapped) return "trapped";
  if (fled) return "fled";
  if (ghost?.cairn) return "in the cairn";
  if (bond) return bond.kind === "artifact" ? "artifact" : "bound";
  return follows ? "following" : undefined;
}

function Crowd({ figures }: { figures: Figure[] }): JSX.Element {
  const { view } = useTable<View>();
  const foe = foeOf(view);
  return (
    <ul class="plain gl-crowd" data-many={figures.length > 2}>
      {figures.map((figure) => (
        <li
          key={figure.id}
          data-state={stateOf(figure)}
          data-mine={figure.id === view.me?.id}
          data-foe={figure === foe}
        >
          <Shape kind={figure.kind} shape={figure.shape} tints={tintsOf(view, figure)} />
          <span class="gl-name">{figure.name}</span>
          {stateOf(figure) && <small>{stateOf(figure)}</small>}
        </li>
      ))}
    </ul>
  );
}

/** The World above, the Id in the middle and any Egos below, with everybody drawn where they are. */
export function Realms(): JSX.Element {
  const { view } = useTable<View>();
  const here = view.figures.filter((one) => isStanding(one) && one.ghost?.seat !== NOBODY);
  const viewing = here.filter(({ ghost }) => ghost?.realm === "world");
  const inId = here.filter((one) => !one.room && !viewing.includes(one));
  const egos = [...new Set(here.map(({ room }) => room).filter(Boolean))];
  const { realms } = mattersNow(view);
  const washes = (placeFor(view)?.pathos ?? [])
    .filter(({ rank }) => rank > 0)
    .slice(0, WASHES.length)
    .map(({ name }, at) => {
      const colour = `color-mix(in srgb, ${colourOf(name)} 26%, transparent)`;
      return `radial-gradient(60% 90% at ${WASHES[at]}, ${colour}, transparent)`;
    });
  return (
    <section class="gl-realms" aria-label="The realms" data-night={isNight(view.sun)}>
      <div class="gl-world">
        <svg class="gl-skyline" viewBox="0 0 400 60" preserveAspectRatio="none" aria-hidden="true">
          <path d={SKYLINE} />
          <path d={WINDOWS} class="gl-windows" />
        </svg>
        {realms && (
          <span class="gl-realm">
            <Term of="World" />
          </span>
        )}
        <span class="gl-time">{timeOf(view.sun)}</span>
        {viewing.length > 0 && <Crowd figures={viewing} />}
      </div>
      <div class="gl-id" style={{ backgroundImage: washes.join() }}>
        {realms && (
          <span class="gl-realm">
            <Term of="Id" />
          </span>
        )}
        {inId.length > 0 ? <Crowd figures={inId} /> : <p class="gl-nobody">Only the dark, and the smell of wax.</p>}
      </div>
      {egos.length > 0 && (
        <div class="gl-egos">
          {egos.map((room) => (
            <div class="gl-ego" key={room}>
              <span class="gl-realm">
                {findById(view.figures, room)?.name}'s <Term of="Ego" />
              </span>
              <Crowd figures={here.filter((one) => one.room === room)} />
            </div>
          ))}
        </div>
      )}
    </section>
  );
}
