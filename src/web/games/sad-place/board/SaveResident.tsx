import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { residentSheet, sheetOf } from "../../../../games/sad-place/sheets/resident.ts";
import { type View, yetToMoveIn } from "../../../../games/sad-place/view/view.ts";
import { SaveSheet } from "../../../ui/SheetFile.tsx";
import { useTable } from "../../../ui/table.ts";

/** One who lives here is saved as they are now. */
export function SaveResident(): JSX.Element | null {
  const { view } = useTable<View>();
  const people = [...view.residents, ...yetToMoveIn(view)];
  const [chosen, choose] = useState<string>();
  const person = people.find(({ id }) => id === chosen) ?? people[0];
  if (!person) return null;
  return (
    <div class="row tight">
      <select aria-label="Resident to save" value={person.id} onChange={(event) => choose(event.currentTarget.value)}>
        {people.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <SaveSheet sheet={{ kind: residentSheet.kind, data: sheetOf(person) }} />
    </div>
  );
}
