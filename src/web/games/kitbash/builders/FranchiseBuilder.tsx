import type { JSX } from "preact";
import { numberField, textField } from "../../../../engine/kit/fields.ts";
import { warning } from "../../../../engine/sheets.ts";
import { capitalised, dollars } from "../../../../engine/words.ts";
import { foundFranchise } from "../../../../games/kitbash/actions/crew/franchise.ts";
import { FUNDS } from "../../../../games/kitbash/catalogue/terms.ts";
import { franchiseToEdit } from "../../../../games/kitbash/sheets/franchise.ts";
import { franchiseKind } from "../../../../games/kitbash/sheets/kinds.ts";
import type { FranchiseSheet } from "../../../../games/kitbash/sheets/schemas.ts";
import { MOST } from "../../../../games/kitbash/state/bounds.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { type FieldsOf, SheetFields } from "../../../ui/builder/SheetFields.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { useTable } from "../../../ui/table.ts";
import { misfits, SheetBuilder } from "./SheetBuilder.tsx";

const FIELDS: FieldsOf<FranchiseSheet> = {
  name: textField("Name", MOST.name, { required: true }),
  ...Object.fromEntries(FUNDS.map((fund) => [fund, numberField(capitalised(fund), 0, MOST.fund)])),
};

export function FranchiseBuilder({ onDone }: { onDone(): void }): JSX.Element {
  const { franchise } = useTable<View>().view;
  const draft = useDraft("franchise", franchiseToEdit(franchise));
  const sheet = draft.value;
  const cash = sheet.now?.cash ?? franchise.cash;
  const replaced = `The file's ${dollars(cash)} will replace the ${dollars(franchise.cash)} in the cash box.`;
  return (
    <SheetBuilder
      draft={draft}
      kind={franchiseKind}
      action={foundFranchise}
      label="Open for business"
      problems={[...misfits(FIELDS, sheet), ...(cash === franchise.cash ? [] : [warning("now.cash", replaced)])]}
      onDone={onDone}
    >
      <SheetFields fields={FIELDS} value={sheet} onChange={draft.change} />
    </SheetBuilder>
  );
}
