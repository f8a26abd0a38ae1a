import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { FileProblem, OpenedAdventure } from "../../../adventure/file/open.ts";
import type { ShelfKind } from "../../../table/desk/note.ts";
import type { BuiltIn } from "../../../table/protocol.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { FileButton } from "../../ui/files.tsx";
import { withModelsOf } from "../../ui/game-ui.ts";
import { useLoaded } from "../../ui/loading.tsx";
import { Opener } from "../../ui/Opener.tsx";
import { useTable } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import { ProblemList } from "./ProblemList.tsx";
import { builtInOf, editorLink } from "./shelf.ts";

function FromFile(): JSX.Element {
  const table = useTable();
  const task = useTask();
  const [doubt, setDoubt] = useState<{ name: string; opened: OpenedAdventure; problems: FileProblem[] }>();
  const close = (): void => setDoubt(undefined);
  const shelve = async (opened: OpenedAdventure): Promise<void> => {
    close();
    await (await import("./files.ts")).shelveFile(table, opened);
  };
  const load = async (file: File): Promise<void> => {
    const { openFile, doubtsAbout } = await import("./files.ts");
    const opened = await openFile(await withModelsOf(table.ui), file);
    const problems = doubtsAbout(opened);
    if (problems.length > 0) setDoubt({ name: file.name, opened, problems });
    else await shelve(opened);
  };
  return (
    <>
      <FileButton busy={task.busy} onFile={(file) => task.run(() => load(file))}>
        {task.busy ? "Adding the file…" : "Add a file"}
      </FileButton>
      {task.problem}
      {doubt && (
        <Dialog title="That file has problems" onClose={close}>
          <div class="stack">
            <p class="muted">{doubt.name}</p>
            <ProblemList problems={doubt.problems} />
            {doubt.opened.draft && (
              <p class="muted">Whatever could not be read will be missing from the shelf's copy.</p>
            )}
            <div class="row end">
              <button type="button" class="button quiet" onClick={close}>
                Not now
              </button>
              {doubt.opened.draft && (
                <button type="button" class="button primary" onClick={() => task.run(() => shelve(doubt.opened))}>
                  Shelve it anyway
                </button>
              )}
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

function FromBuiltIn({ season, adventures, onDone }: Required<BuiltIn> & { onDone(): void }): JSX.Element {
  const table = useTable();
  const task = useTask();
  const offer = (kind: ShelfKind, name: string, hint: string): JSX.Element => (
    <button
      type="button"
      class="choice"
      onClick={() => task.run(() => table.send({ type: "shelveBuiltIn", kind, name }).then(onDone))}
    >
      {name} <small>{hint}</small>
    </button>
  );
  return (
    <div class="stack">
      <p class="muted">You get a copy of your own, secrets and all.</p>
      <div class="choices wordy long">
        {offer("season", season, "The whole season")}
        {adventures.map((name, at) => offer("adventure", name, `Adventure ${at + 1}`))}
      </div>
      {task.problem}
    </div>
  );
}

export function AddToShelf(): JSX.Element {
  const table = useTable();
  const { season, adventures = [] } = useLoaded(() => builtInOf(table)).value ?? {};
  const task = useTask();
  return (
    <div class="row shelf-adding">
      <Link href={editorLink(table, table.ui.rules.id)} class="button">
        Write
      </Link>
      <FromFile />
      <button
        type="button"
        class="button"
        onClick={() => task.run(() => table.send({ type: "shelveBuiltIn", kind: "adventure" }))}
      >
        Generate one
      </button>
      {season && (
        <Opener label="Add a built-in one" title="Built-in adventures" class="">
          {(close) => <FromBuiltIn season={season} adventures={adventures} onDone={close} />}
        </Opener>
      )}
      {task.problem}
    </div>
  );
}
