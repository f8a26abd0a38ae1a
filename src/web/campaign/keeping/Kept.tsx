import type { JSX } from "preact";
import { useLocation } from "wouter-preact";
import { plural } from "../../../engine/words.ts";
import { DAY, DAYS_KEPT } from "../../../table/keeping.ts";
import type { DeletedTable, MadeTable } from "../../../table/protocol.ts";
import { api } from "../../shell/api.ts";
import { addKeys, hostKeys, known, knownTables } from "../../shell/keys.ts";
import { FileButton } from "../../ui/files.tsx";
import { useLoaded } from "../../ui/loading.tsx";
import { useTask } from "../../ui/task.tsx";

/** On the first page: brings a campaign file to this server. */
export function ImportCampaign(): JSX.Element {
  const [, navigate] = useLocation();
  const task = useTask();
  const bring = async (body: File): Promise<void> => {
    const { table, keys }: MadeTable = await api("import", hostKeys(), body);
    addKeys(table, keys);
    navigate(`/t/${table}`);
  };
  return (
    <section class="card stack tight" aria-label="Import">
      <div class="row between">
        <p>Have a campaign file from another Seance? It opens here as a table of its own.</p>
        <FileButton busy={task.busy} onFile={(file) => task.run(() => bring(file))}>
          {task.busy ? "Unpacking…" : "Import a campaign"}
        </FileButton>
      </div>
      {task.problem}
    </section>
  );
}

/** As many as a request may carry, of the tables that this device last found gone. */
function keysToGoneTables(): string[] {
  const gone = Object.values(knownTables()).filter(({ title }) => !title);
  return gone.flatMap(({ keys }) => keys).slice(-99);
}

/** On the first page: the deleted tables that this device can bring back. */
export function DeletedTables(): JSX.Element | null {
  const [, navigate] = useLocation();
  const task = useTask();
  const { value: tables = [] } = useLoaded(() =>
    api<DeletedTable[]>("deleted", [...hostKeys(), ...keysToGoneTables()]),
  );
  if (tables.length === 0) return null;
  const restore = async (id: string): Promise<void> => {
    await api(`tables/${id}/restore`, [...hostKeys(), ...known(id).keys], {});
    navigate(`/t/${id}`);
  };
  return (
    <section class="stack tight">
      <h2 class="eyebrow">Deleted tables</h2>
      {task.problem}
      <ul class="plain grid">
        {tables.map(({ id, title, deleted }) => (
          <li class="card row" key={id}>
            <span class="grow stack tight">
              <strong>{title}</strong>
              <small class="muted">
                Kept for {plural(Math.max(1, Math.round(DAYS_KEPT - (Date.now() - deleted) / DAY)), "more day")}
              </small>
            </span>
            <button
              type="button"
              class="button small"
              aria-label={`Restore ${title}`}
              onClick={() => task.run(() => restore(id))}
            >
              Restore
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
