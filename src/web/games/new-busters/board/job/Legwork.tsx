import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findById } from "../../../../../engine/lists.ts";
import type { Buster } from "../../../../../games/new-busters/state/characters.ts";
import { whyUnable } from "../../../../../games/new-busters/state/condition.ts";
import { legworkStep } from "../../../../../games/new-busters/view/legwork-advice.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { People } from "../../../../story/Here.tsx";
import { Told } from "../../../../story/Told.tsx";
import { useStory } from "../../../../story/use-story.ts";
import { lazy } from "../../../../ui/loading.tsx";
import { useTable } from "../../../../ui/table.ts";
import { EffectChips } from "../effects.tsx";
import { Drawer } from "../papers.tsx";
import { NextStep } from "./NextStep.tsx";

const Apparition = lazy(async () => (await import("./Apparition.tsx")).Apparition, true);
const OtherDeeds = lazy(async () => (await import("./OtherDeeds.tsx")).OtherDeeds);

/** The room that a buster is in, and what to do there. */
export function Legwork({ buster }: { buster: Buster }): JSX.Element {
  const { view, sight, readOnly } = useTable<View>();
  const { story, actions } = useStory();
  const { room } = buster;
  const clues = story?.clues ?? [];
  const [arrival, arrive] = useState({ room, clues: clues.length });
  if (arrival.room !== room) arrive({ room, clues: clues.length });
  const place = findById(story?.places ?? [], room);
  const ghosts = view.sightings.filter((one) => one.room === room);
  // Partners' rolls soon push a clue out of the latest lines, so it stays here until the buster moves on.
  const clue = arrival.room === room ? clues.slice(arrival.clues).at(-1) : undefined;
  const unable = whyUnable(view, buster);
  const step = readOnly || sight.prompts.length > 0 ? undefined : legworkStep(view, buster, actions.takeStock);
  const people = <People people={story?.people.filter(({ at }) => at === room) ?? []} />;
  const isCrowded = clue !== undefined || ghosts.some(({ manifest, fate }) => manifest || fate);
  return (
    <section class="nb-paper nb-now stack" aria-label="Here">
      <h2 dir="auto">{place?.name ?? "On site"}</h2>
      <div class="nb-scene stack">
        {ghosts.map((ghost) => (
          <Apparition key={ghost.id} sighting={ghost} />
        ))}
        {place && !(clue && ghosts.length > 0) && <Told text={place.text} picture={place.picture} of={place.name} />}
        {clue && (
          <div class="nb-clue">
            <b dir="auto">A clue: {clue.name}</b>
            <Told text={clue.text} picture={clue.picture} of={clue.name} />
          </div>
        )}
        {!isCrowded && people}
        <div class="row tight">{room && <EffectChips on={room} />}</div>
        {view.glimpses.map(({ id, name }) => (
          <p key={id} class="nb-secret">
            Only you can see it: <b>{name}</b> is in this room.
          </p>
        ))}
        {unable && <p>{unable}</p>}
      </div>
      {step && <NextStep step={step} />}
      {!readOnly && !story?.scene && (
        <Drawer name="legwork" label="Other things to try">
          <OtherDeeds buster={buster} step={step} />
        </Drawer>
      )}
      {isCrowded && people}
    </section>
  );
}
