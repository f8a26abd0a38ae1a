import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DraftNotice } from "../../ui/DraftNotice.tsx";
import { useDraft } from "../../ui/draft.ts";
import { Icon } from "../../ui/Icon.tsx";
import { writeStored } from "../../ui/stored.ts";
import { Tabs } from "../../ui/Tabs.tsx";
import { useTable } from "../../ui/table.ts";
import { useStored } from "../../ui/use-stored.ts";
import { deskKey } from "../TableCards.tsx";
import { type NoteDraft, NoteEditor } from "./NoteEditor.tsx";
import { NoteView } from "./NoteView.tsx";
import { isMine, type SeenNote, standing } from "./notes.ts";
import { OwnFile } from "./OwnFile.tsx";
import { Portraits } from "./Portraits.tsx";
import "./desk.css";

/** Stands for the note that was just made, whose id only the server knew. */
const NEWEST = "newest";

const NOTHING = {};

export function DeskPanel(): JSX.Element {
  const table = useTable();
  const { sight } = table;
  const { notes } = sight.desk;
  const [tab, setTab] = useState<"notes" | "portraits">("notes");
  const [open, setOpen] = useStored<string>(deskKey(table, "open"));
  const writing = useDraft<Partial<NoteDraft>>("note", NOTHING);
  const note = open === NEWEST ? notes.findLast((one) => isMine(table, one)) : notes.find(({ id }) => id === open);
  const kept = "title" in writing.value ? (writing.value as NoteDraft) : undefined;
  // A handout that its reader asked to look at comes before their own unfinished note.
  const draft = note && !isMine(table, note) && kept?.base?.id !== note.id ? undefined : kept;
  useEffect(() => {
    if (open === NEWEST) setOpen(note?.id);
  }, [open]);
  useEffect(() => () => writeStored(deskKey(table, "open"), undefined), []);

  const done = (madeNew: boolean): void => setOpen(madeNew ? NEWEST : draft?.base?.id);
  return (
    <div class="stack desk">
      <DraftNotice draft={writing} />
      {draft && (
        <NoteEditor
          draft={draft}
          writing={writing}
          note={notes.find(({ id }) => id === draft.base?.id)}
          onDone={done}
        />
      )}
      {!draft && note && (
        <>
          <button type="button" class="button quiet small way-back" onClick={() => setOpen(undefined)}>
            <Icon name="back" /> All notes
          </button>
          <NoteView key={note.id} note={note} onEdit={writing.replace} />
        </>
      )}
      {!draft && !note && (
        <>
          <Tabs<typeof tab>
            label="Desk"
            tabs={{ notes: "Notes and handouts", portraits: "Portraits" }}
            value={tab}
            onChange={setTab}
          />
          {tab === "notes" ? (
            <Notes onOpen={setOpen} onNew={() => writing.replace({ title: "", text: "", markdown: true })} />
          ) : (
            <Portraits />
          )}
        </>
      )}
    </div>
  );
}

function Notes({ onOpen, onNew }: { onOpen(id: string): void; onNew(): void }): JSX.Element {
  const table = useTable();
  const notes = table.sight.desk.notes.toReversed();
  const piles: [string, SeenNote[]][] = [
    ["Shown to you", notes.filter((note) => !isMine(table, note))],
    ["Yours", notes.filter((note) => isMine(table, note))],
  ];
  return (
    <>
      {table.seat && (
        <button type="button" class="button primary" onClick={onNew}>
          New note
        </button>
      )}
      {notes.length === 0 && (
        <p class="empty">
          The desk is bare. Keep notes here for yourself, or show one to chosen players as a handout: a letter, a map, a
          photograph.
        </p>
      )}
      {piles.map(
        ([title, pile]) =>
          pile.length > 0 && (
            <section class="stack tight" key={title}>
              <h3 class="eyebrow">{title}</h3>
              <div class="choices wordy long">
                {pile.map((note) => (
                  <button type="button" class="choice note-card" key={note.id} onClick={() => onOpen(note.id)}>
                    {note.title}{" "}
                    <small>
                      {standing(table, note)}
                      {note.picture && " · picture"}
                    </small>
                  </button>
                ))}
              </div>
            </section>
          ),
      )}
      {table.person && <OwnFile />}
    </>
  );
}
