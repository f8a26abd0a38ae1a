import type { ComponentChildren, JSX, Ref } from "preact";
import { type Action, acceptInput, type OfferContext, whyBlocked } from "../../../../engine/action.ts";
import { error, errorsIn, type Problem } from "../../../../engine/sheets.ts";
import { plural } from "../../../../engine/words.ts";
import type { State } from "../../../../games/new-busters/state/schema.ts";
import type { View } from "../../../../games/new-busters/view/view.ts";
import { Refusal } from "../../../../refusal.ts";
import { DraftForm, type Saving } from "../../../ui/builder/DraftForm.tsx";
import { Problems } from "../../../ui/Problems.tsx";
import { useTable } from "../../../ui/table.ts";
import "./builder.css";

interface Props<T, I> extends Saving<T, State, View, I> {
  input: I;
  label: string;
  problems: readonly Problem[];
  /** Chips that show how the budgets stand. */
  tally?: ComponentChildren;
  /** The button goes on to another step, which errors do not bar. */
  onNext?(): void;
  formRef?: Ref<HTMLFormElement>;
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

/** A builder that shows at its foot how the sheet stands: its budgets, and whether it is legal. */
export function JudgedBuilder<T, I>({ label, problems: known, tally, onNext, ...form }: Props<T, I>): JSX.Element {
  const { draft, action, input } = form;
  const { seen } = useTable<View>();
  // Once a save has landed, the table would refuse it a second time.
  const judged = draft.sending || errorsIn(known).length > 0;
  const refusal = judged ? undefined : whyRefused(action, seen, input);
  const problems = refusal ? [error("", refusal), ...known] : known;
  const errors = errorsIn(problems);
  const notes = problems.length - errors.length;
  const maySend = (): boolean => {
    onNext?.();
    return !onNext && errors.length === 0;
  };
  const foot = (
    <>
      <div class="row tight" role="status">
        {tally}
      </div>
      <div class="nb-adder nb-verdict">
        <details class="more grow">
          <summary class={errors.length > 0 ? "problem" : undefined}>
            {errors[0]
              ? `${errors[0].message}${errors.length > 1 ? ` (${errors.length - 1} more)` : ""}`
              : `Legal${notes > 0 ? `, with ${plural(notes, "note")}` : ""}`}
          </summary>
          <Problems problems={problems} />
        </details>
        <button type="submit" class="button primary" aria-disabled={!onNext && (errors.length > 0 || draft.sending)}>
          {label}
        </button>
      </div>
    </>
  );
  return <DraftForm {...form} class="nb-builder" foot={foot} maySend={maySend} />;
}
