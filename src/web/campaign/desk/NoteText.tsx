import type { JSX } from "preact";
import { lazy, useLoaded, Waiting } from "../../ui/loading.tsx";
import { usePicture } from "../../ui/pictures.ts";
import { useTable } from "../../ui/table.ts";
import { readNote, type SeenNote } from "./notes.ts";
import "./desk.css";

const Markdown = lazy(async () => (await import("../../ui/Markdown.tsx")).Markdown);

function Picture({ picture, title }: { picture: string; title: string }): JSX.Element {
  const { value, error } = usePicture(picture);
  if (value) return <img class="handout-picture" src={value} alt={title} />;
  return error ? <p class="muted">The picture cannot be shown.</p> : <Waiting />;
}

/** A note's picture and words, now or after entry `at`. */
export function NoteText({ note, at }: { note: SeenNote; at?: number }): JSX.Element {
  const table = useTable();
  const { value, error } = useLoaded(() => readNote(table, note.id, at), note.revision);
  return (
    <>
      {note.picture && <Picture key={note.picture} picture={note.picture} title={note.title} />}
      {!value && <Waiting error={error} />}
      {value?.text && <div class="note-words">{note.markdown ? <Markdown text={value.text} /> : value.text}</div>}
    </>
  );
}
