import type { JSX } from "preact";
import { canRest, TO_REST } from "../../../../../games/new-busters/actions/site/peace.ts";
import { CLASSES } from "../../../../../games/new-busters/catalogue/ghosts.ts";
import { nameOf } from "../../../../../games/new-busters/state/lookup.ts";
import { FATES, type View } from "../../../../../games/new-busters/state/schema.ts";
import { useTable } from "../../../../ui/table.ts";
import { Facts, GhostMark, Paper, Stamp } from "../parts.tsx";

/** What the team has earned of each ghost. */
export function Dossiers(): JSX.Element {
  const { view, isGm } = useTable<View>();
  return (
    <>
      {view.sightings.map((sighting) => {
        const { id, name, fate, manifest, room, power, mood, motive, source, sourceStopped } = sighting;
        const status = fate ? (
          <Stamp tone={fate === "fled" ? "bad" : "good"}>{FATES[fate]}</Stamp>
        ) : (
          manifest && <Stamp>Manifest</Stamp>
        );
        return (
          <Paper key={id} title={isGm ? `They know: ${name}` : name} aside={status}>
            <div class="nb-dossier">
              <div class="nb-photo">
                <GhostMark faint={!sighting.seen} />
              </div>
              <Facts
                rows={[
                  ["Class", sighting.class],
                  ["Power", power],
                  ["Where", room && nameOf(view, room)],
                  ["Mood", mood],
                  ["Wants", motive],
                  ...(canRest(sighting) && !fate ? [["Calmed", `${sighting.calm} of ${TO_REST}`] as const] : []),
                  ...(source ? [["Source", `${source}${sourceStopped ? " (stopped)" : ""}`] as const] : []),
                ]}
              />
            </div>
            {sighting.class && <small class="muted">{CLASSES[sighting.class].text}</small>}
          </Paper>
        );
      })}
    </>
  );
}
