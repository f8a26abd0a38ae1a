import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { saveAdventure } from "../../adventure/file/save.ts";
import { errorsIn, warningsIn } from "../../engine/sheets.ts";
import { capitalised, plural } from "../../engine/words.ts";
import { editorLink } from "../story/shelf/shelf.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { download } from "../ui/files.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { lazy } from "../ui/loading.tsx";
import { SmallButton } from "../ui/SmallButton.tsx";
import { useTask } from "../ui/task.tsx";
import { isSaved } from "./draft/drafts.ts";
import { picturesOf } from "./draft/pictures.ts";
import { useEditing } from "./editing.ts";
import { adventureOf } from "./edits/parts.ts";
import { pageOf } from "./problems.ts";
import { ShelfButtons } from "./shelf/ShelfButtons.tsx";

const BookletPanel = lazy(async () => (await import("./booklet/BookletPanel.tsx")).BookletPanel);

const PlaytestPanel = lazy(async () => (await import("./playtest/PlaytestPanel.tsx")).PlaytestPanel);

function AllProblems({ onClose }: { onClose(): void }): JSX.Element {
  const { problems, open } = useEditing();
  const show = (path: string): void => {
    onClose();
    open(pageOf(path), path);
  };
  if (problems.length === 0) return <p class="empty">Nothing is wrong with it, so it can be run.</p>;
  return (
    <div class="stack tight">
      <p class="muted">Choose one to go to its field. You can save with errors, but not run it.</p>
      <ul class="plain problems">
        {problems.map(({ severity, path, message }) => (
          <li data-tone={severity === "error" ? "bad" : "poor"}>
            <button type="button" class="entry" onClick={() => show(path)}>
              <span>
                <b>{capitalised(severity)}:</b> {message}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Toolbar({ isChecked, isOnPage }: { isChecked: boolean; isOnPage: boolean }): JSX.Element {
  const { game, draft, script, problems, step, open } = useEditing();
  const [panel, setPanel] = useState<"problems" | "playtest" | "booklet">();
  const [savedAs, setSavedAs] = useState<string>();
  const task = useTask();
  const close = (): void => setPanel(undefined);
  const save = async (): Promise<void> => {
    const { name, type, bytes } = saveAdventure(game, adventureOf(script), await picturesOf(draft.id, script));
    download(name, new Blob([bytes], { type }));
    setSavedAs(name);
  };
  const [errors, warnings] = [errorsIn(problems).length, warningsIn(problems).length];
  const verdict = errors > 0 ? plural(errors, "error") : warnings > 0 ? plural(warnings, "warning") : "No problems";
  return (
    <>
      <header class="editor-head">
        <div class="grow">
          <h1 dir="auto">{script.name.trim() || "Untitled adventure"}</h1>
          <small class="muted">
            {game.title} ·{" "}
            {draft.shelf && <span role="status">{isSaved(draft) ? "On your shelf" : "Not saved yet"} · </span>}
            <Link href={draft.shelf ? editorLink(draft.shelf, game.id) : `/write?game=${game.id}`}>Your drafts</Link>
          </small>
        </div>
        <div class="row tight">
          <SmallButton onClick={() => setPanel("playtest")}>Playtest</SmallButton>
          <SmallButton onClick={() => setPanel("booklet")}>Booklet</SmallButton>
          <SmallButton primary={!draft.shelf} onClick={() => task.run(save)}>
            Save a file
          </SmallButton>
        </div>
      </header>
      {task.problem}
      {savedAs && !draft.shelf && (
        <p class="muted">
          To play it, press <b>New table</b> on <Link href="/">the first page</Link>, then{" "}
          <b>Start from an adventure file</b>, and choose <bdi>{savedAs}</bdi>.
        </p>
      )}
      <div class="editor-bar">
        {isOnPage && (
          <span class="editor-back">
            <IconButton icon="back" label="Contents" onClick={() => open()} />
          </span>
        )}
        <IconButton icon="undo" label="Undo" disabled={draft.done.length === 0} onClick={() => step("undo")} />
        <IconButton icon="redo" label="Redo" disabled={draft.undone.length === 0} onClick={() => step("redo")} />
        <button
          type="button"
          class="button small verdict"
          data-tone={errors > 0 ? "bad" : warnings > 0 ? "poor" : "good"}
          onClick={() => setPanel("problems")}
        >
          {isChecked ? verdict : "Checking…"}
        </button>
        {draft.shelf ? <ShelfButtons shelf={draft.shelf} /> : <small class="muted editor-kept">Draft kept</small>}
      </div>
      {panel === "problems" && (
        <Dialog title="Problems" onClose={close}>
          <AllProblems onClose={close} />
        </Dialog>
      )}
      {panel === "playtest" && (
        <Dialog title="Playtest" wide onClose={close}>
          <PlaytestPanel onClose={close} />
        </Dialog>
      )}
      {panel === "booklet" && (
        <Dialog title="The GM's booklet" wide onClose={close}>
          <BookletPanel />
        </Dialog>
      )}
    </>
  );
}
