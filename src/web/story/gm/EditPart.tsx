import type { JSX } from "preact";
import { mayRename, type Rewording } from "../../../adventure/actions/rewording.ts";
import type { AnyPart } from "../../../adventure/book.ts";
import { LIMITS, SINGULAR } from "../../../adventure/format.ts";
import { textOf } from "../../../adventure/running/cues.ts";
import { nameField, proseField, textField } from "../../../engine/kit/fields.ts";
import { keysOf } from "../../../engine/records.ts";
import { Refusal } from "../../../refusal.ts";
import { DraftNotice } from "../../ui/DraftNotice.tsx";
import { useDraft } from "../../ui/draft.ts";
import { Fields } from "../../ui/Fields.tsx";
import { Opener } from "../../ui/Opener.tsx";
import { actCommand } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import { useScript } from "./use-script.ts";

const VARIANTS = "It has several wordings. What you type here replaces them all.";

function RewordingForm({ named, onDone }: { named: AnyPart; onDone(): void }): JSX.Element {
  const { table, dialect, actions } = useScript();
  const { kind, part } = named;
  const text = textOf(named) ?? "";
  const current = { name: part.name, text: typeof text === "string" ? text : "", notes: part.notes ?? "" };
  const draft = useDraft(`edit-part:${table.view.casebook.length}:${part.id}`, current);
  const task = useTask();
  const fields = {
    name: nameField("Name"),
    text: proseField(kind === "people" ? "What they say" : "Text", {
      hint: typeof text === "string" ? undefined : VARIANTS,
    }),
    notes: textField("Your notes", LIMITS.notes, { long: true }),
  };
  const keys = keysOf(fields).filter((key) => key !== "name" || mayRename(dialect, kind));
  const save = async (): Promise<void> => {
    if (!draft.value.name.trim()) throw new Refusal("Give it a name.");
    const changed = keys.filter((key) => draft.value[key] !== current[key]);
    const changes: Rewording = Object.fromEntries(changed.map((key) => [key, draft.value[key]]));
    if (changed.length > 0) await draft.send(actCommand(actions.editPart, { part: part.id, changes }));
    onDone();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(save);
  };
  const filled = keys.map((key) => ({ key, field: fields[key], value: draft.value[key] }));
  return (
    <form class="stack" onSubmit={submit}>
      <DraftNotice draft={draft} />
      <p class="muted">The players get only what they know of already. The adventure on your shelf stays as it is.</p>
      <Fields form={{ filled, set: (key, value) => draft.change({ [key]: value }) }} />
      <div class="offer-foot">
        {task.problem}
        <button type="submit" class="button primary" aria-disabled={task.busy}>
          Save the {SINGULAR[kind]}
        </button>
      </div>
    </form>
  );
}

/** A button to change a part's name, text and notes in the middle of play. */
export function EditPart({ named }: { named: AnyPart }): JSX.Element {
  return (
    <Opener label="Reword" title={`Reword ${named.part.name}`}>
      {(close) => <RewordingForm named={named} onDone={close} />}
    </Opener>
  );
}
