import type { JSX } from "preact";
import { warning } from "../../../../engine/sheets.ts";
import { capitalised, dollars } from "../../../../engine/words.ts";
import { foundFranchise } from "../../../../games/kitbash/actions/crew/franchise.ts";
import { FUNDS } from "../../../../games/kitbash/catalogue/terms.ts";
import { franchiseToEdit } from "../../../../games/kitbash/sheets/franchise.ts";
import { franchiseKind } from "../../../../games/kitbash/sheets/kinds.ts";
import { MOST } from "../../../../games/kitbash/state/bounds.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { useDraft } from "../../../ui/draft.ts";
import { Control } from "../../../ui/Fields.tsx";
import { useTable } from "../../../ui/table.ts";
import { BuilderForm, misfits } from "./BuilderForm.tsx";

const NAME = { type: "text", label: "Name", max: MOST.name, required: true } as const;

export function FranchiseBuilder({ onDone }: { onDone(): void }): JSX.Element {
  const { franchise } = useTable<View>().view;
  const draft = useDraft("franchise", franchiseToEdit(franchise));
  const sheet = draft.value;
  const cash = sheet.now?.cash ?? franchise.cash;
  const replaced = `The file's ${dollars(cash)} will replace the ${dollars(franchise.cash)} in the cash box.`;
  return (
    <BuilderForm
      draft={draft}
      kind={franchiseKind}
      action={foundFranchise}
      label="Open for business"
      problems={[
        ...misfits({ name: NAME }, sheet),
        ...(cash === franchise.cash ? [] : [warning("now.cash", replaced)]),
      ]}
      onDone={onDone}
    >
      <Control field={NAME} value={sheet.name} onChange={(name) => draft.set({ ...sheet, name })} />
      {FUNDS.map((fund) => (
        <Control
          key={fund}
          field={{ type: "number", label: capitalised(fund), min: 0, max: MOST.fund }}
          value={sheet[fund]}
          onChange={(dice) => draft.set({ ...sheet, [fund]: dice })}
        />
      ))}
    </BuilderForm>
  );
}
