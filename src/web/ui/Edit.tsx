import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Path } from "../../engine/changes.ts";
import { Dialog } from "./Dialog.tsx";
import { useTable } from "./table.ts";
import { lazyWithWhole } from "./whole.tsx";

/** A value of any shape, opened out for the GM to change part by part: for a table of data. */
export const EditValues = lazyWithWhole(async () => (await import("./ValueEditor.tsx")).ValueEditor);

interface Props {
  /** In the game's state. Items of a list are named by their ids. */
  path: Path;
  /** Names the value in full, as in "Edith's Joy". */
  label: string;
  value: unknown;
  /** How it is shown, when not as itself. */
  children?: ComponentChildren;
}

/** A value that the GM can override in place, once they switch editing on. The state's schema gives its bounds. */
export function Edit({ path, label, value, children = String(value ?? "") }: Props): JSX.Element {
  const { editing } = useTable();
  const [open, setOpen] = useState(false);
  if (!editing) return <>{children}</>;
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class="editable" title={`Change ${label}`} onClick={() => setOpen(true)}>
        <span class="sr-only">Change {label}: </span>
        {children || "…"}
      </button>
      {open && (
        <Dialog title="Override" onClose={close}>
          <EditValues path={path} label={label} value={value} onDone={close} />
        </Dialog>
      )}
    </>
  );
}

/** Makes the `Edit`s for the parts of one thing, such as a character. `shown` is for a part that is not shown as stored. */
export function editsOf<T>(path: Path, thing: T, owner: string) {
  return (key: keyof T & string, label: string = key, shown?: string | number): JSX.Element => (
    <Edit path={[...path, key]} label={`${owner}'s ${label}`} value={thing[key]}>
      {shown?.toString()}
    </Edit>
  );
}

/** Opens all of something, for the parts that the board does not show. It is there only while the GM is editing. */
export function EditWhole({ children = "Everything else", ...whole }: Props): JSX.Element | null {
  return useTable().editing ? <Edit {...whole}>{children}</Edit> : null;
}
