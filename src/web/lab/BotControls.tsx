import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PickField } from "../../engine/fields.ts";
import { GM } from "../../engine/seat.ts";
import type { Command } from "../../table/commands/index.ts";
import type { Temperaments as Listed } from "../../table/protocol.ts";
import { BOT_PACES, type BotPace } from "../../table/room.ts";
import type { SeatSight } from "../../table/sight.ts";
import { api } from "../shell/api.ts";
import { known } from "../shell/keys.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Control } from "../ui/Fields.tsx";
import { useLoaded, Waiting } from "../ui/loading.tsx";
import { SmallButton } from "../ui/SmallButton.tsx";
import { useTable } from "../ui/table.ts";
import { useTask } from "../ui/task.tsx";

/** The temperaments for a seat or, with none, for a new player. */
function Temperaments({ seat, onClose }: { seat?: SeatSight; onClose(): void }): JSX.Element {
  const { id: table, send } = useTable();
  const { value: bots, error } = useLoaded(() => api<Listed>(`tables/${table}/bots`, known(table).keys));
  const task = useTask();
  if (!bots) return <Waiting error={error} />;
  const choices = bots[seat?.id === GM ? "gm" : "player"].map(({ id, label, hint }) => ({ value: id, label, hint }));
  const order = (command: Command): Promise<void> => task.run(() => send(command).then(onClose));
  const choose = (bot: string): unknown =>
    bot === seat?.bot ? onClose() : order(seat ? { type: "seatBot", seat: seat.id, bot } : { type: "addBot", bot });
  return (
    <div class="stack">
      <Control field={{ type: "pick", label: "Temperament", choices }} value={seat?.bot} onChange={choose} />
      <p class="muted">A bot sees only what its own seat sees, and plays while somebody is at the table.</p>
      {task.problem}
      {seat?.bot && (
        <button type="button" class="button" onClick={() => order({ type: "unseatBot", seat: seat.id })}>
          Give the seat to a person
        </button>
      )}
    </div>
  );
}

/** For the owner: gives this seat to a bot or takes it back or, with no seat, adds a bot player. */
export function BotButton({ seat }: { seat?: SeatSight }): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const title = seat ? `A bot for ${seat.id === GM ? "the GM" : seat.name}` : "A bot player";
  return (
    <>
      <SmallButton onClick={() => setOpen(true)}>
        {seat ? (seat.bot ? "Change the bot" : "Give to a bot") : "Add a bot player"}
      </SmallButton>
      {open && (
        <Dialog title={title} onClose={close}>
          <Temperaments seat={seat} onClose={close} />
        </Dialog>
      )}
    </>
  );
}

const PACE: PickField<BotPace> = {
  type: "pick",
  label: "The bots' pace",
  choices: (Object.keys(BOT_PACES) as BotPace[]).map((value) => ({ value, label: BOT_PACES[value].label })),
};

export function BotSettings(): JSX.Element {
  const { sight, attempt } = useTable();
  const { seats, botPace = "steady" } = sight.room;
  return (
    <section class="stack" aria-label="Bots">
      <div class="row">
        <BotButton />
      </div>
      {seats.some(({ bot, removed }) => bot && !removed) && (
        <Control field={PACE} value={botPace} onChange={(pace) => attempt({ type: "paceBots", pace })} />
      )}
    </section>
  );
}
