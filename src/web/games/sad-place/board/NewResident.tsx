import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { whyBlocked } from "../../../../engine/action.ts";
import { writeResident } from "../../../../games/sad-place/actions/household.ts";
import { residentSheet } from "../../../../games/sad-place/sheets/resident.ts";
import type { ResidentSheet } from "../../../../games/sad-place/sheets/schema.ts";
import type { View } from "../../../../games/sad-place/view/view.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { lazy } from "../../../ui/loading.tsx";
import { LoadSheet } from "../../../ui/SheetFile.tsx";
import { SmallButton } from "../../../ui/SmallButton.tsx";
import { useTable } from "../../../ui/table.ts";

const ResidentBuilder = lazy(async () => (await import("../builders/ResidentBuilder.tsx")).ResidentBuilder);
const BLANK = residentSheet.schema.parse({});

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
      <SmallButton onClick={() => setOpen(true)}>{writeResident.label}</SmallButton>
      <LoadSheet kind={residentSheet} mendable onLoad={load} />
      {open && (
        <Dialog title={writeResident.label} onClose={close}>
          <ResidentBuilder draft={draft} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
