import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ShownLine } from "../../../table/log.ts";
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

/** The way to the GM's screen or shelf or, for anybody else, to the story so far. */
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

interface LogToolProps {
  lines: readonly ShownLine[];
  pane: "board" | "log";
  onPane(pane: "board" | "log"): void;
}

/** On a phone, the way to the log and back. */
export function LogTool({ lines, pane, onPane }: LogToolProps): JSX.Element {
  const { actor } = useTable();
  const last = lines.at(-1)?.seq ?? 0;
  const readUpTo = useRef(last);
  const open = pane === "log";
  if (open) readUpTo.current = last;
  const unread = lines
    .slice(-200)
    .filter(
      ({ seq, kind, by }) => seq > readUpTo.current && (kind === "chat" || kind === "whisper") && by !== actor.seat,
    ).length;
  return (
    <button
      type="button"
      class="tool log-tool"
      aria-label={open ? "Back to the table" : undefined}
      onClick={() => onPane(open ? "board" : "log")}
    >
      <Icon name={open ? "back" : "chat"} />
      <span>{open ? "Back" : "Log"}</span> {unread > 0 && <b title="Unread messages">{unread}</b>}
    </button>
  );
}

export function TopBar({
  onEditing,
  children,
}: {
  onEditing(on: boolean): void;
  children: ComponentChildren;
}): JSX.Element {
  const { sight, isGm, editing, show, online, held, actor, nameOf, attempt } = useTable();
  const { undo, dialog } = useUndo();
  const last = sight.undo;
  // Held as it was when pressed, so that a newer action is not undone by mistake.
  const [asking, setAsking] = useState<UndoOffer>();
  return (
    <header class="top-bar" data-shared={held.length > 1}>
      <HomeLink />
      <div class="grow top-title">
        <h1>{sight.room.title}</h1>
        <small class="muted">
          {nameOf(actor.seat)}
          {actor.seat === "gm" && ", GM"}
        </small>
      </div>
      {children}
      {isGm && <Tool icon="edit" label="Edit" pressed={editing} onClick={() => onEditing(!editing)} />}
      <Tool icon="undo" label="Undo" disabled={!last} onClick={() => setAsking(last)} />
      <Tool icon="book" label="Rules" onClick={() => show("rules")} />
      <Tool
        icon="people"
        label="Seats"
        count={online.length > 1 ? online.length : undefined}
        onClick={() => show("seats")}
      />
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
