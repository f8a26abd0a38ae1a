import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { ServerInfo } from "../../../table/protocol.ts";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import { useTable } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import { api } from "../api.ts";
import { known, remember } from "../keys.ts";
import { ROOT } from "../root.ts";
import { isQuickTunnel, reachOf } from "./reach.ts";
import { LinkBox, readServer } from "./ShareLink.tsx";
import { TunnelForm } from "./TunnelForm.tsx";

async function inviteKey(table: string, invited: number): Promise<string> {
  const { minted, keys } = known(table);
  if (minted?.invited === invited) return minted.key;
  const { key } = await api<{ key: string }>(`tables/${table}/keys`, keys, { for: "invite" });
  remember(table, { minted: { key, invited } });
  return key;
}

/** The invite, and the step to take for each place that a guest can be. `children` is the step for this screen. */
export function Invite({ children }: { children: ComponentChildren }): JSX.Element {
  const { id, sight, send } = useTable();
  const { invited } = sight.room;
  const task = useTask();
  const { value, error } = useLoaded(() => Promise.all([inviteKey(id, invited), readServer()]), invited);
  const [later, setServer] = useState<ServerInfo>();
  const [key, first] = value ?? [];
  const server = later ?? first;
  const path = `t/${id}#invite=${key}`;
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
      {key && server ? (
        <>
          <LinkBox label="Invite link" link={new URL(path, server.address ?? ROOT).href} />
          <Elsewhere server={server} onAddress={setServer} />
          <InThisRoom server={server} path={path} />
        </>
      ) : (
        <Waiting error={error} />
      )}
      {children}
    </section>
  );
}

function Restart({ host, option }: { host: boolean; option: string }): JSX.Element {
  return (
    <p>
      {host ? "Stop Seance, and start" : "Ask whoever runs this Seance to start"} it again with <code>{option}</code>.
      The table is kept, and the link above changes to suit.
    </p>
  );
}

function Elsewhere({ server, onAddress }: { server: ServerInfo; onAddress(server: ServerInfo): void }): JSX.Element {
  const address = server.address ?? ROOT.href;
  const open = reachOf(address) === "anywhere";
  return (
    <details class="more">
      <summary>Invite friends elsewhere</summary>
      <div class="stack tight">
        {open ? (
          <p role="status">Send them the link above. It leads to {new URL(address).host}.</p>
        ) : (
          <Restart host={server.host} option="--share" />
        )}
        {isQuickTunnel(address) && (
          <p class="muted">
            Whoever has played here before types their recovery words, or knocks for you to let them in.
          </p>
        )}
        {server.host && !server.urlIsGiven && <TunnelForm onTaken={onAddress} />}
      </div>
    </details>
  );
}

function InThisRoom({
  server: { address = ROOT.href, room, host },
  path,
}: {
  server: ServerInfo;
  path: string;
}): JSX.Element {
  const reach = reachOf(address);
  return (
    <details class="more">
      <summary>Invite phones in this room</summary>
      <div class="stack tight">
        {reach === "machine" && <Restart host={host} option="--lan" />}
        {reach === "room" && <p>They join the same Wi-Fi as this Seance, and scan the code above.</p>}
        {reach === "anywhere" && (
          <p>They scan the code above{room && room !== address ? ", or this one, which stays on your Wi-Fi:" : "."}</p>
        )}
        {reach === "anywhere" && room && room !== address && (
          <LinkBox label="Link for this room" link={new URL(path, room).href} />
        )}
      </div>
    </details>
  );
}
