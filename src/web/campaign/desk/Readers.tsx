import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { equal } from "../../../engine/json.ts";
import { GM } from "../../../engine/seat.ts";
import type { NoteAudience } from "../../../table/desk/note.ts";
import { useTable } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import type { SeenNote } from "./notes.ts";

interface Sharing {
  to: NoteAudience;
  open: boolean;
}

/** The part of `wanted` that gives nobody anything that they do not have. */
function narrow(now: Sharing, wanted: Sharing): Sharing {
  const { to } = now;
  const kept = wanted.to === "all" ? to : to === "all" ? [] : wanted.to.filter((id) => to.includes(id));
  return { to: kept, open: now.open && wanted.open && kept.length > 0 };
}

/** Taking a note back happens at the tap. Showing it waits for the button, so a slip of the finger gives nothing away. */
export function Readers({ note }: { note: SeenNote }): JSX.Element {
  const { sight, actor, send, attempt, nameOf } = useTable();
  const now = { to: note.to ?? [], open: note.open ?? false };
  const [wanted, setWanted] = useState<Sharing>();
  const task = useTask();
  const { to, open } = wanted ?? now;
  const others = sight.room.seats
    .filter(({ id, removed, bot }) => id !== actor.seat && !removed && !bot)
    .flatMap(({ id, person }) => (actor.seat === GM ? id : (person ?? [])));
  const choose = (next: Sharing): void => {
    const safe = narrow(now, next);
    setWanted(equal(safe, next) ? undefined : next);
    if (!equal(safe, now)) attempt({ type: "setNote", note: note.id, ...safe });
  };
  const toggle = (reader: string): void => {
    const chosen = to === "all" ? [] : to;
    const next = chosen.includes(reader) ? chosen.filter((one) => one !== reader) : [...chosen, reader];
    choose({ to: next, open: open && next.length > 0 && to !== "all" });
  };
  const show = async (): Promise<void> => {
    await send({ type: "setNote", note: note.id, to, open });
    setWanted(undefined);
  };
  const choice = (label: string, pressed: boolean, onClick: () => void, key = label): JSX.Element => (
    <button type="button" class="choice" key={key} aria-pressed={pressed} onClick={onClick}>
      <span>{label}</span>
    </button>
  );
  return (
    <>
      <fieldset class="stack tight">
        <legend class="caption">Who can read it</legend>
        <div class="choices">
          {choice("Only me", to.length === 0, () => choose({ to: [], open: false }))}
          {choice("Everybody", to === "all", () => choose({ to: "all", open }))}
          {[...new Set([...others, ...(now.to === "all" ? [] : now.to)])].map((id) =>
            choice(nameOf(id), to !== "all" && to.includes(id), () => toggle(id), id),
          )}
        </div>
        {to.length > 0 && (
          <label class="toggle">
            <input type="checkbox" checked={open} onChange={() => choose({ to, open: !open })} />
            They can write in it too
          </label>
        )}
        {task.problem}
        <small class="muted">
          {actor.seat === GM
            ? "A handout stays with the seat that you show it to, and goes into an export."
            : "It is shown to people, and not to whoever has their seat after them."}
        </small>
      </fieldset>
      {wanted && (
        <div class="offer-foot">
          <button type="button" class="button primary" onClick={() => task.run(show)}>
            Show it
          </button>
        </div>
      )}
    </>
  );
}
