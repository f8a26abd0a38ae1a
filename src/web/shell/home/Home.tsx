import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { backend } from "#backend";
import { hasPart } from "../../../engine/game.ts";
import type { ServerInfo } from "../../../table/protocol.ts";
import { DeletedTables, ImportCampaign } from "../../campaign/keeping/Kept.tsx";
import { Emblem } from "../../games/Emblem.tsx";
import { LISTINGS } from "../../games/index.ts";
import type { Listing } from "../../games/listing.ts";
import { PlayNow } from "../../lab/PlayNow.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import { api } from "../api.ts";
import { hostKeys } from "../keys.ts";
import { Page } from "../Page.tsx";
import { NewTableForm } from "./NewTableForm.tsx";
import { Tables } from "./Tables.tsx";
import "./home.css";

export function Home(): JSX.Element {
  const { value: server, error } = useLoaded(() => api<ServerInfo>("server", hostKeys()));
  const [making, setMaking] = useState<Listing>();
  const mayMake = server !== undefined && (server.host || server.guests);
  return (
    <Page>
      <div class="hero">
        <h1>Is anybody there?</h1>
        <p>Four small games about ghosts, at a table that knows their rules.</p>
      </div>
      {backend.device && <backend.device.HomeNotice />}
      {error && <Waiting error={error} />}
      {server && !mayMake && (
        <p class="card">
          To join a game, open the invite link that you were sent. If this is your server, run{" "}
          <code>seance host-link</code> and open the link that it prints.
        </p>
      )}
      {server && <Tables host={server.host} />}
      <DeletedTables />
      <section class="games" aria-label="Games">
        {LISTINGS.map((listing) => {
          const { id, title, blurb, credit } = listing.cover;
          return (
            <article class="card game" key={id} aria-label={title}>
              <Emblem class="emblem" of={listing} width={320} height={180} />
              <div class="stack tight">
                <h2>{title}</h2>
                <p class="grow">{blurb}</p>
                <small class="muted">
                  By {credit.author}
                  <br />
                  <Link href={`/rules/${id}`}>How to play</Link>
                  {hasPart(listing.cover, "adventures") && (
                    <>
                      {" "}
                      · <Link href={`/write?game=${id}`}>Write an adventure</Link>
                    </>
                  )}
                </small>
                {mayMake && (
                  <div class="game-buttons">
                    {hasPart(listing.cover, "solo") && <PlayNow listing={listing} />}
                    <button type="button" class="button" onClick={() => setMaking(listing)}>
                      New table
                    </button>
                  </div>
                )}
              </div>
            </article>
          );
        })}
      </section>
      {mayMake && <ImportCampaign />}
      <p class="muted colophon">
        Seance is unofficial. Each game belongs to its author, and Ghostbusters is a trademark of Columbia Pictures.
      </p>
      {making && (
        <Dialog title={making.cover.title} onClose={() => setMaking(undefined)}>
          <NewTableForm listing={making} />
        </Dialog>
      )}
    </Page>
  );
}
