import type { JSX } from "preact";
import { hasPart } from "../../../engine/game.ts";
import { isManager } from "../../../table/room.ts";
import { BotSettings } from "../../lab/BotControls.tsx";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import type { PanelProps } from "../../ui/panel.ts";
import { useTable } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import { api } from "../api.ts";
import { JoinForm } from "../door/JoinForm.tsx";
import { readDoor } from "../door/way-in.ts";
import { known, remember } from "../keys.ts";
import { SeatRow } from "./SeatRow.tsx";
import { ShareLink } from "./ShareLink.tsx";
import { WaysBack } from "./WaysBack.tsx";
import "./panels.css";

export function Seats({ onClose }: PanelProps): JSX.Element {
  const { id, ui, sight, actor, sit } = useTable();
  const { seats } = sight.room;
  const manager = isManager(actor);
  const { value: door, error } = useLoaded(() => readDoor(id), seats);
  const joined = (seat: string): void => {
    sit(seat);
    onClose();
  };
  const name = actor.seat ? undefined : door?.returning[0]?.name;
  const joining = door ? (
    <JoinForm table={id} door={door} player={ui.rules.player} label="Name" name={name} onJoined={joined} />
  ) : (
    <Waiting error={error} />
  );
  return (
    <div class="stack">
      {!actor.seat && (
        <section class="stack tight">
          <h3>Take a seat</h3>
          {joining}
        </section>
      )}
      {manager && <Invite />}
      <section class="stack tight">
        <h3>At the table</h3>
        <ul class="plain">
          {seats.map((seat) => !seat.removed && <SeatRow key={seat.id} seat={seat} onClose={onClose} />)}
        </ul>
      </section>
      {actor.owner && hasPart(ui.rules, "bots") && <BotSettings />}
      {actor.seat && (manager || known(id).invite) && (
        <details class="more">
          <summary>Add somebody on this screen</summary>
          {joining}
        </details>
      )}
      {actor.seat && door && <WaysBack door={door} />}
    </div>
  );
}

function Invite(): JSX.Element {
  const { id, sight, send } = useTable();
  const { invited } = sight.room;
  const task = useTask();
  const { value: key, error } = useLoaded(async () => {
    const { minted, keys } = known(id);
    if (minted?.invited === invited) return minted.key;
    const fresh = await api<{ key: string }>(`tables/${id}/keys`, keys, { for: "invite" });
    remember(id, { minted: { key: fresh.key, invited } });
    return fresh.key;
  }, invited);
  return (
    <section class="stack tight">
      <div class="row between">
        <h3>Invite</h3>
        <button
          type="button"
          class="button quiet small"
          title="Old invite links stop working. Nobody loses their seat."
          onClick={() => task.run(() => send({ type: "renewInvite" }))}
        >
          Renew the link
        </button>
      </div>
      {task.problem}
      {key ? <ShareLink key={key} label="Invite link" path={`t/${id}#invite=${key}`} /> : <Waiting error={error} />}
    </section>
  );
}
