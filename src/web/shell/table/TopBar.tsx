import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { UndoOffer } from "../../../table/sight.ts";
import { Confirm } from "../../ui/Dialog.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { useTable } from "../../ui/table.ts";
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

export function TopBar({ onEditing }: { onEditing(on: boolean): void }): JSX.Element {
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
