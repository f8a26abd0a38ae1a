import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST, type Scripted } from "../../../adventure/format.ts";
import { sameName } from "../../../engine/names.ts";
import { Toggle } from "../../ui/Toggle.tsx";
import { pathTo, useEditing } from "../editing.ts";
import { doorsAt, type SeenDoor, withDoor } from "../edits/doors.ts";
import { AddButton, Group, Remarks, RemoveButton, useProblems } from "./Field.tsx";

interface Props {
  place: Scripted<"places">;
  path: string;
}

function DoorRow({ place, path, door }: Props & { door: SeenDoor }): JSX.Element {
  const { edit } = useEditing();
  const set = (next?: SeenDoor): void => edit((script) => withDoor(script, place.id, door.to, next));
  const here = pathTo(path, door.at ?? `to ${door.to}`);
  return (
    <fieldset class="field" aria-label={`Door to ${door.to}`} data-path={here}>
      <div class="door-row">
        <b class="grow">
          To <bdi>{door.to}</bdi>
        </b>
        <Toggle checked={!!door.locked} onChange={(locked) => set({ ...door, locked })}>
          Locked
        </Toggle>
        <Toggle checked={!!door.secret} onChange={(secret) => set({ ...door, secret })}>
          Secret
        </Toggle>
        <RemoveButton what={`the door to ${door.to}`} onClick={() => set()} />
      </div>
      <Remarks problems={useProblems(here)} />
    </fieldset>
  );
}

/** A place's doors, whichever side lists them. */
export function Doors({ place, path }: Props): JSX.Element {
  const { script, edit, add } = useEditing();
  const [adding, setAdding] = useState(false);
  const doors = doorsAt(script, place);
  const free = script.places.filter(({ id, name }) => id !== place.id && !doors.some(({ to }) => sameName(to, name)));
  const join = (to: string): void => {
    setAdding(false);
    edit((now) => withDoor(now, place.id, to, {}));
  };

  const isMapped = script.places.some(({ doors }) => doors.length > 0);
  return (
    <Group
      path={path}
      label="Doors"
      hint={isMapped ? "A door works both ways." : "With no doors at all, every place leads to every other."}
      inside={doors.flatMap(({ at }) => at ?? [])}
      tools={<AddButton what="a door" onClick={() => setAdding(!adding)} />}
    >
      {adding && (
        <fieldset class="choices" aria-label="A door to">
          {script.places.length < MOST.places && (
            <button type="button" class="choice" onClick={() => add("places", { doors: [place.name.trim()] })}>
              To a new place
            </button>
          )}
          {free.map(({ id, name }) => (
            <button type="button" key={id} class="choice" onClick={() => join(name.trim())}>
              To <bdi>{name}</bdi>
            </button>
          ))}
        </fieldset>
      )}
      {doors.map((door) => (
        <DoorRow place={place} path={path} door={door} />
      ))}
    </Group>
  );
}
