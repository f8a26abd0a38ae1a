import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { idsOf, namesOf } from "../../../engine/lists.ts";
import { listed } from "../../../engine/words.ts";
import { isAuthor } from "../../../table/desk/reader.ts";
import type { PictureMap } from "../../../table/improv/prop.ts";
import { mayChange } from "../../../table/improv/seen.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { readerAt, useTable } from "../../ui/table.ts";
import { HiddenMark } from "../Faces.tsx";
import { PinMark } from "./Pictured.tsx";
import { type PinDraft, PinForm } from "./PinForm.tsx";
import { Viewer } from "./Viewer.tsx";
import { type Figure, type PinnedPlace, standsFor, whereabouts } from "./whereabouts.ts";

export function MapView({ map }: { map: PictureMap }): JSX.Element {
  const table = useTable();
  const { figures, places } = whereabouts(table, map);
  const [pickedId, pick] = useState<string>();
  const [draft, setDraft] = useState<PinDraft>();
  const picked = places.find(({ pin }) => pin.id === pickedId);
  const mine = mayChange(map, readerAt(table));
  const edit = ({ pin }: PinnedPlace): void => setDraft({ ...pin, place: standsFor(pin, table.view) });
  return (
    <>
      <Viewer of={map} placing={draft && { spot: draft, onMove: (spot) => setDraft({ ...draft, ...spot }) }}>
        {places
          .filter(({ pin }) => pin.id !== draft?.id)
          .map((place) => (
            <PinMark
              key={place.pin.id}
              {...place}
              picked={!draft && place === picked}
              onPick={draft ? undefined : () => pick(place === picked ? undefined : place.pin.id)}
            />
          ))}
        {draft && <PinMark pin={{ ...draft, id: "", name: draft.name || "…" }} here={[]} picked />}
      </Viewer>
      <div class="map-side stack tight">
        {draft && <PinForm map={map} draft={draft} onChange={setDraft} />}
        {!draft && picked && (
          <Place map={map} {...picked} figures={figures} onEdit={() => edit(picked)} onClose={() => pick(undefined)} />
        )}
        {!draft && !picked && (
          <>
            {mine && (
              <SmallButton onClick={() => setDraft({ name: "", x: 0.5, y: 0.5 })}>
                <Icon name="plus" /> Add a pin
              </SmallButton>
            )}
            {places.length === 0 && <p class="muted">No place is pinned yet.</p>}
            <div class="choices wordy">
              {places.map(({ pin, here }) => (
                <button type="button" class="choice" key={pin.id} onClick={() => pick(pin.id)}>
                  <bdi>{pin.name}</bdi>
                  <small>
                    {pin.hidden && <HiddenMark />} {listed(namesOf(here))}
                  </small>
                </button>
              ))}
            </div>
          </>
        )}
      </div>
    </>
  );
}

interface PlaceProps extends PinnedPlace {
  map: PictureMap;
  figures: Figure[];
  onEdit(): void;
  onClose(): void;
}

function Place({ map, pin, here, figures, onEdit, onClose }: PlaceProps): JSX.Element {
  const table = useTable();
  const { attempt } = table;
  const reader = readerAt(table);
  const byStory = standsFor(pin, table.view) !== undefined;
  const movable = figures.filter((figure) => figure.movable && !(byStory && figure.player));
  const away = movable.filter(({ player, at }) => player && at !== pin.id);
  const move = (who: Figure[], to?: string): unknown =>
    attempt({ type: "moveTokens", map: map.id, who: idsOf(who), pin: to });
  const show = (): unknown => attempt({ type: "setPin", map: map.id, pin: pin.id, hidden: !pin.hidden });
  return (
    <>
      <div class="row tight">
        <h3 class="grow">
          <bdi>{pin.name}</bdi> {pin.hidden && <HiddenMark />}
        </h3>
        {mayChange(map, reader) && <IconButton icon="edit" label="Change this pin" onClick={onEdit} />}
        <IconButton icon="close" label="All places" onClick={onClose} />
      </div>
      <p role="status">
        {here.length > 0 ? `Here: ${listed(namesOf(here))}.` : "Nobody is here."}{" "}
        {byStory && <span class="muted">Players come and go by the story.</span>}
      </p>
      <div class="row tight">
        {away.length > 0 && (
          <SmallButton primary onClick={() => move(away, pin.id)}>
            {mayChange(map, reader) ? "Bring every player" : "Go here"}
          </SmallButton>
        )}
        {isAuthor(map, reader) && (
          <SmallButton onClick={show}>{pin.hidden ? "Show the pin" : "Hide the pin"}</SmallButton>
        )}
      </div>
      {(movable.length > 1 || movable.some((figure) => !away.includes(figure))) && (
        <fieldset class="choices">
          <legend class="eyebrow">Whose token is here</legend>
          {movable.map((figure) => (
            <button
              type="button"
              class="choice"
              key={figure.id}
              aria-pressed={figure.at === pin.id}
              onClick={() => move([figure], figure.at === pin.id ? undefined : pin.id)}
            >
              <span>
                <bdi>{figure.name}</bdi> {figure.hidden && <HiddenMark />}
              </span>
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}
