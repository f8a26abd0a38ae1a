import type { JSX } from "preact";
import { findById } from "../../../engine/lists.ts";
import { isAuthor } from "../../../table/desk/reader.ts";
import { type PictureMap, type Pin, PROP_LIMITS } from "../../../table/improv/prop.ts";
import { storyIn } from "../../../table/improv/story.ts";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { Toggle } from "../../ui/Toggle.tsx";
import { readerAt, useTable } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import { standsFor } from "./whereabouts.ts";

/** With no `id`, a new pin. */
export type PinDraft = Omit<Pin, "id"> & { id?: string };

interface Props {
  map: PictureMap;
  draft: PinDraft;
  /** With nothing, the form is done. */
  onChange(draft?: PinDraft): void;
}

export function PinForm({ map, draft, onChange }: Props): JSX.Element {
  const table = useTable();
  const task = useTask();
  const { id, place, ...fields } = draft;
  const pinned = map.pins.filter((pin) => pin.id !== id).map((pin) => standsFor(pin, table.view));
  const places = storyIn(table.view)?.places.filter((known) => !pinned.includes(known.id)) ?? [];
  const finish = (work: () => Promise<void>): unknown => task.run(() => work().then(() => onChange()));
  const submit = (event: Event): void => {
    event.preventDefault();
    finish(async () => {
      if (!fields.name.trim()) throw new Error("Give the place a name.");
      if (id) await table.send({ type: "setPin", map: map.id, pin: id, ...fields, place: place ?? null });
      else await table.send({ type: "addPin", map: map.id, ...fields, place });
    });
  };
  const standFor = (wanted: string): void => {
    const known = findById(places, wanted);
    onChange({ ...draft, place: known?.id, name: known?.name ?? draft.name });
  };
  return (
    <form class="stack tight" onSubmit={submit}>
      <p class="muted">Tap the map where it goes.</p>
      {places.length > 0 && (
        <label class="field">
          <span class="caption">Stands for</span>
          <select value={place ?? ""} onChange={(event) => standFor(event.currentTarget.value)}>
            <option value="">No place in the story</option>
            {places.map((known) => (
              <option key={known.id} value={known.id}>
                {known.name}
              </option>
            ))}
          </select>
        </label>
      )}
      {!place && (
        <label class="field">
          <span class="caption">Name</span>
          <input
            value={draft.name}
            maxLength={PROP_LIMITS.name}
            onInput={(event) => onChange({ ...draft, name: event.currentTarget.value })}
          />
        </label>
      )}
      {isAuthor(map, readerAt(table)) && (
        <Toggle checked={!!draft.hidden} onChange={(hidden) => onChange({ ...draft, hidden })}>
          Hidden from the others
        </Toggle>
      )}
      {task.problem}
      <div class="row end tight">
        {id && (
          <button
            type="button"
            class="button small danger"
            onClick={() => finish(() => table.send({ type: "dropPin", map: map.id, pin: id }))}
          >
            Remove
          </button>
        )}
        <SmallButton quiet onClick={() => onChange()}>
          Cancel
        </SmallButton>
        <button type="submit" class="button small primary" aria-disabled={task.busy}>
          {id ? "Save" : "Pin it"}
        </button>
      </div>
    </form>
  );
}
