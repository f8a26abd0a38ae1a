import type { JSX } from "preact";
import type { Field } from "../../../../engine/fields.ts";
import { readField } from "../../../../engine/forms.ts";
import { error, type Problem, type SheetKind } from "../../../../engine/sheets.ts";
import type { State } from "../../../../games/kitbash/state/schema.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { Builder } from "../../../ui/builder/Builder.tsx";
import type { Saving } from "../../../ui/builder/DraftForm.tsx";
import type { FieldsOf } from "../../../ui/builder/SheetFields.tsx";
import { LoadSheet } from "../../../ui/SheetFile.tsx";
import { useTable } from "../../../ui/table.ts";

interface Props<T, I> extends Omit<Saving<T, State, View, I>, "input"> {
  kind: SheetKind<T>;
  label: string;
  /** What the sheet's own review cannot know. */
  problems: Problem[];
}

/** Says in the form's own words what does not fit, since a field may be folded out of sight. */
export function misfits<T>(fields: FieldsOf<T>, values: T): Problem[] {
  return (Object.entries(fields) as [keyof T & string, Field][]).flatMap(([key, field]) => {
    const problem = values[key] && readField(field, values[key]).problem;
    return problem ? [error(key, `${field.label}: ${problem}`)] : [];
  });
}

/** A builder whose draft is the sheet itself. The GM may save one that breaks the rules. */
export function SheetBuilder<T extends { name: string }, I extends { sheet: T }>(props: Props<T, I>): JSX.Element {
  const { kind, problems, children, ...builder } = props;
  const { isGm } = useTable();
  const sheet = builder.draft.value;
  const named = sheet.name.trim() !== "";
  return (
    <Builder
      {...builder}
      input={{ sheet } as Partial<I>}
      problems={[...(named ? [] : [error("name", "It needs a name.")]), ...problems, ...kind.review(sheet).problems]}
      eager={named}
      lenient={isGm && named && kind.schema.safeParse(sheet).success}
    >
      <div class="row">
        <LoadSheet kind={kind} onLoad={builder.draft.replace} mendable />
      </div>
      {children}
    </Builder>
  );
}
