import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Path } from "../../engine/changes.ts";
import { initialValue } from "../../engine/forms.ts";
import { isObject } from "../../engine/json.ts";
import { capitalised, spaced } from "../../engine/words.ts";
import { Confirm } from "./Dialog.tsx";
import { DraftNotice } from "./DraftNotice.tsx";
import { useDraft } from "./draft.ts";
import { Control } from "./Fields.tsx";
import { fieldAt } from "./schema-field.ts";
import { useTable } from "./table.ts";
import { useWhole } from "./whole.tsx";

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
  const [asking, setAsking] = useState(false);
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.label}</summary>
      {open && <ValueEditor {...props} />}
      {open && removable && (
        <button type="button" class="button small danger" onClick={() => setAsking(true)}>
          Remove {props.label}
        </button>
      )}
      {asking && (
        <Confirm
          title={`Remove ${props.label}?`}
          yes="Yes, remove it"
          // In a list with no ids, a second removal would take the next item.
          onYes={() => table.busy || table.attempt({ type: "override", path: [...props.path] })}
          onClose={() => setAsking(false)}
        >
          All that is written there goes too. Undo can bring it back, but only for a while.
        </Confirm>
      )}
    </details>
  );
}

function Leaf({ path, label, value, onDone }: Props): JSX.Element | null {
  const { schema } = useWhole();
  const draft = useDraft(`override:${JSON.stringify(path)}`, { text: typeof value === "string" ? value : "" });
  const [chosen, choose] = useState<unknown>();
  const [refusal, setRefusal] = useState<string>();
  const field = fieldAt(schema, path, label, value);
  if (!field) return null;
  const edited = field.type === "text" ? draft.value.text : chosen;
  const edit = (next: unknown): void => (field.type === "text" ? draft.set({ text: String(next) }) : choose(next));
  const changed = edited !== undefined && edited !== (value ?? "");
  const save = (event: Event): void => {
    event.preventDefault();
    if (!changed) return;
    const saved = (): void => {
      choose(undefined);
      setRefusal(undefined);
      onDone?.();
    };
    draft
      .send({ type: "override", path: [...path], value: edited })
      .then(saved, (error: Error) => setRefusal(error.message));
  };
  return (
    <form class="stack" onSubmit={save}>
      <DraftNotice draft={draft} />
      <Control field={field} value={edited ?? value ?? initialValue(field)} onChange={edit} />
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
