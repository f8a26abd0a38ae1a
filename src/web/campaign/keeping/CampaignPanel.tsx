import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DAYS_KEPT } from "../../../table/keeping.ts";
import { api } from "../../shell/api.ts";
import { known } from "../../shell/keys.ts";
import { Confirm } from "../../ui/Dialog.tsx";
import { useTable } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import { saveCampaign } from "./save-campaign.ts";

/** The owner's ways to carry a campaign off, and to end it. */
export function CampaignPanel(): JSX.Element {
  const table = useTable();
  const { id, sight } = table;
  const { title } = sight.room;
  const [deleting, setDeleting] = useState(false);
  const exporting = useTask();
  const deletion = useTask();
  const save = (): Promise<void> => saveCampaign(table);
  return (
    <div class="stack">
      <section class="card stack tight">
        <h3>Take it with you</h3>
        <p>
          One file holds the whole campaign: characters, log, notes and pictures. Import it from the first page of any
          Seance.
        </p>
        <p class="muted">
          It holds the game's secrets and your own notes and whispers, so the log will say that you made it. It leaves
          out what is private to anybody else: they save theirs from the desk.
          {sight.room.copied && " Private things that this copy was imported with stay in until somebody claims them."}
        </p>
        {exporting.problem}
        <button type="button" class="button primary" aria-disabled={exporting.busy} onClick={() => exporting.run(save)}>
          {exporting.busy ? "Packing…" : "Export the campaign"}
        </button>
      </section>
      <section class="card stack tight">
        <h3>Lay it to rest</h3>
        <p class="muted">You can restore a deleted table from the first page for {DAYS_KEPT} days.</p>
        {deletion.problem}
        <button type="button" class="button danger" onClick={() => setDeleting(true)}>
          Delete the table
        </button>
      </section>
      {deleting && (
        <Confirm
          title="Delete the table?"
          yes="Delete"
          onYes={() => deletion.run(() => api(`tables/${id}/delete`, known(id).keys, {}))}
          onClose={() => setDeleting(false)}
        >
          “{title}” closes for everybody now, and is gone for good in {DAYS_KEPT} days.
        </Confirm>
      )}
    </div>
  );
}
