import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { listingOf } from "../../games/index.ts";
import { known } from "../../shell/keys.ts";
import { Confirm } from "../../ui/Dialog.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { type Draft, forgetDraft, isSaved, useDrafts } from "../draft/drafts.ts";

function whereKept(draft: Draft): string {
  if (!draft.shelf) return "Only on this device";
  return `${isSaved(draft) ? "Saved to" : "Not yet saved to"} the shelf of ${known(draft.shelf.id).title ?? "a table"}`;
}

/** This device's drafts: all of them, or those for one table's shelf. */
export function DraftList({ table }: { table?: string }): JSX.Element | null {
  const drafts = useDrafts().filter(({ shelf }) => !table || shelf?.id === table);
  const [doomed, setDoomed] = useState<Draft>();
  if (drafts.length === 0) return null;
  return (
    <section class="stack" aria-label="Your drafts">
      <h2>Your drafts</h2>
      <ul class="plain grid editor-drafts">
        {drafts.map((draft) => {
          const { id, game, script, changed } = draft;
          const name = script.name.trim() || "Untitled adventure";
          const when = new Date(changed).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
          return (
            <li key={id} class="card group-head">
              <div class="grow">
                <h3 dir="auto">
                  <Link href={`/write/${id}`}>{name}</Link>
                </h3>
                <small class="muted">
                  {listingOf(game)?.cover.title} · {when}
                  <br />
                  {whereKept(draft)}
                </small>
              </div>
              <IconButton icon="trash" label={`Throw away ${name}`} onClick={() => setDoomed(draft)} />
            </li>
          );
        })}
      </ul>
      {doomed && (
        <Confirm
          title={`Throw away ${doomed.script.name}?`}
          yes="Throw it away"
          onYes={() => forgetDraft(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          This cannot be taken back. What you saved as a file or to a shelf stays there.
        </Confirm>
      )}
    </section>
  );
}
