import type { JSX } from "preact";
import { best, findById } from "../../engine/lists.ts";
import { type Card, isTally, type PictureMap, type Scene } from "../../table/improv/prop.ts";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { useTable } from "../ui/table.ts";
import { useStored } from "../ui/use-stored.ts";
import { CardFace, TallyFace } from "./Faces.tsx";
import { Pictured, PinMark } from "./map/Pictured.tsx";
import { whereabouts } from "./map/whereabouts.ts";
import { improvKey, openPicture } from "./props.ts";

/** What somebody chose to unfold, or to fold away, when the newest thing was the one shown at entry `since`. */
interface Unfolded {
  id?: string;
  since: number;
}

/** One row above the board. Beneath it lies the card or the picture that was shown last, or that was picked since. */
export function Strip(): JSX.Element | null {
  const table = useTable();
  const { props } = table.sight.desk;
  const [chosen, choose] = useStored<Unfolded>(improvKey(table, "unfolded"));
  const tallies = props.filter(isTally);
  const things = props.flatMap((prop) => (prop.shown && !isTally(prop) ? [prop] : []));
  if (tallies.length + things.length === 0) return null;
  const newest = best(things, ({ shown = 0 }) => shown);
  const since = Math.max(newest?.shown ?? 0, chosen?.since ?? 0);
  const unfolded = chosen?.since === since ? findById(things, chosen.id) : newest;
  return (
    <section class="props" aria-label="Improvised">
      <ul class="plain props-row" tabIndex={0}>
        {tallies.map((tally) => (
          <li key={tally.id}>
            <TallyFace tally={tally} />
          </li>
        ))}
        {things.map(({ id, kind, name }) => (
          <li key={id}>
            <button
              type="button"
              class="button small"
              aria-pressed={id === unfolded?.id}
              onClick={() => choose({ id: id === unfolded?.id ? undefined : id, since })}
            >
              <Icon name={kind} />
              <span dir="auto">{name}</span>
            </button>
          </li>
        ))}
        {table.isGm && (
          <li>
            <IconButton icon="edit" label="Improvise" onClick={() => table.show("improvise")} />
          </li>
        )}
      </ul>
      {unfolded && (
        <div class="props-unfolded">
          <Thing key={unfolded.id} thing={unfolded} />
          <IconButton icon="close" label={`Fold away ${unfolded.name}`} onClick={() => choose({ since })} />
        </div>
      )}
    </section>
  );
}

function Thing({ thing }: { thing: Card | Scene | PictureMap }): JSX.Element {
  const table = useTable();
  if (thing.kind === "card")
    return (
      <section class="props-card" aria-label={thing.name} tabIndex={0}>
        <CardFace card={thing} />
      </section>
    );
  const places = thing.kind === "map" ? whereabouts(table, thing).places : [];
  return (
    <button
      type="button"
      class="props-picture"
      aria-label={`Open the ${thing.kind}: ${thing.name}`}
      onClick={() => openPicture(table, thing)}
    >
      <Pictured of={thing}>
        {places.map((place) => (
          <PinMark key={place.pin.id} {...place} />
        ))}
      </Pictured>
    </button>
  );
}
