import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../../refusal.ts";
import { Confirm, Dialog } from "../../ui/Dialog.tsx";
import { type TableHandle, useTable } from "../../ui/table.ts";

/** Approves undo: the GM, or the owner while the GM is a bot. */
export function arbitrates({ actor, sight }: TableHandle): boolean {
  return actor.seat === "gm" || (actor.owner && sight.room.seats.some(({ role, bot }) => role === "gm" && bot));
}

/** Undoes an action, asking first if that would overwrite what was done since. Render `dialog`. */
export function useUndo(): { undo(deed: number): void; dialog: JSX.Element | undefined } {
  const table = useTable();
  const { send, attempt } = table;
  const [refused, setRefused] = useState<{ deed: number; refusal: Refusal }>();
  const close = (): void => setRefused(undefined);
  const undo = (deed: number): void => {
    if (!table.busy) send({ type: "undo", deed }).catch((refusal: Refusal) => setRefused({ deed, refusal }));
  };
  if (!refused) return { undo, dialog: undefined };
  const { deed, refusal } = refused;
  const dialog =
    refusal.code === "clash" ? (
      <Confirm
        title="Undo anyway?"
        yes="Undo anyway"
        onYes={() => attempt({ type: "undo", deed, force: true })}
        onClose={close}
      >
        {refusal.message}
      </Confirm>
    ) : (
      <Dialog title="That cannot be undone" onClose={close}>
        <p>{refusal.message}</p>
      </Dialog>
    );
  return { undo, dialog };
}
