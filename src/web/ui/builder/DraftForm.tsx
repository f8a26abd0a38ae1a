import type { ComponentChildren, JSX, Ref } from "preact";
import { useState } from "preact/hooks";
import type { Action } from "../../../engine/action.ts";
import { Confirm } from "../Dialog.tsx";
import { DraftNotice } from "../DraftNotice.tsx";
import type { Draft } from "../draft.ts";
import { actCommand, useTable } from "../table.ts";
import { useTask } from "../task.tsx";

/** A draft, and the action that saves it. */
export interface Saving<T, S, V, I> {
  draft: Draft<T>;
  action: Action<S, V, I>;
  input: Partial<I>;
  onDone(): void;
  children: ComponentChildren;
}

interface Props<T, S, V, I> extends Saving<T, S, V, I> {
  /** It stays in sight, and holds the submit button. */
  foot: ComponentChildren;
  /** Asked on submitting. Nothing is sent unless it says so. */
  maySend?(): boolean;
  class?: string;
  formRef?: Ref<HTMLFormElement>;
}

/** The form around a draft: its notice, the action's warning, and any refusal. Most boards want `Builder`. */
export function DraftForm<T, S, V, I>(props: Props<T, S, V, I>): JSX.Element {
  const { draft, action, input, onDone, foot, maySend = () => true, formRef, children } = props;
  const { seen } = useTable<V>();
  const task = useTask();
  const [warned, setWarned] = useState<string>();
  // The draft takes in others' changes while the warning is open, so both are read afresh.
  const warning = (): string | undefined => action.confirm?.(seen, input as I);
  const send = (): unknown => task.run(() => draft.send(actCommand(action, input)).then(onDone));
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!maySend() || draft.sending) return;
    const text = warning();
    if (text) setWarned(text);
    else send();
  };
  return (
    <>
      <form class={`stack ${props.class ?? ""}`} ref={formRef} tabIndex={-1} onSubmit={submit}>
        <DraftNotice draft={draft} />
        {children}
        <div class="offer-foot">
          {task.problem}
          {foot}
        </div>
      </form>
      {warned && (
        <Confirm title="Are you sure?" yes="Yes, do it" onYes={send} onClose={() => setWarned(undefined)}>
          {warning() ?? warned}
        </Confirm>
      )}
    </>
  );
}
