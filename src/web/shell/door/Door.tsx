import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listed } from "../../../engine/words.ts";
import type { Door as DoorSight } from "../../../table/protocol.ts";
import { Emblem } from "../../games/Emblem.tsx";
import { listingOf } from "../../games/index.ts";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import { readStored, writeStored } from "../../ui/stored.ts";
import { remember } from "../keys.ts";
import { linkOnJoining } from "../link.ts";
import { DeadEnd, Page } from "../Page.tsx";
import { setSitting } from "../sitting.ts";
import { JoinForm } from "./JoinForm.tsx";
import { approach, SPENT_PASS } from "./way-in.ts";

interface Props {
  id: string;
  /** This device's keys were tried, and open no seat. */
  turnedAway: boolean;
  onEnter(): void;
}

/** Where somebody with no seat arrives. */
export function Door({ id, turnedAway, onEnter }: Props): JSX.Element {
  const [{ had, way }] = useState(() => approach(id, turnedAway));
  const { pass, invite } = had;
  const { value, error } = useLoaded(() => way.then((door) => (door === "in" ? void onEnter() : { door })));
  const lost = pass ? SPENT_PASS : turnedAway ? "This device no longer has a seat here." : undefined;
  if (error) {
    return (
      <DeadEnd title="This table does not open" reload={"code" in error && error.code === "offline"}>
        {error.message}
      </DeadEnd>
    );
  }
  if (value?.door) {
    // A knock gives a key before it gives a seat.
    const notice = pass || (value.door.returning.length > 0 && !value.door.knocking) ? lost : undefined;
    return <Doorway id={id} door={value.door} notice={notice} onEnter={onEnter} />;
  }
  if (!value) {
    return (
      <Page>
        <Waiting />
      </Page>
    );
  }
  if (invite && !lost)
    return <DeadEnd title="This invite does not open">It no longer works. Ask the GM for a new one.</DeadEnd>;
  return (
    <DeadEnd title="You have no seat here">
      {lost} Open the table's invite link to come back, or ask whoever runs it for one.
    </DeadEnd>
  );
}

function Doorway({
  id,
  door,
  notice,
  onEnter,
}: Omit<Props, "turnedAway"> & { door: DoorSight; notice?: string }): JSX.Element {
  const listing = listingOf(door.game);
  // Whoever this window was has no seat, so it is free to be the next who gets one.
  useEffect(() => setSitting(id, {}), [id]);
  if (!listing) return <DeadEnd title="This table does not open">This page does not know its game.</DeadEnd>;
  const seated = door.seats.filter(({ held, bot, removed }) => !removed && (held || bot)).map(({ name }) => name);
  const name = door.returning[0]?.name ?? readStored<string>("name");
  const joined = (seat: string, typed?: string): void => {
    setSitting(id, { seat });
    if (typed) writeStored("name", typed);
    remember(id, { game: door.game });
    onEnter();
  };
  return (
    <Page title={door.title} game={door.game}>
      <div class="card door">
        <Emblem class="emblem" of={listing} width={320} height={180} />
        <div class="stack">
          <div class="stack tight">
            <p class="eyebrow">{listing.cover.title}</p>
            <h1>{door.title}</h1>
            {seated.length > 0 && <p class="muted">Here already: {listed(seated)}.</p>}
            {notice && <p class="problem">{notice}</p>}
          </div>
          <JoinForm
            table={id}
            door={door}
            player={listing.cover.player}
            label="Your name"
            name={name}
            focused={!name}
            onAsked={(asked) => linkOnJoining(id, asked)}
            onJoined={joined}
          />
        </div>
      </div>
    </Page>
  );
}
