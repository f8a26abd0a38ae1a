import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Seated } from "../../../client/seated.ts";
import type { TableClient } from "../../../client/table-client.ts";
import { nameAmong } from "../../../table/person.ts";
import { PASS_PREFIX } from "../../../table/protocol.ts";
import { SPENT_PASS } from "../door/way-in.ts";
import { remember } from "../keys.ts";
import { Page } from "../Page.tsx";
import { setSitting } from "../sitting.ts";

interface Props {
  id: string;
  client: TableClient;
  seated: Seated;
  /** The key of the link that opened this window, if that opens nothing. */
  voidKey?: string;
  children: ComponentChildren;
}

/** Shows the table to whoever this window is meant to be. When the device's keys open only others' seats, it asks first. */
export function WhoIsHere({ id, client, seated, voidKey, children }: Props): JSX.Element {
  const { actor, person, held, sight } = seated;
  const [chosen, setChosen] = useState<string>();
  const [answered, setAnswered] = useState(false);
  const asking = client.displaced || (voidKey !== undefined && !answered);
  useLayoutEffect(() => {
    if (chosen === actor.seat) setAnswered(true);
  }, [chosen, actor]);
  useLayoutEffect(() => {
    if (asking) return;
    setSitting(id, { seat: actor.seat, person });
    remember(id, { seat: actor.seat });
  }, [asking, actor, person]);
  if (!asking) return <>{children}</>;
  const choose = (seat: string): void => {
    setChosen(seat);
    client.sit(seat);
  };
  const voided = voidKey?.startsWith(PASS_PREFIX) ? SPENT_PASS : "That link no longer opens a seat.";
  return (
    <Page title={sight.room.title} game={sight.room.game}>
      <div class="card stack">
        <h1>Who is at this screen?</h1>
        <p class="problem">{client.displaced ? "This window no longer has the place that it had." : voided}</p>
        <div class="row door-seats">
          {(held.length > 0 ? held : [actor.seat]).map((seat) => (
            <button type="button" key={seat} class="button" onClick={() => choose(seat)}>
              Continue as {seat ? nameAmong(sight.room.seats, seat) : "the owner"}
            </button>
          ))}
        </div>
      </div>
    </Page>
  );
}
