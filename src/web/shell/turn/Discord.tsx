import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../../refusal.ts";
import type { DiscordUser } from "../../../table/protocol.ts";
import { LineForm } from "../../ui/LineForm.tsx";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { useTable } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import { api } from "../api.ts";
import { known } from "../keys.ts";

export function Discord(): JSX.Element {
  const { id, actor, sight } = useTable();
  const { relayed } = sight.room;
  const task = useTask();
  const setWebhook = (address: string): Promise<unknown> => api(`tables/${id}/webhook`, known(id).keys, { address });
  const begin = async (address: string): Promise<unknown> => {
    if (!address.trim()) throw new Refusal("Paste the webhook's address first.");
    return setWebhook(address);
  };
  return (
    <section class="stack tight">
      <div class="row between">
        <h3>On Discord</h3>
        {relayed && actor.owner && (
          <SmallButton onClick={() => task.run(() => setWebhook(""))}>Stop posting</SmallButton>
        )}
      </div>
      {task.problem}
      <p class="muted" role="status">
        {relayed
          ? "The public story and rolls are posted to a channel, and bots play on while everybody is away."
          : `${actor.owner ? "You" : "The table's owner"} can have the public story and rolls posted to a channel, so that you can play over days.`}{" "}
        Chat, secrets and private things are never posted.
      </p>
      {relayed && actor.seat && <OwnId />}
      {actor.owner && !relayed && (
        <>
          <p class="muted">
            In Discord, open the channel's settings, then Integrations, Webhooks, and copy a webhook's URL.
          </p>
          <LineForm label="The webhook's address" button="Post there" inputMode="url" onSubmit={begin} />
        </>
      )}
    </section>
  );
}

function OwnId(): JSX.Element {
  const { id, actor, person } = useTable();
  const ask = (body?: DiscordUser): Promise<DiscordUser> =>
    api(`tables/${id}/discord-user?seat=${actor.seat}`, known(id).keys, body);
  const { value, error } = useLoaded(() => ask(), person);
  const [saved, setSaved] = useState<DiscordUser>();
  const { user } = saved ?? value ?? {};
  if (user === undefined) return <Waiting error={error} />;
  return (
    <>
      <LineForm
        label="Your Discord id"
        button="Save"
        initial={user}
        inputMode="numeric"
        onSubmit={(typed) => ask({ user: typed }).then(setSaved)}
      />
      <small class="muted" role="status">
        {user
          ? "You are pinged when the table has waited two minutes for you. Empty the box to stop that."
          : "To be pinged, turn on Developer Mode in Discord's Advanced settings, tap your own name, and Copy User ID."}
      </small>
    </>
  );
}
