import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../../../../engine/action.ts";
import type { Field } from "../../../../engine/fields.ts";
import { readField } from "../../../../engine/forms.ts";
import { error, firstError, type Problem, type SheetKind } from "../../../../engine/sheets.ts";
import type { State } from "../../../../games/kitbash/state/schema.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { Refusal } from "../../../../refusal.ts";
import { DraftNotice } from "../../../ui/DraftNotice.tsx";
import type { Draft } from "../../../ui/draft.ts";
import { Problems } from "../../../ui/Problems.tsx";
import { LoadSheet } from "../../../ui/SheetFile.tsx";
import { actCommand } from "../../../ui/table.ts";
import { useTask } from "../../../ui/task.tsx";

interface Props<T, I> {
  draft: Draft<T>;
  kind: SheetKind<T>;
  action: Action<State, View, I>;
  label: string;
  /** What the sheet's own review cannot know. */
  problems: Problem[];
  onDone(): void;
  children: ComponentChildren;
}

/** Says in the form's own words what does not fit, since a field may be folded out of sight. */
export function misfits<T>(fields: Partial<Record<keyof T, Field>>, values: T): Problem[] {
  return (Object.entries(fields) as [keyof T & string, Field][]).flatMap(([key, field]) => {
    const problem = values[key] && readField(field, values[key]).problem;
    return problem ? [error(key, `${field.label}: ${problem}`)] : [];
  });
}

/** The frame of a builder: its draft, its fields, what is still wrong with them, and the button that saves. */
export function BuilderForm<T extends { name: string }, I extends { sheet: T }>(props: Props<T, I>): JSX.Element {
  const { draft, kind, action, label, onDone, children } = props;
  const task = useTask();
  const sheet = draft.value;
  const problems = [...props.problems, ...kind.review(sheet).problems];
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(async () => {
      if (!sheet.name.trim()) throw new Refusal("It needs a name.");
      const unfit = !kind.schema.safeParse(sheet).success && firstError(problems);
      if (unfit) throw new Refusal(unfit);
      await draft.send(actCommand(action, { sheet } as Partial<I>));
      onDone();
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <DraftNotice draft={draft} />
      {children}
      <Problems problems={problems} />
      {task.problem}
      <div class="row between">
        <LoadSheet kind={kind} onLoad={draft.replace} mendable />
        <button type="submit" class="button primary">
          {label}
        </button>
      </div>
    </form>
  );
}
