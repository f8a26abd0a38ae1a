import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Path } from "../../engine/changes.ts";
import { initialValue } from "../../engine/forms.ts";
import { isObject } from "../../engine/json.ts";
import { capitalised, spaced } from "../../engine/words.ts";
import { Control } from "./Fields.tsx";
import { fieldAt } from "./schema-field.ts";
import { useTable } from "./table.ts";

interface Props {
  path: Path;
  label: string;
  value: unknown;
  onDone?(): void;
}

export function ValueEditor(props: Props): JSX.Element | null {
  const { path, value } = props;
  if (typeof value !== "object" || value === null) return <Leaf {...props} />;
  const parts = Object.entries(value).filter(([key, part]) => key !== "id" && part !== undefined);
  return (
    <div class="stack tight">
      {parts.map(([key, part]) => {
        const inList = Array.isArray(value);
        const name = inList && isObject(part) && typeof part.id === "string" ? part.id : key;
        const title = isObject(part) ? (part.name ?? part.label) : undefined;
        const label = inList
          ? (typeof title === "string" && title) || `No. ${Number(key) + 1}`
          : capitalised(spaced(key));
        const inner = { path: [...path, name], label, value: part };
        return typeof part === "object" && part !== null ? (
          <Branch key={name} {...inner} removable={inList} />
        ) : (
          <Leaf key={name} {...inner} />
        );
      })}
      {parts.length === 0 && <p class="muted">Nothing here.</p>}
    </div>
  );
}

function Branch({ removable, ...props }: Props & { removable: boolean }): JSX.Element {
  const table = useTable();
  const [open, setOpen] = useState(false);
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.label}</summary>
      {open && <ValueEditor {...props} />}
      {open && removable && (
        <button
          type="button"
          class="button small danger"
          // In a list with no ids, a second tap would remove the next item.
          onClick={() => table.busy || table.attempt({ type: "override", path: [...props.path] })}
        >
          Remove {props.label}
        </button>
      )}
    </details>
  );
}

function Leaf({ path, label, value, onDone }: Props): JSX.Element | null {
  const { ui, send } = useTable();
  const [edited, setEdited] = useState<unknown>();
  const [refusal, setRefusal] = useState<string>();
  const field = fieldAt(ui.rules.schema, path, label, value);
  if (!field) return null;
  const changed = edited !== undefined && edited !== value;
  const save = (event: Event): void => {
    event.preventDefault();
    if (!changed) return;
    const saved = (): void => {
      setEdited(undefined);
      setRefusal(undefined);
      onDone?.();
    };
    send({ type: "override", path: [...path], value: edited }).then(saved, (error: Error) => setRefusal(error.message));
  };
  return (
    <form class="stack" onSubmit={save}>
      <Control field={field} value={edited ?? value ?? initialValue(field)} onChange={setEdited} />
      {refusal && (
        <p class="problem" role="alert">
          {refusal}
        </p>
      )}
      {(changed || onDone) && (
        <button type="submit" class="button primary" aria-disabled={!changed}>
          Save
        </button>
      )}
    </form>
  );
}
