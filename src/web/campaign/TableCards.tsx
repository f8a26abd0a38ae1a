import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { findById } from "../../engine/lists.ts";
import { IconButton } from "../ui/Icon.tsx";
import { Notice } from "../ui/Notice.tsx";
import { SmallButton } from "../ui/SmallButton.tsx";
import { writeStored } from "../ui/stored.ts";
import { type TableHandle, useTable } from "../ui/table.ts";
import { guardArrival } from "../ui/tap-guard.ts";
import { useStored } from "../ui/use-stored.ts";
import "./cards.css";

/** Shown to everybody alike, so that no screen gives away who played it. */
export function PauseCard(): JSX.Element | null {
  const { sight, attempt, show } = useTable();
  const card = sight.room.halted;
  if (!card) return null;
  return (
    <div ref={guardArrival} class="pause-card" role="alert">
      <div class="grow">
        <strong>Somebody has played the pause card.</strong> Nobody needs to say why. Take a breath, skip ahead or
        change the scene.
      </div>
      <div class="row">
        <SmallButton onClick={() => show("care")}>Lines and veils</SmallButton>
        <SmallButton onClick={() => attempt({ type: "playOn", card })}>Play on</SmallButton>
      </div>
    </div>
  );
}

/** Where this device keeps which handouts a person has been told of, and the note that they have open. */
export function deskKey({ id, person }: TableHandle, what: "seen" | "open"): string {
  return `desk:${id}:${person}:${what}`;
}

/** Tells of the newest handout that this seat has not looked at, without taking the focus. */
export function NewHandout(): JSX.Element | null {
  const table = useTable();
  const { sight, nameOf, show } = table;
  const [seen = [], setSeen] = useStored<string[]>(deskKey(table, "seen"));
  const shown = sight.desk.notes.filter(({ by }) => !sight.me.includes(by));
  const fresh = shown.findLast(({ id }) => !seen.includes(id));
  // One that is taken back is news again when it is shown again.
  useEffect(() => {
    const left = seen.filter((id) => findById(shown, id));
    if (left.length < seen.length) setSeen(left);
  }, [sight.desk.notes]);
  if (!fresh) return null;
  const dismiss = (): void => setSeen(shown.map(({ id }) => id));
  const look = (): void => {
    dismiss();
    writeStored(deskKey(table, "open"), fresh.id);
    show("desk");
  };
  return (
    <Notice>
      <span>
        {nameOf(fresh.by)} shows you “{fresh.title}”.
      </span>
      <SmallButton primary onClick={look}>
        Look
      </SmallButton>
      <IconButton icon="close" label="Look later" onClick={dismiss} />
    </Notice>
  );
}
