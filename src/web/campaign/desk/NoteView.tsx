import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mayDropNote } from "../../../table/desk/desk.ts";
import { Confirm } from "../../ui/Dialog.tsx";
import { FileButton } from "../../ui/files.tsx";
import { sendPicture } from "../../ui/pictures.ts";
import { readerAt, useTable } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import type { NoteDraft } from "./NoteEditor.tsx";
import { NoteText } from "./NoteText.tsx";
import { isMine, readNote, type SeenNote, standing } from "./notes.ts";
import { Readers } from "./Readers.tsx";

export function NoteView({ note, onEdit }: { note: SeenNote; onEdit(draft: NoteDraft): void }): JSX.Element {
  const table = useTable();
  const { seat, send } = table;
  const { id, title, markdown } = note;
  const [dropping, setDropping] = useState(false);
  const task = useTask();
  const mine = isMine(table, note);
  const edit = async (): Promise<void> => {
    const base = await readNote(table, id);
    onEdit({ title, text: base.text, markdown, base: { ...base, id, title } });
  };
  const setPicture = (file?: File): Promise<void> =>
    task.run(async () =>
      send({ type: "setNote", note: id, picture: file ? await sendPicture(table.id, file, 2000) : null }),
    );
  return (
    <>
      <article class="card stack note-page">
        <div>
          <h3>{title}</h3>
          <small class="muted">{standing(table, note)}</small>
        </div>
        <NoteText note={note} />
      </article>
      <div class="row">
        {(mine || (note.open && seat)) && (
          <button type="button" class="button small" onClick={() => task.run(edit)}>
            Write
          </button>
        )}
        {mine && (
          <FileButton class="button small" accept="image/*" busy={task.busy} onFile={setPicture}>
            {note.picture ? "Change the picture" : "Add a picture"}
          </FileButton>
        )}
        {mine && note.picture && (
          <button type="button" class="button small" onClick={() => setPicture()}>
            Remove the picture
          </button>
        )}
        {mayDropNote(note, readerAt(table)) && (
          <button type="button" class="button small danger" onClick={() => setDropping(true)}>
            Throw away
          </button>
        )}
      </div>
      {task.problem}
      {mine && <Readers note={note} />}
      {dropping && (
        <Confirm
          title="Throw this note away?"
          yes="Throw away"
          onYes={() => task.run(() => send({ type: "dropNote", note: id }))}
          onClose={() => setDropping(false)}
        >
          It leaves every desk. Its author can still find the words by stepping back in the chronicle.
        </Confirm>
      )}
    </>
  );
}
