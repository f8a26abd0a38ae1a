import type { ComponentChildren, JSX } from "preact";
import { GM } from "../../../engine/seat.ts";
import { AlertsSlot } from "../../ui/alerts.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { Marked } from "../../ui/Term.tsx";
import { useTable } from "../../ui/table.ts";
import { useStored } from "../../ui/use-stored.ts";
import { arbitrates, useUndo } from "./undo.tsx";

/** What is unusual about the table just now, above the board. */
export function Notices({ children }: { children: ComponentChildren }): JSX.Element {
  const table = useTable();
  const { sight, actor, attempt, nameOf, sit, show } = table;
  const { seats, undoAsked, botsPaused } = sight.room;
  const { undo, dialog } = useUndo();
  const arbiter = arbitrates(table);
  const alone = seats.filter(({ removed, vacant, bot }) => !removed && (!vacant || bot)).length < 2;
  const noGm = seats.some(({ id, vacant, bot }) => id === GM && vacant && !bot);
  const manager = actor.owner || actor.seat === GM;
  const action = sight.asked ? `“${sight.asked}”` : "the action";
  const asked = undoAsked?.answer ? `step back one answer in ${action}` : `undo ${action}`;
  return (
    <div class="notices">
      <AlertsSlot />
      {!actor.seat && (
        <Notice>
          <span>You own this table, and have no seat at it yet.</span>
          <SmallButton primary onClick={() => show("seats")}>
            Take a seat
          </SmallButton>
        </Notice>
      )}
      {manager && actor.seat && (alone || noGm) && (
        <Notice>
          <span>{alone ? "Nobody else is here yet." : "This table has no GM yet."}</span>
          <div class="row tight">
            <SmallButton primary onClick={() => show("seats")}>
              Invite
            </SmallButton>
            {noGm && actor.owner && (
              <SmallButton onClick={() => attempt({ type: "seatBot", seat: GM })}>Let a bot be GM</SmallButton>
            )}
          </div>
        </Notice>
      )}
      {actor.playing !== actor.seat && (
        <Notice>
          <span>You are playing for {nameOf(actor.playing)}.</span>
          <SmallButton onClick={() => sit(actor.seat)}>Back to your seat</SmallButton>
        </Notice>
      )}
      {undoAsked && (arbiter || undoAsked.by === actor.playing) && (
        <Notice>
          <span>{arbiter ? `${nameOf(undoAsked.by)} asks to ${asked}.` : `You have asked the GM to ${asked}.`}</span>
          {arbiter && (
            <SmallButton
              primary
              onClick={() =>
                undoAsked.answer
                  ? attempt({ type: "back", deed: undoAsked.deed, answer: undoAsked.answer })
                  : undo(undoAsked.deed)
              }
            >
              Allow
            </SmallButton>
          )}
          <SmallButton onClick={() => attempt({ type: "declineUndo" })}>Let it stand</SmallButton>
        </Notice>
      )}
      {botsPaused && (
        <Notice>
          <span>The bots are holding still.</span>
          {manager && <SmallButton onClick={() => attempt({ type: "wakeBots" })}>Carry on</SmallButton>}
        </Notice>
      )}
      {children}
      {dialog}
    </div>
  );
}

/** The game's tip for this moment, until it is dismissed on this device. */
export function Hint(): JSX.Element | null {
  const { ui, view, seat } = useTable();
  const [dismissed = [], setDismissed] = useStored<string[]>(`hints:${ui.rules.id}`);
  const hint = ui.hint?.(view, seat);
  if (!hint || dismissed.includes(hint)) return null;
  return (
    <div class="hint" role="note">
      <span class="grow">
        <Marked text={hint} />
      </span>
      <IconButton icon="check" label="Got it" onClick={() => setDismissed([...dismissed, hint].slice(-100))} />
    </div>
  );
}
