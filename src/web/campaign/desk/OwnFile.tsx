import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fileName } from "../../../engine/files/file-name.ts";
import { plural } from "../../../engine/words.ts";
import { download, FileButton } from "../../ui/files.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { useTable } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import { type Added, loadOwn, saveOwn } from "./own-file.ts";

function addedInWords({ notes, props, shelved, left }: Added): string {
  const told = [
    notes > 0 && `Added ${plural(notes, "private note")}.`,
    props > 0 && `Put ${props} under Improvise, hidden.`,
    shelved > 0 && `Put ${shelved} on your shelf.`,
    left > 0 &&
      "Its shelf and pinned pictures were left out: load it again as the GM or the owner of a table of its game.",
  ];
  return told.filter(Boolean).join(" ") || "You have all of that here already.";
}

export function OwnFile(): JSX.Element {
  const table = useTable();
  const { sight, actor, seat, nameOf } = table;
  const [added, setAdded] = useState<Added>();
  const task = useTask();
  const save = async (): Promise<void> =>
    download(fileName(`${nameOf(actor.seat)} at ${sight.room.title}`, "json"), await saveOwn(table));
  const load = async (file: File): Promise<void> => {
    setAdded(undefined);
    setAdded(await loadOwn(table, file));
  };
  return (
    <section class="stack tight">
      <h3 class="eyebrow">Taking yours along</h3>
      <p class="muted">
        Nobody else's export holds your private notes, whispers, shelf and hidden clocks and cards. Save them as a file,
        and load that into a copy of the table.
      </p>
      <div class="row tight">
        <SmallButton onClick={() => task.run(save)}>Save mine as a file</SmallButton>
        {seat && (
          <FileButton class="button small" busy={task.busy} onFile={(file) => task.run(() => load(file))}>
            Load mine from a file
          </FileButton>
        )}
      </div>
      {task.problem}
      {added && <p role="status">{addedInWords(added)}</p>}
    </section>
  );
}
