import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { type Conflict, conflictInWords, type Side } from "../../../engine/merge.ts";
import type { Refusal } from "../../../refusal.ts";
import type { ShelfAt } from "../../story/shelf/shelf.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { useTask } from "../../ui/task.tsx";
import { isSaved } from "../draft/drafts.ts";
import { useEditing } from "../editing.ts";
import { catchUp, shelveDraft } from "./sync.ts";

const MOST_SHOWN = 8;

/** Saves a draft to its table's shelf and, once it is saved, leads back there. */
export function ShelfButtons({ shelf }: { shelf: ShelfAt }): JSX.Element {
  const { game, draft } = useEditing();
  const { id } = draft;
  const task = useTask();
  const [clashes, setClashes] = useState<Conflict[]>([]);
  const save = async (winner?: Side): Promise<void> => {
    setClashes([]);
    try {
      await shelveDraft(id);
    } catch (error) {
      const { code } = error as Refusal;
      if (code === "late") return shelveDraft(id, true);
      if (code !== "clash") throw error;
      const left = await catchUp(game, id, winner);
      setClashes(left);
      if (left.length === 0) await shelveDraft(id);
    }
  };
  const choice = (label: string, work: () => Promise<void>): JSX.Element => (
    <button type="button" class="button" onClick={() => task.run(work)}>
      {label}
    </button>
  );
  return (
    <>
      {isSaved(draft) ? (
        <Link href={`/t/${shelf.id}`} class="button small editor-kept">
          Back to the table
        </Link>
      ) : (
        <button
          type="button"
          class="button small primary editor-kept"
          aria-disabled={task.busy}
          onClick={() => task.run(save)}
        >
          {task.busy ? "Saving…" : "Save to shelf"}
        </button>
      )}
      {task.problem && (
        <div class="editor-unsaved">
          {task.problem}
          <small>It is not on the shelf yet. Your draft is still here.</small>
        </div>
      )}
      {clashes.length > 0 && (
        <Dialog title="It has been changed elsewhere too" onClose={() => setClashes([])}>
          <div class="stack">
            <p>Every other change, yours and the shelf's, is kept. These clash:</p>
            <ul>
              {clashes.slice(0, MOST_SHOWN).map((clash) => (
                <li>{conflictInWords(clash)}</li>
              ))}
              {clashes.length > MOST_SHOWN && <li>And {clashes.length - MOST_SHOWN} more.</li>}
            </ul>
            <div class="row">
              {choice("Keep mine", () => save("mine"))}
              {choice("Keep the shelf's", () => save("theirs"))}
              {choice("Shelve mine as a copy", () => shelveDraft(id, true).then(() => setClashes([])))}
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
