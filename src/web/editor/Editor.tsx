import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "wouter-preact";
import { MOST } from "../../adventure/format.ts";
import type { AdventureGame } from "../../adventure/library.ts";
import { IconButton } from "../ui/Icon.tsx";
import { Notice } from "../ui/Notice.tsx";
import { SmallButton } from "../ui/SmallButton.tsx";
import { Contents } from "./Contents.tsx";
import { changeDraft, type Draft } from "./draft/drafts.ts";
import { ABOUT, type Editing, EditingContext, takeOneTap, useEditing } from "./editing.ts";
import { edited, redo, undo } from "./edits/history.ts";
import { findPart, freshId, nameForNew, withNewPart } from "./edits/parts.ts";
import { focusSoon } from "./forms/Field.tsx";
import { AboutForm, PartForm } from "./forms/PartForm.tsx";
import { MapSheet } from "./MapSheet.tsx";
import { pageOf, useCheck } from "./problems.ts";
import { Toolbar } from "./Toolbar.tsx";

/** Outside a box of text, which has its own. */
function useUndoKeys({ step }: Editing): void {
  useEffect(() => {
    const pressed = (event: KeyboardEvent): void => {
      const isTaken = (event.target as Element).closest("textarea, input:not([type=checkbox]), dialog");
      if (isTaken || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      step(event.shiftKey ? "redo" : "undo");
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });
}

/** What the last step destroyed, and the way back. */
function Told(): JSX.Element {
  const { draft, step } = useEditing();
  const [seen, setSeen] = useState(Date.now);
  const last = draft.done.at(-1);
  const takeBack = (): void => {
    takeOneTap();
    step("undo");
  };
  return (
    <div class="editor-told" role="status">
      {last?.told && last.at > seen && (
        <div class="card group-head">
          <bdi class="grow">{last.told}</bdi>
          <SmallButton onClick={takeBack}>Take it back</SmallButton>
          <IconButton icon="close" label="Dismiss" onClick={() => setSeen(last.at)} />
        </div>
      )}
    </div>
  );
}

interface Props {
  game: AdventureGame;
  draft: Draft;
  isKept: boolean;
  /** With none, a phone shows the contents. */
  page: string | undefined;
}

export function Editor({ game, draft, isKept, page }: Props): JSX.Element {
  const { id, script } = draft;
  const [, navigate] = useLocation();
  const telling = useRef<string>();
  const problems = useCheck(game, id, script);
  const found = findPart(script, page);

  const editing: Editing = {
    game,
    draft,
    script,
    problems: problems ?? [],
    edit: (change) => changeDraft(id, (now) => edited(now, change(now.script), Date.now(), telling.current)),
    tell(what, destroy) {
      takeOneTap();
      telling.current = what;
      destroy();
      telling.current = undefined;
    },
    add(kind, fields, then) {
      takeOneTap();
      const [part, name] = [{ kind, id: freshId(kind) }, nameForNew(script, kind)];
      editing.edit((now) => withNewPart(game.dialect, now, part, { name, ...fields }));
      then?.(name);
      editing.open(part.id, `${kind}.${part.id}.name`);
    },
    step(way) {
      const changes = (way === "undo" ? draft.done : draft.undone).at(-1)?.changes ?? [];
      const pages = changes.map(({ path }) =>
        path.length === 1 && path[0] !== undefined && path[0] in MOST ? page : pageOf(path.join(".")),
      );
      changeDraft(id, way === "undo" ? undo : redo);
      if (pages.length > 0 && !pages.includes(page)) editing.open(pages[0]);
    },
    open(to, path) {
      if (to !== page) {
        navigate(`/write/${id}${to ? `/${to}` : ""}`);
        scrollTo(0, 0);
      }
      if (path !== undefined) focusSoon(path);
    },
  };
  useUndoKeys(editing);
  const frame = useRef<HTMLDivElement>(null);
  // On a phone, the button that opened a page goes out of sight with the contents.
  useEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || !focused?.getClientRects().length) frame.current?.focus({ preventScroll: true });
  }, [page]);
  const isOnPage = !!found || page === ABOUT;
  return (
    <EditingContext.Provider value={editing}>
      <Toolbar isOnPage={isOnPage} isChecked={problems !== undefined} />
      {!isKept && (
        <Notice tone="bad">
          <span>
            <b>This browser has no room to keep the draft.</b> Save it before you leave, or throw away an old draft.
          </span>
        </Notice>
      )}
      <div ref={frame} tabIndex={-1} class="editor" data-showing={isOnPage ? "page" : "contents"}>
        <Contents page={found?.part.id ?? ABOUT} />
        <div class="stack editor-page">
          {found?.kind === "places" && !game.dialect.unused.doors && <MapSheet chosen={found.part.id} />}
          {found ? <PartForm key={found.part.id} {...found} /> : <AboutForm />}
        </div>
      </div>
      <Told />
    </EditingContext.Provider>
  );
}
