import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { errorsIn, type Problem, warningsIn } from "../../../engine/sheets.ts";
import { Problems } from "../Problems.tsx";
import { DraftForm, type Saving } from "./DraftForm.tsx";

interface Props<T, S, V, I> extends Saving<T, S, V, I> {
  /** On the button that saves. */
  label: string;
  problems?: readonly Problem[];
  /** Errors are shown as they arise, and not only once saving has been tried. */
  eager?: boolean;
  /** Errors do not keep it from being sent, as when the GM may bend the rules. */
  lenient?: boolean;
}

/** The frame of a builder: its fields, what is still wrong with them, and the button that saves. */
export function Builder<T, S, V, I>(props: Props<T, S, V, I>): JSX.Element {
  const { label, problems = [], eager, lenient, children, ...saving } = props;
  const { sending } = saving.draft;
  const [stoppedBy, setStoppedBy] = useState<string>();
  // Once a save has landed, the sheet clashes with itself at the table.
  const errors = sending ? [] : errorsIn(problems);
  const stopped = errors.some(({ message }) => message === stoppedBy);
  const listed = eager || stoppedBy ? errors.slice(0, 2).filter(({ message }) => message !== stoppedBy) : [];
  const maySend = (): boolean => {
    const first = lenient ? undefined : errors[0];
    setStoppedBy(first?.message);
    return !first;
  };
  const foot = (
    <>
      {stopped && (
        <p class="problem" role="alert">
          {stoppedBy}
        </p>
      )}
      <div role="status">
        <Problems problems={listed} />
      </div>
      <button type="submit" class="button primary" aria-disabled={sending}>
        {label}
      </button>
    </>
  );
  return (
    <DraftForm {...saving} foot={foot} maySend={maySend}>
      {children}
      <Problems problems={warningsIn(problems)} />
    </DraftForm>
  );
}
