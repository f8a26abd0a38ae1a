import type { JSX } from "preact";
import { errorsIn } from "../../../../engine/sheets.ts";
import { RESIDENT_FIELDS, writeResident } from "../../../../games/sad-place/actions/household.ts";
import { residentSheet } from "../../../../games/sad-place/sheets/resident.ts";
import type { ResidentSheet } from "../../../../games/sad-place/sheets/schema.ts";
import { Builder } from "../../../ui/builder/Builder.tsx";
import { SheetFields } from "../../../ui/builder/SheetFields.tsx";
import type { Draft } from "../../../ui/draft.ts";

export function ResidentBuilder({ draft, onDone }: { draft: Draft<ResidentSheet>; onDone(): void }): JSX.Element {
  const sheet = draft.value;
  const { problems } = residentSheet.review(sheet);
  const begun = sheet.name !== "";
  return (
    <Builder
      draft={draft}
      action={writeResident}
      input={sheet}
      label={writeResident.label}
      problems={begun ? problems : errorsIn(problems)}
      eager={begun}
      onDone={onDone}
    >
      <p class="muted">{writeResident.hint}</p>
      <SheetFields fields={RESIDENT_FIELDS} value={sheet} onChange={draft.change} />
    </Builder>
  );
}
