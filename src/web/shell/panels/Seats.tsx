import type { JSX } from "preact";
import { backend } from "#backend";
import { hasPart } from "../../../engine/game.ts";
import { isManager } from "../../../table/room.ts";
import { BotSettings } from "../../lab/BotControls.tsx";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import type { PanelProps } from "../../ui/panel.ts";
import { useTable } from "../../ui/table.ts";
import { JoinForm } from "../door/JoinForm.tsx";
import { readDoor } from "../door/way-in.ts";
import { Invite as InviteByLink } from "../invite/Invite.tsx";
import { known } from "../keys.ts";
import { SeatRow } from "./SeatRow.tsx";
import { WaysBack } from "./WaysBack.tsx";
import "./panels.css";

const Invite = backend.device?.Invite ?? InviteByLink;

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
  const onThisScreen = actor.seat && (
    <details class="more">
      <summary>Add somebody on this screen</summary>
      {joining}
    </details>
  );
  return (
    <div class="stack">
      {!actor.seat && (
        <section class="stack tight">
          <h3>Take a seat</h3>
          {joining}
        </section>
      )}
      {manager && <Invite>{onThisScreen}</Invite>}
      <section class="stack tight">
        <h3>At the table</h3>
        <ul class="plain">
          {seats.map((seat) => !seat.removed && <SeatRow key={seat.id} seat={seat} onClose={onClose} />)}
        </ul>
      </section>
      {actor.owner && hasPart(ui.rules, "bots") && <BotSettings />}
      {!manager && known(id).invite && onThisScreen}
      {actor.seat && door && !backend.device && <WaysBack door={door} />}
    </div>
  );
}
