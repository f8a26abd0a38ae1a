import type { ComponentChildren, JSX } from "preact";
import { canRest, TO_REST, whatPeaceLacks } from "../../../../../games/new-busters/actions/site/peace.ts";
import { CLASSES } from "../../../../../games/new-busters/catalogue/ghosts.ts";
import { nameOf } from "../../../../../games/new-busters/state/names.ts";
import { FATES, type Sighting } from "../../../../../games/new-busters/state/site.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { Facts } from "../../../../ui/Card.tsx";
import { lazy } from "../../../../ui/loading.tsx";
import { useTable } from "../../../../ui/table.ts";
import { GhostMark } from "../../art/marks.tsx";
import { Paper, Stamp } from "../papers.tsx";

const Spook = lazy(async () => (await import("./Apparition.tsx")).Spook, true);

function factsOf(view: View, sighting: Sighting): Record<string, ComponentChildren> {
  const { room, fate, source } = sighting;
  const orBlackedOut = (fact: ComponentChildren): ComponentChildren =>
    fact ?? (
      <span class="nb-unknown">
        <span class="sr-only">unknown</span>
      </span>
    );
  return {
    Class: orBlackedOut(sighting.class),
    Power: orBlackedOut(sighting.power),
    Where: orBlackedOut(room && nameOf(view, room)),
    Mood: orBlackedOut(sighting.mood),
    Wants: orBlackedOut(sighting.motive),
    Calmed: canRest(sighting) && !fate && `${sighting.calm} of ${TO_REST}`,
    Source: source && `${source}${sighting.sourceStopped ? " (stopped)" : ""}`,
  };
}

/** What the team has earned of each ghost. */
export function Dossiers(): JSX.Element {
  const { view, isGm } = useTable<View>();
  return (
    <>
      {view.sightings.map((sighting) => {
        const { id, name, fate, manifest } = sighting;
        const lacks = !fate && whatPeaceLacks(sighting);
        const status = fate ? (
          <Stamp tone={fate === "fled" ? "bad" : "good"}>{FATES[fate]}</Stamp>
        ) : (
          manifest && <Stamp>In sight</Stamp>
        );
        return (
          <Paper key={id} title={isGm ? `They know: ${name}` : name} aside={status}>
            <div class="nb-dossier">
              <div class="nb-photo">{sighting.seen ? <Spook sighting={sighting} /> : <GhostMark />}</div>
              <Facts class="nb-facts" of={factsOf(view, sighting)} />
            </div>
            {lacks && <p>{lacks}</p>}
            {sighting.class && <small class="muted">{CLASSES[sighting.class].text}</small>}
          </Paper>
        );
      })}
    </>
  );
}
