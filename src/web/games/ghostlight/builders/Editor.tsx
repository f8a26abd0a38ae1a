import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Action } from "../../../../engine/action.ts";
import { errorsIn, type Problem, type SheetKind, warningsIn } from "../../../../engine/sheets.ts";
import type { State } from "../../../../games/ghostlight/state/state.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { Confirm } from "../../../ui/Dialog.tsx";
import { DraftNotice } from "../../../ui/DraftNotice.tsx";
import type { Draft } from "../../../ui/draft.ts";
import { Problems } from "../../../ui/Problems.tsx";
import { LoadSheet, SaveSheet } from "../../../ui/SheetFile.tsx";
import { actCommand, useTable } from "../../../ui/table.ts";
import { useTask } from "../../../ui/task.tsx";

/** Takes something out of a draft. If it held typing, the draft as it was can be brought back. */
export function dropFrom<T>(draft: Draft<T>, rest: T, typed: boolean): void {
  if (typed) draft.replace(rest);
  draft.set(rest);
}

interface Props<T, I> {
  draft: Draft<T>;
  action: Action<State, View, I>;
  input: I;
  problems?: Problem[];
  /** Errors are shown as they arise, and not only once it has been tried. */
  eager?: boolean;
  label: string;
  onDone(): void;
  children: ComponentChildren;
}

/** The form around a draft, which sends it as an action's input. */
export function Editor<T, I>(props: Props<T, I>): JSX.Element {
  const { draft, action, input, problems = [], eager, label, onDone, children } = props;
  const { seen } = useTable<View>();
  const [tried, setTried] = useState(false);
  const [warning, setWarning] = useState<string>();
  const task = useTask();
  const errors = errorsIn(problems);
  const send = (): unknown => task.run(() => draft.send(actCommand(action, input)).then(onDone));
  const submit = (event: Event): void => {
    event.preventDefault();
    setTried(true);
    if (errors.length > 0 || draft.sending) return;
    const asked = action.confirm?.(seen, input);
    if (asked) setWarning(asked);
    else send();
  };
  return (
    <>
      <form class="stack" onSubmit={submit}>
        <DraftNotice draft={draft} />
        {children}
        <Problems problems={warningsIn(problems)} />
        <div class="offer-foot">
          <div role="status">{(tried || eager) && !draft.sending && <Problems problems={errors.slice(0, 2)} />}</div>
          {task.problem}
          <button type="submit" class="button primary" aria-disabled={draft.sending}>
            {label}
          </button>
        </div>
      </form>
      {warning && (
        <Confirm title="Are you sure?" yes="Yes, do it" onYes={send} onClose={() => setWarning(undefined)}>
          {warning}
        </Confirm>
      )}
    </>
  );
}

interface FilesProps<T, S> {
  kind: SheetKind<S>;
  sheet: S;
  draft: Draft<T>;
  draftOf(sheet: S): T;
}

export function Files<T, S>({ kind, sheet, draft, draftOf }: FilesProps<T, S>): JSX.Element {
  return (
    <div class="row tight">
      <LoadSheet kind={kind} mendable onLoad={(loaded) => draft.replace(draftOf(loaded))} />
      <SaveSheet sheet={{ kind: kind.kind, data: sheet }} />
      <button type="button" class="button small quiet" onClick={() => draft.replace()}>
        Start again
      </button>
    </div>
  );
}
