import type { ComponentChildren, JSX } from "preact";
import { Refusal } from "../../../dice/refusal.ts";
import type { Review } from "../../../engine/sheets.ts";
import { Problems } from "../../ui/Problems.tsx";
import { useTask } from "../../ui/task.tsx";

interface Props {
  name: string;
  review: Review;
  label: string;
  onSave(): Promise<void>;
  /** Beside the button that saves. */
  extra: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of a builder: its fields, what is still wrong with them, and the button that saves. */
export function BuilderForm({ name, review, label, onSave, extra, children }: Props): JSX.Element {
  const task = useTask();
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(async () => {
      if (!name.trim()) throw new Refusal("It needs a name.");
      await onSave();
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <Problems problems={review.problems} />
      {task.problem}
      <div class="row between">
        {extra}
        <button type="submit" class="button primary">
          {label}
        </button>
      </div>
    </form>
  );
}
