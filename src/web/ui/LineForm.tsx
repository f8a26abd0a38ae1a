import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useTask } from "./task.tsx";
import { useId } from "./use-id.ts";

interface Props {
  label: string;
  button: string;
  initial?: string;
  inputMode?: "url" | "numeric";
  /** A failure is shown, with the line kept. */
  onSubmit(typed: string): Promise<unknown>;
}

/** One line that is pasted and sent, such as an address. It is no draft, since it may be a secret. */
export function LineForm({ label, button, initial = "", inputMode, onSubmit }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const task = useTask();
  const id = useId();
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(() => onSubmit(typed ?? initial).then(() => setTyped(undefined)));
  };
  return (
    <form class="stack tight" onSubmit={submit}>
      <label class="caption" for={id}>
        {label}
      </label>
      <input
        id={id}
        value={typed ?? initial}
        inputMode={inputMode}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {task.problem}
      <button type="submit" class="button" aria-disabled={task.busy}>
        {button}
      </button>
    </form>
  );
}
