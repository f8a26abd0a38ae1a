import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { UndoOffer } from "../../../table/sight.ts";
import { hasScreen, storyViewOf } from "../../story/presence.ts";
import { Confirm } from "../../ui/Dialog.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { hasShelf, useTable } from "../../ui/table.ts";
import { HomeLink } from "../Page.tsx";
import { useUndo } from "./undo.tsx";

interface ToolProps {
  icon: IconName;
  label: string;
  onClick(): void;
  pressed?: boolean;
  disabled?: boolean;
  count?: number;
}

function Tool({ icon, label, onClick, pressed, disabled, count }: ToolProps): JSX.Element {
  return (
    <button type="button" class="tool" aria-pressed={pressed} disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span> {count !== undefined && <b title="People online">{count}</b>}
    </button>
  );
}

/** The way to the GM's screen or shelf or, for anybody else, to the story so far. A phone has it beside the way to the log. */
export function StoryTool({
  screen,
  onScreen,
}: {
  screen: boolean;
  onScreen(shown: boolean): void;
}): JSX.Element | null {
  const table = useTable();
  if (hasScreen(table)) return <Tool icon="screen" label="Screen" pressed={screen} onClick={() => onScreen(!screen)} />;
  if (table.isGm && hasShelf(table)) return <Tool icon="shelf" label="Shelf" onClick={() => table.show("shelf")} />;
  return storyViewOf(table)?.story ? <Tool icon="search" label="Story" onClick={() => table.show("story")} /> : null;
}

export function TopBar({
  onEditing,
  children,
}: {
  onEditing(on: boolean): void;
  children: ComponentChildren;
}): JSX.Element {
  const { sight, isGm, editing, show, online, actor, nameOf, attempt } = useTable();
  const { undo, dialog } = useUndo();
  const last = sight.undo;
  // Held as it was when pressed, so that a newer action is not undone by mistake.
  const [asking, setAsking] = useState<UndoOffer>();
  return (
    <header class="top-bar">
      <HomeLink />
      <div class="grow top-title">
        <h1>{sight.room.title}</h1>
        <small class="muted">
          {nameOf(actor.seat)}
          {actor.seat === "gm" && ", GM"}
        </small>
      </div>
      <span class="laptop-tools">{children}</span>
      {isGm && <Tool icon="edit" label="Edit" pressed={editing} onClick={() => onEditing(!editing)} />}
      <Tool icon="undo" label="Undo" disabled={!last} onClick={() => setAsking(last)} />
      <Tool icon="book" label="Rules" onClick={() => show("rules")} />
      <Tool icon="people" label="Seats" count={online.length} onClick={() => show("seats")} />
      <Tool
        icon="pause"
        label="Pause"
        disabled={sight.room.halted !== undefined}
        onClick={() => attempt({ type: "halt" })}
      />
      <Tool icon="menu" label="More" onClick={() => show("more")} />
      {asking && (
        <Confirm
          title="Undo?"
          yes={asking.free ? "Undo it" : "Ask the GM"}
          onYes={() => undo(asking.deed)}
          onClose={() => setAsking(undefined)}
        >
          This takes back the whole of {asking.label ? `“${asking.label}”` : "the last action"}, and any dice that it
          rolled.
          {!asking.free && " That needs the GM's leave."}
        </Confirm>
      )}
      {dialog}
    </header>
  );
}
