import type { ComponentChildren, JSX } from "preact";
import { LONGEST_NAME } from "../../../../engine/kit/lengths.ts";
import { SheetFields } from "../../../ui/builder/SheetFields.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { textOf } from "./controls.tsx";

interface Props {
  label: string;
  /** Names where the half-typed name is kept. */
  draft: string;
  onAdd(name: string): void;
  children?: ComponentChildren;
}

/** A box that adds a name to a list. */
export function Adder({ label, draft, onAdd, children }: Props): JSX.Element {
  const { value, change } = useDraft(draft, { name: "" });
  const name = value.name.trim();
  const add = (): void => {
    if (!name || name.length > LONGEST_NAME) return;
    onAdd(name);
    change({ name: "" });
  };
  // It is inside the builder's form, which Enter would send.
  const addOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    add();
  };
  return (
    <fieldset class="stack tight" onKeyDown={addOnEnter}>
      <div class="nb-adder">
        <SheetFields fields={{ name: textOf(label, LONGEST_NAME) }} value={value} onChange={change} />
        <button type="button" class="button" aria-label={`Add: ${label}`} onClick={add}>
          Add
        </button>
      </div>
      {name && children}
    </fieldset>
  );
}
