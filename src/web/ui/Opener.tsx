import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Action, whyBlocked } from "../../engine/action.ts";
import { Dialog } from "./Dialog.tsx";
import { useTable } from "./table.ts";

interface Props<S, V> {
  label: string;
  /** The dialog's, where it is not the label. */
  title?: string;
  /** In place of `small`. */
  class?: string;
  wide?: boolean;
  /** What the dialog is for. The button is left out while this seat cannot take it. */
  action?: Action<S, V>;
  children(close: () => void): ComponentChildren;
}

/** A button that opens a dialog, such as a builder. */
export function Opener<S, V>({ label, title = label, wide, action, children, ...look }: Props<S, V>): JSX.Element {
  const { seen, readOnly } = useTable<V>();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      {!readOnly && !(action && whyBlocked(action, seen)) && (
        <button type="button" class={`button ${look.class ?? "small"}`} onClick={() => setOpen(true)}>
          {label}
        </button>
      )}
      {open && (
        <Dialog title={title} wide={wide} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
