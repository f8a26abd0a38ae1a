import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { waitingForGm } from "../../../adventure/actions/gm.ts";
import type { AnyPart } from "../../../adventure/book.ts";
import { namesOf } from "../../../engine/lists.ts";
import { foldName } from "../../../engine/names.ts";
import { listed } from "../../../engine/words.ts";
import { ActionButton } from "../../ui/Action.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { Opener } from "../../ui/Opener.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { Toggle } from "../../ui/Toggle.tsx";
import { Clocks } from "../Clocks.tsx";
import { StoryMap } from "../StoryMap.tsx";
import { useLookedAt } from "../use-story.ts";
import { variantsInWords } from "../words.ts";
import { AddPart } from "./AddPart.tsx";
import { Endings } from "./Endings.tsx";
import { Aside, PartCard } from "./PartCard.tsx";
import { PartLists, PlaceView, partsAt } from "./PlaceView.tsx";
import { useCues, useScript } from "./use-script.ts";
import "./gm.css";

function Whereabouts({ looking, onLook }: { looking: string; onLook(place: string): void }): JSX.Element {
  const { book, party, progress } = useScript();
  const places = party.length > 0 ? [...new Set(party.map(({ place }) => place))] : progress.occupied;
  return (
    <section class="stack tight" aria-label="Where everybody is">
      <div class="choices">
        {places.map((id) => (
          <button type="button" key={id} class="choice" aria-pressed={id === looking} onClick={() => onLook(id)}>
            <span>{book.get("places", id)?.name}</span>{" "}
            <small>{listed(namesOf(party.filter(({ place }) => place === id))) || "No players yet"}</small>
          </button>
        ))}
      </div>
      {book.script.places.length > 1 && (
        <Fold title="Look at another place">
          <StoryMap picked={looking} onTap={({ id }) => onLook(id)} />
        </Fold>
      )}
    </section>
  );
}

/** The open scene with where each choice leads, and the names of what waits. */
function Due(): JSX.Element | null {
  const { table, book, story, actions } = useScript();
  const scene = book.any(story.scene?.id ?? "");
  const told = story.scene?.text;
  const waiting = waitingForGm(table.view).map(({ label, hint }) => `${label} (${hint})`);
  if (!scene && waiting.length === 0) return null;
  return (
    <section class="stack tight" aria-label="Due">
      <Aside label="Waiting for you">{waiting.join("; ")}</Aside>
      {scene && (
        <>
          <h3 class="eyebrow">The players are choosing</h3>
          <PartCard
            key={scene.part.id}
            named={scene}
            cues={told ? { texts: { [scene.part.id]: told }, endings: {} } : undefined}
            open
          >
            <ActionButton action={actions.closeScene} class="small" />
          </PartCard>
        </>
      )}
    </section>
  );
}

function Everything(): JSX.Element {
  const { book } = useScript();
  const [typed, setTyped] = useState("");
  const parts = (["people", "clues", "foes", "scenes"] as const).flatMap((kind) =>
    book.script[kind].map((part) => ({ kind, part }) as AnyPart),
  );
  const wanted = foldName(typed);
  const found = wanted ? parts.filter(({ part }) => foldName(part.name).includes(wanted)) : parts;
  return (
    <>
      <input
        type="search"
        aria-label="Find by name"
        placeholder="Find by name"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <PartLists parts={found} />
      {found.length === 0 && <p class="muted">Nothing has that name.</p>}
    </>
  );
}

function About(): JSX.Element {
  const { table, book, story, progress, dialect } = useScript();
  const earlier = table.view.backstage?.memory.facts.filter((fact) => !progress.forgotten.includes(fact)) ?? [];
  return (
    <>
      <Aside label="The pitch">{story.pitch || variantsInWords(dialect, book.script.pitch).join(" ")}</Aside>
      <Aside label="Notes">{book.script.notes}</Aside>
      <Aside label="Remembered in this story">{progress.facts.join("; ")}</Aside>
      <Aside label="Remembered from before">{earlier.join("; ")}</Aside>
    </>
  );
}

/** All that a GM needs to run the story by hand. It follows the party, until they look elsewhere. */
export function GmScreen(): JSX.Element {
  const { table, book, story, progress, actions } = useScript();
  const [lookedAt, look] = useLookedAt();
  const place =
    book.get("places", lookedAt) ??
    book.get("places", progress.occupied.includes(story.here) ? story.here : progress.occupied[0]);
  const here = partsAt(book, place?.id);
  const anywhere = partsAt(book, undefined).filter(({ kind }) => kind !== "scenes");
  const cues = useCues([place?.id ?? "", ...here.map(({ part }) => part.id)], book.epilogues.length > 0);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => root.current?.parentElement?.scrollTo(0, 0), [place?.id]);
  const { clocks } = book.script;
  return (
    <div class="stack gm-screen" ref={root}>
      <header class="stack tight">
        <div class="row between tight">
          <h2 class="grow" dir="auto">
            {story.title}
          </h2>
          <Opener label="Add" title="Add to the story">
            {(close) => <AddPart place={place} onDone={close} />}
          </Opener>
        </div>
        <Toggle checked={story.automatic} onChange={(automatic) => table.act(actions.letThrough, { automatic })}>
          Let things through by themselves
        </Toggle>
      </header>
      <Due />
      <Whereabouts looking={place?.id ?? ""} onLook={look} />
      {place && <PlaceView key={place.id} place={place} cues={cues} onLook={look} />}
      {anywhere.length > 0 && (
        <section class="stack tight" aria-label="Anywhere">
          <h3>Anywhere</h3>
          <PartLists parts={anywhere} />
        </section>
      )}
      {clocks.length > 0 && (
        <section class="stack tight" aria-label="The clocks">
          <h3 class="eyebrow">Clocks</h3>
          <Clocks />
          <Fold title="When they fill">
            {clocks.map((part) => (
              <PartCard key={part.id} named={{ kind: "clocks", part }} open />
            ))}
          </Fold>
        </section>
      )}
      <Endings cues={cues} />
      <section aria-label="The whole adventure">
        <Fold title="Every person, clue, foe and scene">
          <Everything />
        </Fold>
        <Fold title="The pitch, and your notes">
          <About />
        </Fold>
      </section>
      <div class="row tight">
        <SmallButton onClick={() => table.show("story")}>What the players know</SmallButton>
      </div>
    </div>
  );
}
