import type { JSX } from "preact";
import { DESK_LIMITS } from "../../../table/desk/desk.ts";
import type { NoteText } from "../../../table/protocol.ts";
import { TABLE_LIMITS } from "../../../table/room.ts";
import type { Draft } from "../../ui/draft.ts";
import { Toggle } from "../../ui/Toggle.tsx";
import { useTable } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import { isMine, type SeenNote, saveWords } from "./notes.ts";

/** What is being written, kept on the device until it is saved. */
export interface NoteDraft {
  title: string;
  text: string;
  markdown?: boolean;
  /** The note that it changes, as the writer found it. */
  base?: NoteText & { id: string; title: string };
}

interface Props {
  draft: NoteDraft;
  /** The note as it is now. With none, saving makes a new one, so words outlive a note thrown away meanwhile. */
  note: SeenNote | undefined;
  writing: Draft<Partial<NoteDraft>>;
  onDone(madeNew: boolean): void;
}

export function NoteEditor({ draft, note, writing, onDone }: Props): JSX.Element {
  const table = useTable();
  const task = useTask();
  const { base, text, markdown = false } = draft;
  const busy = task.busy || writing.sending;
  const kept = base && note && (note.open || isMine(table, note));
  const save = async (): Promise<void> => {
    const title = draft.title.trim();
    if (title === "") throw new Error("Give the note a title.");
    if (text.length > DESK_LIMITS.noteText) {
      throw new Error(`A note holds ${DESK_LIMITS.noteText} characters, and this has ${text.length}. Split it in two.`);
    }
    const retitled = title === base?.title ? undefined : title;
    if (!kept) await writing.send({ type: "addNote", title, text, markdown });
    else if (text !== base.text || markdown !== (note.markdown ?? false))
      await saveWords(table, writing.send, { note: base.id, text, title: retitled, markdown }, base);
    else if (retitled) await writing.send({ type: "setNote", note: base.id, title });
    else writing.set({});
    onDone(!kept);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!busy) task.run(save);
  };
  const discard = (): void => {
    writing.replace();
    onDone(false);
  };
  return (
    <form class="stack" noValidate onSubmit={submit}>
      <label class="field">
        <span class="caption">Title</span>
        <input
          value={draft.title}
          maxLength={TABLE_LIMITS.title}
          readOnly={busy || (kept && !isMine(table, note))}
          onInput={(event) => writing.set({ ...draft, title: event.currentTarget.value })}
        />
      </label>
      <label class="field">
        <span class="caption">Words</span>
        <textarea
          rows={12}
          readOnly={busy}
          value={text}
          onInput={(event) => writing.set({ ...draft, text: event.currentTarget.value })}
        />
      </label>
      <Toggle checked={markdown} disabled={busy} onChange={(on) => writing.set({ ...draft, markdown: on })}>
        <span>
          Format with Markdown <small class="muted">**bold**, *italic*, # heading, - list</small>
        </span>
      </Toggle>
      <p class="muted" role="status">
        {!base && "It stays private until you show it. You can add a picture next."}
        {base && !kept && "That note is no longer yours to write in. Saving keeps your words in a new one."}
        {kept &&
          note.revision !== base.revision &&
          "Somebody else has written here too. Saving keeps what you both wrote."}
      </p>
      {task.problem}
      <div class="row end">
        <button type="button" class="button quiet" disabled={busy} onClick={discard}>
          Discard
        </button>
        <button type="submit" class="button primary" aria-disabled={busy}>
          {busy ? "Saving…" : "Save"}
        </button>
      </div>
    </form>
  );
}
