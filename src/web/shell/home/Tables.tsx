import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { TableListing } from "../../../table/protocol.ts";
import { Emblem } from "../../games/Emblem.tsx";
import { listingOf } from "../../games/index.ts";
import { useLoaded } from "../../ui/loading.tsx";
import { api } from "../api.ts";
import { hostKeys, knownTables } from "../keys.ts";

const FIRST_SHOWN = 6;

function visited(): TableListing[] {
  return Object.entries(knownTables()).flatMap(([id, { title, game, visited: updated = 0 }]) =>
    title && game ? [{ id, title, game, updated }] : [],
  );
}

/** For the host, every table on the server. For anybody else, those that this device has sat at. */
export function Tables({ host }: { host: boolean }): JSX.Element | null {
  const { value = [] } = useLoaded(async () => (host ? api<TableListing[]>("tables", hostKeys()) : visited()));
  const [all, setAll] = useState(false);
  if (value.length === 0) return null;
  const tables = value.toSorted((a, b) => b.updated - a.updated);
  return (
    <section class="stack tight">
      <h2 class="eyebrow">Your tables</h2>
      <ul class="plain grid">
        {tables.slice(0, all ? undefined : FIRST_SHOWN).map(({ id, title, game, updated }) => (
          <li key={id}>
            <Link href={`/t/${id}`} class="card table-link">
              <Emblem of={listingOf(game)} width={64} height={48} />
              <span class="grow">
                <strong>{title}</strong>
                <small class="muted">
                  {new Date(updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
                </small>
                <span class="sr-only">{listingOf(game)?.cover.title}</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
      {!all && tables.length > FIRST_SHOWN && (
        <button type="button" class="button quiet small" onClick={() => setAll(true)}>
          Show all {tables.length}
        </button>
      )}
    </section>
  );
}
