import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { backend } from "#backend";
import { hasPart } from "../../../engine/game.ts";
import { GM } from "../../../engine/seat.ts";
import { capitalised } from "../../../engine/words.ts";
import { showsOut } from "../../../table/people.ts";
import { type KeyWanted, type Minted, PASS_PREFIX } from "../../../table/protocol.ts";
import { isManager } from "../../../table/room.ts";
import type { SeatSight } from "../../../table/sight.ts";
import { BotButton } from "../../lab/BotControls.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { Portrait } from "../../ui/Portrait.tsx";
import type { PanelProps } from "../../ui/panel.ts";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { useTable } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import { api } from "../api.ts";
import { ShareLink } from "../invite/ShareLink.tsx";
import { known } from "../keys.ts";

interface Warning {
  title: string;
  text: string;
  work(): Promise<unknown>;
}

export function SeatRow({ seat, onClose }: PanelProps & { seat: SeatSight }): JSX.Element {
  const { id, ui, sight, actor, held, online, send, sit } = useTable();
  const [link, setLink] = useState<string>();
  const [warning, setWarning] = useState<Warning>();
  const task = useTask();
  const { name, role, bot, vacant } = seat;
  const mine = held.includes(seat.id);
  const mayReissue = role === "gm" ? actor.owner : isManager(actor);
  const guards = seat.id !== actor.seat && showsOut(sight.room, seat);
  const here = online.includes(seat.id);
  const presence = bot ? `bot, ${bot}` : vacant ? "open" : !seat.person ? "reissued" : here ? "online" : "away";

  const mint = (wanted: KeyWanted): Promise<Minted> => api(`tables/${id}/keys`, known(id).keys, wanted);
  const showLink = async (reissue?: boolean): Promise<void> =>
    setLink((await mint({ for: "seat", seat: seat.id, reissue })).key);
  const move = (to: string, playing?: string): void => {
    sit(to, playing);
    onClose();
  };
  const warn = (title: string, text: string, work: Warning["work"]) => (): void => setWarning({ title, text, work });

  const tools = [
    actor.seat === GM && role === "player" && !mine && (
      <SmallButton onClick={() => move(GM, seat.id)}>Play for them</SmallButton>
    ),
    isManager(actor) && role !== "spectator" && seat.person && !bot && !mine && (
      <SmallButton onClick={() => task.run(() => send({ type: "nudge", seat: seat.id }).then(onClose))}>
        Nudge
      </SmallButton>
    ),
    actor.owner && role !== "spectator" && hasPart(ui.rules, "bots") && <BotButton key="bot" seat={seat} />,
    mine && !backend.device && <SmallButton onClick={() => task.run(showLink)}>Link for another device</SmallButton>,
    mayReissue && !mine && !vacant && !bot && !backend.device && (
      <SmallButton
        onClick={warn(
          "Reissue",
          `${name} loses this seat, and you get a link that seats one person in it, once. ${name}'s notes and whispers do not go with it.`,
          () => showLink(true),
        )}
      >
        Reissue
      </SmallButton>
    ),
    mayReissue && !vacant && !bot && role !== "spectator" && (
      <SmallButton
        onClick={warn(
          "Open the seat",
          `${name} loses this seat, and anybody with the invite link can take it over. ${name}'s notes and whispers do not go with it.`,
          () => send({ type: "reissue", seat: seat.id, vacant: true }),
        )}
      >
        Hand on
      </SmallButton>
    ),
    role !== "gm" && (seat.id === actor.seat || isManager(actor)) && (
      <SmallButton
        onClick={warn(
          "Remove the seat",
          `${name} leaves the table, and the links to this seat stop working.${guards ? " Whoever brings an invite from before now has to knock." : ""}`,
          () => send({ type: "removeSeat", seat: seat.id }),
        )}
      >
        {seat.id === actor.seat ? "Leave" : "Remove"}
      </SmallButton>
    ),
  ].filter(Boolean);

  return (
    <li class="seat stack tight">
      <div class="row">
        <span class="presence" data-here={here || bot !== undefined} />
        {sight.desk.portraits.some((one) => one.id === seat.id) && <Portrait of={seat.id} name={name} />}
        <span class="grow">
          <strong>{name}</strong>{" "}
          <small class="muted">
            {role === "gm" ? "GM" : capitalised(role === "player" ? ui.rules.player : role)} · {presence}
            {seat.id === actor.seat && " · you"}
          </small>
        </span>
        {mine && seat.id !== actor.playing && (
          <SmallButton primary onClick={() => move(seat.id)}>
            Switch to {name}
          </SmallButton>
        )}
      </div>
      {tools.length > 0 && <div class="row tight seat-tools">{tools}</div>}
      {task.problem}
      {link && <SeatLink name={name} link={link} owning={actor.owner && held.length === 1} />}
      {warning && (
        <Confirm
          title={`${warning.title}?`}
          yes={warning.title}
          onYes={() => task.run(warning.work)}
          onClose={() => setWarning(undefined)}
        >
          {warning.text}
        </Confirm>
      )}
    </li>
  );
}

function SeatLink({ name, link, owning }: { name: string; link: string; owning: boolean }): JSX.Element {
  const { id } = useTable();
  const pass = link.startsWith(PASS_PREFIX);
  return (
    <>
      <ShareLink label={pass ? `The link to ${name}'s seat` : `${name}'s personal link`} path={`t/${id}#key=${link}`} />
      <small class="muted">
        {pass
          ? "It seats the first person who opens it, so pass it on unopened."
          : `Whoever has this link is ${name}, with their notes and whispers${owning ? ", and owns the table" : ""}.`}
      </small>
    </>
  );
}
