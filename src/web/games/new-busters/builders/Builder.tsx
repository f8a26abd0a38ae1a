import type { ComponentChildren, JSX, Ref } from "preact";
import { useState } from "preact/hooks";
import { type Action, acceptInput, type OfferContext, whyBlocked } from "../../../../engine/action.ts";
import { error, errorsIn, type Problem } from "../../../../engine/sheets.ts";
import { plural } from "../../../../engine/words.ts";
import type { State, View } from "../../../../games/new-busters/state/schema.ts";
import { Refusal } from "../../../../refusal.ts";
import { Confirm } from "../../../ui/Dialog.tsx";
import { DraftNotice } from "../../../ui/DraftNotice.tsx";
import type { Draft } from "../../../ui/draft.ts";
import { Problems } from "../../../ui/Problems.tsx";
import { actCommand, useTable } from "../../../ui/table.ts";
import { useTask } from "../../../ui/task.tsx";
import "./builder.css";

interface Props<T, I> {
  draft: Draft<T>;
  /** What saving sends. */
  action: Action<State, View, I>;
  input: I;
  label: string;
  problems: readonly Problem[];
  /** Chips that show how the budgets stand. */
  tally?: ComponentChildren;
  /** The button goes on to another step, which errors do not bar. */
  onNext?(): void;
  onSaved(): void;
  formRef?: Ref<HTMLFormElement>;
  children: ComponentChildren;
}

/** What the table would say to this, were it sent. */
function whyRefused<I>(action: Action<State, View, I>, seen: OfferContext<View>, input: I): string | undefined {
  const blocked = whyBlocked(action, seen);
  if (blocked) return blocked;
  try {
    acceptInput(action, seen, input);
    return undefined;
  } catch (refusal) {
    if (refusal instanceof Refusal) return refusal.message;
    throw refusal;
  }
}

/** The form around an editor: what has become of its draft, how the sheet stands, and the way to save it. */
export function Builder<T, I>(props: Props<T, I>): JSX.Element {
  const { draft, action, input, label, tally, onNext, onSaved, formRef, children } = props;
  const { seen } = useTable<View>();
  const task = useTask();
  const [warned, setWarned] = useState<{ text: string; input: I }>();
  // Once a save has landed, the table would refuse it a second time.
  const judged = draft.sending || errorsIn(props.problems).length > 0;
  const refusal = judged ? undefined : whyRefused(action, seen, input);
  const problems = refusal ? [error("", refusal), ...props.problems] : props.problems;
  const errors = errorsIn(problems);
  const barred = !onNext && (errors.length > 0 || draft.sending);
  const notes = problems.length - errors.length;
  const save = (sent: I): Promise<void> => task.run(() => draft.send(actCommand(action, sent)).then(onSaved));
  const submit = (event: Event): void => {
    event.preventDefault();
    if (barred) return;
    const text = onNext ? undefined : action.confirm?.(seen, input);
    if (onNext) onNext();
    else if (text) setWarned({ text, input });
    else save(input);
  };
  return (
    <>
      <form class="stack nb-builder" ref={formRef} tabIndex={-1} onSubmit={submit}>
        <DraftNotice draft={draft} />
        {children}
        <div class="offer-foot nb-verdict">
          <div class="row tight" role="status">
            {tally}
          </div>
          {task.problem}
          <div class="nb-adder">
            <details class="more grow">
              <summary class={errors.length > 0 ? "problem" : undefined}>
                {errors[0]
                  ? `${errors[0].message}${errors.length > 1 ? ` (${errors.length - 1} more)` : ""}`
                  : `Legal${notes > 0 ? `, with ${plural(notes, "note")}` : ""}`}
              </summary>
              <Problems problems={problems} />
            </details>
            <button type="submit" class="button primary" aria-disabled={barred}>
              {label}
            </button>
          </div>
        </div>
      </form>
      {warned && (
        <Confirm
          title={action.label}
          yes="Yes, do it"
          onYes={() => save(warned.input)}
          onClose={() => setWarned(undefined)}
        >
          {warned.text}
        </Confirm>
      )}
    </>
  );
}
