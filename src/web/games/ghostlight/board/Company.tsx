import type { JSX } from "preact";
import { findById } from "../../../../engine/lists.ts";
import { isAway } from "../../../../games/ghostlight/state/stats.ts";
import { keptBy, placeFor, thingsHere } from "../../../../games/ghostlight/state/whereabouts.ts";
import { isFirstStory } from "../../../../games/ghostlight/view/lessons.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { Fold } from "../../../ui/Fold.tsx";
import { lazy } from "../../../ui/loading.tsx";
import { useTable } from "../../../ui/table.ts";

const BeingCard = lazy(async () => (await import("./BeingCard.tsx")).BeingCard, true);
const ThingRow = lazy(async () => (await import("./ThingRow.tsx")).ThingRow, true);
const PlaceFacts = lazy(async () => (await import("./PlaceFacts.tsx")).PlaceFacts, true);

/** The beings and things in the scene, foes first. */
export function Company(): JSX.Element {
  const { view, isGm } = useTable<View>();
  // A far-off artifact is shown to those who can fetch it or say where it is.
  const sought = view.beings.filter((being) => isAway(being) && (isGm || being.bond?.ghost === view.me?.id));
  const beings = view.figures
    .filter(({ id, ghost, elsewhere }) => !ghost && (!elsewhere || findById(sought, id)))
    .sort((a, b) => Number(b.hostile) - Number(a.hostile));
  const things = [...new Set([...thingsHere(view), ...(view.me ? keptBy(view, view.me) : [])])];
  return (
    <>
      {beings.map((figure) =>
        isFirstStory(view) ? (
          <Fold key={figure.id} title={`About ${figure.name}`}>
            <BeingCard figure={figure} />
          </Fold>
        ) : (
          <BeingCard key={figure.id} figure={figure} />
        ),
      )}
      {things.length > 0 && (
        <ul class="plain stack tight" aria-label="Things in the Id">
          {things.map((thing) => (
            <ThingRow key={thing.id} thing={thing} />
          ))}
        </ul>
      )}
    </>
  );
}

export function Surroundings(): JSX.Element | null {
  const { view, isGm } = useTable<View>();
  const place = placeFor(view);
  if (!place) return null;
  return isGm ? (
    <section class="card stack tight" aria-label="This place">
      <h2 class="eyebrow">{place.name}</h2>
      <PlaceFacts place={place} />
    </section>
  ) : (
    <Fold title="About this place">
      <PlaceFacts place={place} />
    </Fold>
  );
}
