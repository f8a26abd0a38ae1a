import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { whyBlocked } from "../../../../engine/action.ts";
import { RESIDENT_FIELDS, writeResident } from "../../../../games/sad-place/actions/household.ts";
import { type ResidentSheet, residentSheet } from "../../../../games/sad-place/sheets.ts";
import type { View } from "../../../../games/sad-place/view.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { DraftNotice } from "../../../ui/DraftNotice.tsx";
import { type Draft, useDraft } from "../../../ui/draft.ts";
import { Control } from "../../../ui/Fields.tsx";
import { Problems } from "../../../ui/Problems.tsx";
import { LoadSheet } from "../../../ui/SheetFile.tsx";
import { actCommand, useTable } from "../../../ui/table.ts";
import { useTask } from "../../../ui/task.tsx";

const BLANK = residentSheet.schema.parse({});
const KEYS = Object.keys(RESIDENT_FIELDS) as (keyof ResidentSheet)[];

/** The GM's two ways to add to the cast. Both open one builder. */
export function NewResident(): JSX.Element {
  const { seen } = useTable<View>();
  const draft = useDraft("resident", BLANK);
  const [open, setOpen] = useState(false);
  const blocked = whyBlocked(writeResident, seen);
  if (blocked) return <p class="muted">{blocked}</p>;
  const close = (): void => setOpen(false);
  const load = (sheet: ResidentSheet): void => {
    draft.replace(sheet);
    setOpen(true);
  };
  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        {writeResident.label}
      </button>
      <LoadSheet kind={residentSheet} mendable onLoad={load} />
      {open && (
        <Dialog title={writeResident.label} onClose={close}>
          <Builder draft={draft} onDone={close} />
        </Dialog>
      )}
    </>
  );
}

function Builder({ draft, onDone }: { draft: Draft<ResidentSheet>; onDone(): void }): JSX.Element {
  const task = useTask();
  const sheet = draft.value;
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(() => draft.send(actCommand(writeResident, sheet)).then(onDone));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <DraftNotice draft={draft} />
      <p class="muted">{writeResident.hint}</p>
      {KEYS.map((key) => (
        <Control
          key={key}
          field={RESIDENT_FIELDS[key]}
          value={sheet[key]}
          onChange={(value) => draft.set({ ...sheet, [key]: value })}
        />
      ))}
      {sheet.name && <Problems problems={residentSheet.review(sheet).problems} />}
      {task.problem}
      <button type="submit" class="button primary">
        {writeResident.label}
      </button>
    </form>
  );
}
